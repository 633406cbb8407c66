"""The unfinished runs in a save. Each stays until it is played out or given up."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from clashapp.rules.boards import board_of
from clashapp.rules.career.journal import Journal
from clashapp.rules.career.record import Ghost
from clashapp.rules.checks import require
from clashapp.rules.documents import fits, from_data
from clashapp.rules.replay import Command, Replay
from clashapp.rules.salvage import RunData, Salvage

Data = dict[str, Any]


class RunState(Protocol):
    @property
    def is_over(self) -> bool: ...


class Commandable(RunState, Protocol):
    def obey(self, command: Command) -> list[Any]:
        """Gives the events, or raises Refused and changes nothing."""


class HasRuns(Protocol):
    runs: list[Any]


Progress = TypeVar("Progress", bound=HasRuns)
Run = TypeVar("Run", bound=RunState)
CommandableRun = TypeVar("CommandableRun", bound=Commandable)


@dataclass
class SavedRun(Generic[Run]):
    state: Run
    # The commands that led here. A patched or repaired run has none.
    recording: Replay | None = None
    # The `--seed` of the start in which it began, or the seed of a friend's link or code.
    seed: int | None = None
    journal: Journal = field(default_factory=Journal)
    ghost: Ghost | None = None
    # `setGameState` has changed it, so it earns nothing.
    is_patched: bool = False

    @property
    def period(self) -> str:
        """The day of a daily run, or the week of a weekly one."""
        board = self.recording and board_of(self.recording)
        return self.recording.options[board.unit] if self.recording and board else ""

    @property
    def is_ordinary(self) -> bool:
        return self.seed is None and not self.period


def obeying(run: Commandable, replay: Replay) -> Iterator[list[Any]]:
    """The steps of a replay, in a game of turns."""
    yield from map(run.obey, replay.commands)
    require(run.is_over, "it stops before the run ends")


def require_unfinished(runs: list[SavedRun[Run]]) -> None:
    require(not any(run.state.is_over for run in runs), "the unfinished run is over")


def first_choice(runs: list[SavedRun[Run]]) -> SavedRun[Run] | None:
    """The run that a game opens on. A list holds the one that was last played first."""
    return min(runs, key=lambda run: not run.is_ordinary, default=None)


def list_the_run(stored: Data, key: str = "unfinished") -> Data:
    """Migrates a save that had room for one run, and that called a generator `luck`."""
    stored = _rename_generators(stored)
    rest = {name: value for name, value in stored.items() if name not in (key, "recording")}
    run = {"state": stored.get(key), "recording": stored.get("recording")}
    return rest | {"runs": [] if run["state"] is None else [run]}


def _rename_generators(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    return {re.sub("luck$", "rng", key): _rename_generators(part) for key, part in data.items()}


def repair_runs(
    salvage: Salvage, stored: Data, kind: type[Run], fix: Callable[[RunData], None]
) -> list[SavedRun[Run]]:
    """Reads each run apart, so that none can cost another, or anything that is owned."""

    def unfinished(data: object) -> Run:
        state = from_data(data, kind)
        require(not state.is_over, "the unfinished run is over")
        return state

    listed, runs = stored.get("runs", []), []
    for each in listed if isinstance(listed, list) else [listed]:
        parts = each if isinstance(each, dict) else {"state": each}
        if not (state := salvage.read_run(["runs"], parts.get("state"), unfinished, fix)):
            continue
        recording, seed = parts.get("recording"), parts.get("seed")
        run = SavedRun(state, seed=seed if type(seed) is int else None)
        # A repaired run loses its recording, whose commands no longer lead to it.
        if fits(parts["state"], kind) and fits(recording, Replay):
            run.recording = from_data(recording, Replay)
        elif fits(parts["state"], kind) and recording is not None:
            salvage.set_aside(["runs", "recording"], recording)
        for name, part_kind in (("journal", Journal), ("ghost", Ghost), ("is_patched", bool)):
            if fits(parts.get(name), part_kind):
                setattr(run, name, from_data(parts[name], part_kind))
            elif parts.get(name, getattr(run, name)) != getattr(run, name):
                salvage.set_aside(["runs", name], parts[name])
        if seed != run.seed:
            salvage.set_aside(["runs", "seed"], seed)
        runs.append(run)
    return runs


def repair_with(
    progress_kind: type[Progress], run_kind: type[Run], fix: Callable[[RunData], None]
) -> Callable[[Salvage, Data], Progress]:
    """How to repair a save that has `runs`. `fix` tries to make one stored run fit the rules."""

    def repair(salvage: Salvage, stored: Data) -> Progress:
        progress = salvage.keep_what_fits(stored | {"runs": []}, progress_kind())
        progress.runs = repair_runs(salvage, stored, run_kind, fix)
        return progress

    return repair
