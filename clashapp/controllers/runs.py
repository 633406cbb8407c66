"""The life of a run in any game: it starts, is saved, waits, and is finished or given up."""

from collections.abc import Callable
from typing import Any, Generic

from clashapp.controllers.context import Context
from clashapp.rules.replay import Replay
from clashapp.rules.saved_runs import Run, SavedRun, first_choice
from clashapp.services.storage.saves import Save

# A script may start with a new seed any number of times, and the save must not grow without end.
MOST_SEEDED_RUNS = 20


class RunKeeper(Generic[Run]):
    """A save's `runs`, and the run in play, which joins them when it is first kept."""

    def __init__(self, context: Context, save: Save[Any]) -> None:
        self._context, self._save = context, save
        self._runs: list[SavedRun[Run]] = [] if context.watching else save.progress.runs
        self.current = first_choice(self._runs) if context.seed is None else None
        self.on_change: Callable[[], None] = lambda: None

    @property
    def waiting(self) -> list[SavedRun[Run]]:
        return [run for run in self._runs if run is not self.current]

    @property
    def is_saved(self) -> bool:
        """Whether the run in play is unfinished, and has something to lose."""
        return any(run is self.current for run in self._runs)

    @property
    def is_at_stake(self) -> bool:
        """Whether a new run would end the one in play. A daily or weekly one waits instead."""
        return self.is_saved and not self.period

    @property
    def resumable(self) -> SavedRun[Run] | None:
        return self.current if self.is_saved else first_choice(self._runs)

    @property
    def period(self) -> str:
        return self.current.period if self.current else ""

    def of_period(self, period: str) -> SavedRun[Run] | None:
        return next((run for run in self._runs if run.period == period), None)

    def begin(self, state: Run, recording: Replay | None = None) -> SavedRun[Run]:
        """The run that was in play stays saved."""
        run = SavedRun(state, recording)
        run.seed = None if run.period else self._context.seed
        self.switch_to(run)
        return run

    def switch_to(self, run: SavedRun[Run] | None) -> None:
        self.current = run
        self.on_change()

    def give_up(self, run: SavedRun[Run] | None) -> None:
        """Only after the player has confirmed it."""
        if any(each is run for each in self._runs):
            self._runs[:] = [each for each in self._runs if each is not run]
            self._write()

    def make_room(self) -> None:
        """For a new run, once the player has agreed to lose what is at stake."""
        if self.is_at_stake:
            self.give_up(self.current)

    def patch(self, state: Run) -> None:
        """Puts in a state that no commands led to."""
        run = self.current or self.begin(state)
        run.state, run.recording = state, None

    def keep(self, command: list[int] | None = None) -> Replay | None:
        """Saves after a command, before anything is shown, so that a kill loses nothing.

        A run that is over leaves the save, and leaves a replay. That of a daily or weekly run
        is returned if it verifies, for its board.
        """
        run, others = self.current, self.waiting
        if run and run.recording and command is not None:
            run.recording.commands.append(command)
        runs = [run, *others] if run and not run.state.is_over else others
        surplus = [each for each in runs if each.seed is not None][MOST_SEEDED_RUNS:]
        self._runs[:] = [each for each in runs if not any(each is gone for gone in surplus)]
        self._write()
        if run and run.recording and run.state.is_over:
            proof = self._context.profile.keep_replay(run.recording)
            return run.recording if run.period and proof else None
        return None

    def _write(self) -> None:
        self._save.write()
        self.on_change()
