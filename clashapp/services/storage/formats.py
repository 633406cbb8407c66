"""A save's versioned JSON document, and how one that no longer fits the rules is read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from clashapp.rules.checks import require
from clashapp.rules.documents import from_data, is_shallow, to_data
from clashapp.rules.salvage import Leftover, Repair, Salvage

T = TypeVar("T")
Data = dict[str, Any]


class TooNew(Exception):
    pass


@dataclass(slots=True)
class Contents(Generic[T]):
    progress: T
    aside: list[Leftover] = field(default_factory=list)
    # What reading it changed.
    repairs: list[Repair] = field(default_factory=list, compare=False)


@dataclass(frozen=True, slots=True)
class SaveFormat(Generic[T]):
    name: str
    title: str
    version: int
    # A dataclass that checks itself. Without arguments, it is a new player's.
    kind: type[T]
    # Repairs a save that holds a run. Without it, the fields that are still valid are kept.
    repair: Callable[[Salvage, Data], T] | None = None
    # By the version that each converts to the next. A new field with a default needs none.
    migrations: Mapping[int, Callable[[Data], Data]] = field(default_factory=dict)

    def to_document(self, contents: Contents[T]) -> Data:
        aside = {"aside": list(map(to_data, contents.aside))} if contents.aside else {}
        return {"version": self.version, "progress": to_data(contents.progress)} | aside

    def from_document(self, document: object, older: Callable[[], object] = dict) -> Contents[T]:
        """Raises ValueError if it is no save at all. `older` gives the backup's document."""
        stored, aside = self._unpack(document)
        salvage = Salvage(aside)
        try:
            progress = from_data(stored, self.kind)
        except ValueError:
            salvage.older = self._progress_if_any(older())
            if self.repair:
                progress = self.repair(salvage, stored)
            else:
                progress = salvage.keep_what_fits(stored, self.kind())
        return Contents(salvage.with_returns(progress), salvage.aside, salvage.repairs)

    def migrated(self, stored: Data, version: int) -> Data:
        for step in range(version, self.version):
            stored = self.migrations[step](stored) if step in self.migrations else stored
        return stored

    def _unpack(self, document: object) -> tuple[Data, list[Leftover]]:
        match document:
            case {"version": int(version)} if version > self.version:
                raise TooNew
            case {"version": int(version), "progress": dict(stored), **rest} if version >= 1:
                require(is_shallow(document), "it is nested too deeply")
                aside = from_data(rest.get("aside", []), list[Leftover])
                return self.migrated(stored, version), aside
        raise ValueError("not a save")

    def _progress_if_any(self, document: object) -> Data | None:
        try:
            return self._unpack(document)[0]
        except (ValueError, TooNew):
            return None
