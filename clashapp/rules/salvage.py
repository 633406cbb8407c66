"""Keeps all that can be kept of stored data which no longer fits the rules.

A state checks itself when it is made, so the rules themselves say what fits. Nothing here knows a
game's limits, and so nothing goes stale when a table changes.
"""

from collections.abc import Callable, Container, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from clashapp.rules.checks import LARGEST, require
from clashapp.rules.documents import fits, from_data, to_data

T = TypeVar("T")
# The keys that lead from the top of a save to one of its values.
Path = Sequence[str]

# Data that needs more trials than this is damaged, and not merely out of date.
MOST_TRIALS = 3000
_MISSING: Any = object()


@dataclass(frozen=True, slots=True)
class Leftover:
    """A value that did not fit. It stays in the file."""

    path: list[str]
    value: Any
    # It was left out and not replaced, so it can go back once the rules accept it.
    returns: bool


class Change(Enum):
    SET_ASIDE = auto()
    LOWERED = auto()
    TAKEN_FROM_BACKUP = auto()
    RESET = auto()
    RETURNED = auto()
    RUN_REPAIRED = auto()
    RUN_ENDED = auto()


@dataclass(frozen=True, slots=True)
class Repair:
    """Something that the player must be told. The subject is a content id or a key of the save."""

    change: Change
    subject: str = ""
    # What a lowered number is now.
    amount: int = 0


class Salvage:
    """The reading of one save. `older` is the same save's data from its backup, if there is one."""

    def __init__(self, aside: list[Leftover], older: object = None) -> None:
        self.aside, self.older = aside, older
        self.repairs: list[Repair] = []

    def note(self, change: Change, subject: str = "", amount: int = 0) -> None:
        if (repair := Repair(change, subject, amount)) not in self.repairs:
            self.repairs.append(repair)

    def set_aside(self, at: Path, value: object) -> None:
        self.aside.append(Leftover(list(at), value, returns=False))
        self.note(Change.SET_ASIDE, at[-1])

    def keep_what_fits(self, stored: object, fresh: T, at: Path = ()) -> T:
        """Starts from a fresh state, and takes over the stored values one by one."""
        rebuild = _Rebuild(self, fresh, at)
        rebuild.take((), stored)
        return from_data(rebuild.data, type(fresh))

    def read_run(
        self, at: Path, stored: object, read: Callable[[Any], T], fix: Callable[["RunData"], None]
    ) -> T | None:
        """A run's values hang together, so one that `fix` cannot make whole is ended."""
        try:
            return read(stored)
        except ValueError:
            self.aside.append(Leftover(list(at), stored, returns=False))
        run = RunData(deepcopy(stored))
        try:
            fix(run)
            repaired = read(run.data)
        except ValueError:
            self.note(Change.RUN_ENDED)
            return None
        for repair in (Repair(Change.RUN_REPAIRED), *run.repairs):
            self.note(repair.change, repair.subject, repair.amount)
        return repaired

    def with_returns(self, state: T) -> T:
        """Puts back each leftover that this version's rules accept."""
        for leftover in [each for each in self.aside if each.returns]:
            data, path = to_data(state), leftover.path
            held = _at(data, path)
            if isinstance(held, list):
                data, subject = _put(data, path, [*held, leftover.value]), leftover.value
            elif path and held is _MISSING and isinstance(_at(data, path[:-1]), dict):
                data, subject = _put(data, path, leftover.value), path[-1]
            else:
                continue
            if fits(data, type(state)):
                state = from_data(data, type(state))
                self.aside.remove(leftover)
                self.note(Change.RETURNED, subject if isinstance(subject, str) else path[-1])
        return state


class RunData:
    """A stored run that is being fixed. A method raises ValueError for a part of the wrong kind."""

    def __init__(self, data: Any) -> None:
        self.data = data
        self.repairs: list[Repair] = []

    def number(self, *path: str) -> int:
        return from_data(_at(self.data, path), int)

    def catalogue(self, catalogues: Mapping[int, T], *at: str) -> T:
        """The catalogue of the run's rules version, which is stored under `at`."""
        path = *at, "rules"
        return catalogues[1 if _at(self.data, path) is _MISSING else self.number(*path)]

    def drop_unknown(self, table: Container[str], *keys: str) -> None:
        """Removes the ids that the table lacks from the lists or objects under these keys."""
        for key in keys:
            held = _at(self.data, [key])
            require(held is _MISSING or isinstance(held, list | dict), f"{key} holds no ids")
            for name in [] if held is _MISSING else list(held):
                if not (isinstance(name, str) and name in table):
                    held.remove(name) if isinstance(held, list) else held.pop(name)
                    self.repairs.append(Repair(Change.SET_ASIDE, str(name)))

    def cap(self, most: int, *path: str) -> None:
        if self.number(*path) > most:
            self.data = _put(self.data, path, most)
            self.repairs.append(Repair(Change.LOWERED, " ".join(path), most))


class _Rebuild:
    """Data that fits the rules at every step, while it grows toward the stored data."""

    def __init__(self, salvage: Salvage, fresh: object, at: Path) -> None:
        self._salvage, self._kind, self._at = salvage, type(fresh), at
        self._trials = 0
        self.data = to_data(fresh)

    def take(self, path: Path, value: Any) -> None:
        if self._try(path, value):
            return
        if isinstance(value, dict) and self._holds(path, dict):
            # A state lists a field after those that it depends on, whatever order the file has.
            for key in _at(self.data, path) | value:
                if key in value:
                    self.take([*path, key], value[key])
                else:
                    self._borrow([*path, key])
        elif isinstance(value, list) and self._holds(path, list):
            self._take_items(path, value)
        else:
            self._replace(path, value)

    def _try(self, path: Path, value: object) -> bool:
        self._trials += 1
        require(self._trials <= MOST_TRIALS, "too much of it is wrong")
        if accepted := fits(data := _put(self.data, path, value), self._kind):
            self.data = data
        return accepted

    def _holds(self, path: Path, container: type) -> bool:
        return isinstance(_at(self.data, path), container) or self._try(path, container())

    def _take_items(self, path: Path, items: list[Any]) -> None:
        # Fresh items stand in where a list, such as a deck, would otherwise be too short.
        fillers = _at(self.data, path)
        while fillers and self._try(path, fillers[:-1]):
            fillers = fillers[:-1]
        kept: list[Any] = []
        for item in items:
            if self._try(path, [*kept, item, *fillers[len(kept) + 1 :]]):
                kept.append(item)
            else:
                self._set_aside(path, item, returns=True)
                self._salvage.note(Change.SET_ASIDE, item if isinstance(item, str) else path[-1])

    def _replace(self, path: Path, value: object) -> None:
        require(bool(path), "it is not an object")
        was_missing = _at(self.data, path) is _MISSING
        if type(value) is int and self._lower(path, value):
            self._salvage.note(Change.LOWERED, path[-1], _at(self.data, path))
        elif not self._borrow(path, unless=value):
            self._salvage.note(Change.SET_ASIDE if was_missing else Change.RESET, path[-1])
        self._set_aside(path, value, returns=_at(self.data, path) is _MISSING)

    def _lower(self, path: Path, value: int) -> bool:
        """Finds the highest number below `value` that fits, by bisection."""
        low, high = next((n for n in (1, 0) if n < value and self._try(path, n)), None), value
        if low is None:
            return False
        high = min(high, LARGEST + 1)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self._try(path, middle) else (low, middle)
        return True

    def _borrow(self, path: Path, unless: object = _MISSING) -> bool:
        older = _at(self._salvage.older, [*self._at, *path])
        if older is _MISSING or older == unless or older == _at(self.data, path):
            return False
        if borrowed := self._try(path, older):
            self._salvage.note(Change.TAKEN_FROM_BACKUP, path[-1])
        return borrowed

    def _set_aside(self, path: Path, value: object, returns: bool) -> None:
        self._salvage.aside.append(Leftover([*self._at, *path], value, returns))


def _at(data: Any, path: Path) -> Any:
    for key in path:
        data = data.get(key, _MISSING) if isinstance(data, dict) else _MISSING
    return data


def _put(data: Any, path: Path, value: object) -> Any:
    """A copy of the data with another value at one place."""
    return data | {path[0]: _put(data.get(path[0]), path[1:], value)} if path else value
