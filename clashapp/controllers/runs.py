"""The life of a run in any mode: it begins, obeys, is saved, waits, and is finished or given up."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, Generic

from clashapp.controllers.context import Context
from clashapp.games import GAMES
from clashapp.replays import BadReplay, journal_so_far, rules_of, verify
from clashapp.rules.boards import PeriodicBoard, board_of
from clashapp.rules.career.journal import Chronicle
from clashapp.rules.career.record import Ghost, Origin, Record, setup_of
from clashapp.rules.replay import Command, Replay
from clashapp.rules.saved_runs import CommandableRun, Run, SavedRun, first_choice
from clashapp.services.storage.formats import SaveFormat

# A script may start with a new seed any number of times, and the save must not grow without end.
MOST_SEEDED_RUNS = 20


class RunLifecycle(Generic[Run]):
    """A save's `runs`, and the run in play, which joins them when it is first kept."""

    def __init__(
        self,
        context: Context,
        save_format: SaveFormat[Any],
        note: Callable[[Run], None] = lambda _: None,
        whole: Callable[[Run], Any] = lambda run: run,
        is_neutral: Callable[[Run], bool] = lambda _: False,
    ) -> None:
        """`note` enters a run in the save's records, after each command up to its last.

        `whole` gives the state that the game's chronicle reads, where that is more than the run.
        A run that `is_neutral` is shared by several people, so its result is not the profile's.
        """
        self._whole, self._is_neutral = whole, is_neutral
        self._context, self._game, self._note = context, save_format.name, note
        self.save = context.profile.save(save_format)
        self._runs: list[SavedRun[Run]] = [] if context.watching else self.save.progress.runs
        self._is_finished = False
        self.seeds = context.seeds()
        self.current = first_choice(self._runs) if context.seed is None else None
        self.on_change: Callable[[], None] = lambda: None
        # In a mode whose fights are recorded one by one, the replay of the latest.
        self.last_part: Replay | None = None
        _catch_up(self.current)

    @property
    def state(self) -> Run:
        assert self.current, "no run is in play"
        return self.current.state

    @property
    def waiting(self) -> list[SavedRun[Run]]:
        return [run for run in self._runs if run is not self.current]

    @property
    def is_saved(self) -> bool:
        """Whether the run in play is unfinished, and has something to lose."""
        return any(run is self.current for run in self._runs)

    @property
    def is_at_stake(self) -> bool:
        """Whether a new run would end the one in play. A periodic run or a race waits."""
        return self.is_saved and not self.period and not (self.current and self.current.ghost)

    @property
    def is_borrowed(self) -> bool:
        """Whether the run in play has the seed of a friend's link or code."""
        run = self.current
        return bool(run and run.recording and run.seed == run.recording.seed)

    @property
    def resumable(self) -> SavedRun[Run] | None:
        return self.current if self.is_saved else first_choice(self._runs)

    @property
    def period(self) -> str:
        return self.current.period if self.current else ""

    def of_period(self, period: str) -> SavedRun[Run] | None:
        return next((run for run in self._runs if run.period == period), None)

    def start(self, **options: str) -> SavedRun[Run]:
        """A recorded run with a new seed, once the player has agreed to lose what is at stake."""
        self.make_room()
        return self._start(self.seeds.next(), options)

    def start_period(self, board: PeriodicBoard, period: str) -> SavedRun[Run]:
        """Carries on with that period's unfinished run, if there is one."""
        return self.of_period(period) or self._start(board.seed(period), {board.unit: period})

    def start_beside(self, setup: Replay, ghost: Ghost | None) -> SavedRun[Run]:
        """A run on a friend's seed, in a side slot. An unfinished one of the kind carries on."""
        for run in self._runs:
            is_twin = run.recording and setup_of(run.recording) == setup and run.ghost == ghost
            if is_twin and run.seed is not None:
                return run
        run = self.rewind(setup)
        run.seed, run.ghost = setup.seed, ghost
        self.keep()
        return run

    def rewind(self, replay: Replay) -> SavedRun[Run]:
        """The replay's run, before its first command."""
        return self.begin(rules_of(replay.game).begin(replay), replace(replay, commands=[]))

    def begin(self, state: Run, recording: Replay | None = None) -> SavedRun[Run]:
        """Puts a new run in play. The one that was in play stays saved."""
        run = SavedRun(state, recording)
        run.seed = None if run.period else self._context.seed
        self.switch_to(run)
        return run

    def switch_to(self, run: SavedRun[Run] | None) -> None:
        _catch_up(run)
        self.current, self._is_finished = run, bool(run and run.state.is_over)
        self.on_change()

    def give_up(self, run: SavedRun[Run] | None) -> None:
        """Deletes a saved run. Call it only after the player has confirmed that."""
        if any(each is run for each in self._runs):
            self._runs[:] = [each for each in self._runs if each is not run]
            self._write()

    def make_room(self) -> None:
        if self.is_at_stake:
            self.give_up(self.current)

    def obey(self: "RunLifecycle[CommandableRun]", command: Command) -> list[Any]:
        """Gives the run a command, and records and saves it before anything is shown.

        An empty command is nobody's choice, and is not recorded.
        """
        events = self.state.obey(command)
        if command and self.current and self.current.recording:
            self.current.recording.commands.append(list(map(int, command)))
        self.keep(events)
        return events

    def patch(self, state: Run) -> None:
        """Puts in a state that no commands led to."""
        run = self.current = self.current or SavedRun(state, seed=self._context.seed)
        run.state, run.recording, run.is_patched = state, None, True
        self.keep()

    def keep(self, events: Sequence[object] = ()) -> None:
        """Saves the run in play. One that is over leaves the save, and is finished once."""
        run, others, is_over = self.current, self.waiting, self.state.is_over
        is_news = not (is_over and self._is_finished) and not self._context.watching
        self._is_finished = is_over
        if run and is_news:
            self._note(self.state)
            self.chronicle.note(run.journal, whole := self._whole(run.state), events)
            if not run.is_patched:
                self._context.career.meet(self.chronicle.in_view(whole))
            if is_over:  # Before the run leaves the save, so that a kill cannot lose both.
                self.finish()
        runs = [run, *others] if run and not (is_over or self._context.watching) else others
        surplus = [each for each in runs if each.seed is not None and not each.ghost][
            MOST_SEEDED_RUNS:
        ]
        self._runs[:] = [each for each in runs if not any(each is gone for gone in surplus)]
        self._write()

    def finish(self) -> None:
        """Hands the run in play to the career, and offers a daily or weekly result to its board."""
        run = self.current
        assert run, "no run is in play"
        replay = run.recording
        setup = setup_of(replay or Replay(self._game, 0))
        verdict = self.chronicle.judge(self._whole(run.state), setup.options)
        origin = Origin.PATCHED if run.is_patched else Origin.PLAYED
        record = Record(setup, verdict, run.journal.closed(), ghost=run.ghost, origin=origin)
        record = replace(record, is_neutral=self._is_neutral(run.state))
        self._context.career.keep(record, replay or self.last_part)
        if replay and (board := board_of(replay)):
            with suppress(BadReplay):
                self._context.online.offer_run(board.id, replay, verify(replay).score)

    @cached_property
    def chronicle(self) -> Chronicle[Any]:
        return GAMES[self._game].rulebook.unrecorded or rules_of(self._game).chronicle

    def _start(self, seed: int, options: dict[str, str]) -> SavedRun[Run]:
        newest = max(rules_of(self._game).versions)
        return self.rewind(Replay(self._game, seed, options, rules=newest))

    def _write(self) -> None:
        self.save.write()
        self.on_change()


def _catch_up(run: SavedRun[Any] | None) -> None:
    """A new run has no journal yet, and nor has one that an earlier version saved."""
    if run and run.recording and not run.journal.stops:
        run.journal = journal_so_far(run.recording)
