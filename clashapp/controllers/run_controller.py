"""What the controllers of all recorded games of turns share."""

from collections.abc import Callable
from itertools import islice
from typing import Any, Generic

from PySide6.QtCore import QObject, Slot

from clashapp.controllers import periods
from clashapp.controllers.career.ghost_bar import GhostBar
from clashapp.controllers.context import Context
from clashapp.controllers.game import GameController, State, command
from clashapp.controllers.runs import RunLifecycle
from clashapp.controllers.saved_runs import SavedRuns
from clashapp.controllers.seats import Person, Recorded, Seat
from clashapp.controllers.timeline import Script, Timeline
from clashapp.games import GAMES
from clashapp.replays import rules_of
from clashapp.rules.boards import PeriodicBoard, board_of
from clashapp.rules.career.record import Ghost, setup_of
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.replay import Command, Replay
from clashapp.rules.saved_runs import CommandableRun, SavedRun
from clashapp.services.storage.formats import SaveFormat


class RunController(GameController, Generic[CommandableRun]):
    """It passes a seat's commands to the run, and tells the events on the timeline."""

    def __init__(
        self,
        context: Context,
        parent: QObject,
        save_format: SaveFormat[Any],
        standing: Callable[[CommandableRun], str],
    ) -> None:
        super().__init__(context, parent)
        self._timeline = Timeline(self, context.pace)
        self.runs = RunLifecycle(context, save_format, self._note_progress)
        self._save = self.runs.save
        self._seat: Seat[CommandableRun, Command] = Person()
        self.saved_runs = SavedRuns(self.runs, standing, self.play, self)
        self.ghost_bar, self._stage_unit = GhostBar(self), GAMES[save_format.name].stage
        self.saved_runs.changed.connect(self._follow_ghost)

    def play(
        self, run: SavedRun[CommandableRun], seat: Seat[CommandableRun, Command] | None = None
    ) -> None:
        """Goes on with a run, by the commands of a person or of any other seat."""
        self.runs.switch_to(run)
        self._seat = seat or Person()
        self._play_out(self._tell_opening())

    def watch(self, replay: Replay, skipped: int) -> None:
        run, rules = self.runs.rewind(replay), rules_of(replay.game)
        for _ in islice(rules.steps(run.state, replay), skipped):
            pass
        self._seat = Recorded(replay.commands[skipped:])
        for _ in self._tell_opening():  # At once, as the replay may be paused.
            pass
        self._tell_stage()
        self._play_out(iter(()))

    def race(self, setup: Replay, ghost: Ghost | None) -> None:
        self.play(self.runs.start_beside(setup, ghost))

    def play_period(self, board: PeriodicBoard) -> None:
        self.play(self.runs.start_period(board, board.period_of(periods.today())))

    @Slot()
    @command
    def playAgain(self) -> None:
        """A race is run again, and a daily or weekly run gives way to the present one."""
        run = self.runs.current
        recording = run and run.recording
        if run and recording and run.ghost:
            self.race(setup_of(recording), run.ghost)
        elif recording and (board := board_of(recording)):
            self.play_period(board)
        else:
            self._start_another()

    def state(self) -> State:
        return to_data(self.runs.state)

    def adopt(self, state: State) -> None:
        run = from_data(state, type(self.runs.state))
        if run != self.runs.state:
            self.runs.patch(run)
            self._play_out(self._tell([], []))

    def close(self) -> None:
        self._timeline.cancel()

    def _note_progress(self, run: CommandableRun) -> None:
        """Enters the run in the save's records, after each command up to its last."""
        raise NotImplementedError

    def _start_another(self) -> None:
        raise NotImplementedError

    def _tell_opening(self) -> Script:
        """Shows a run that has come into play."""
        raise NotImplementedError

    def _tell(self, command: Command, events: list[Any]) -> Script:
        raise NotImplementedError

    def _thinking_ms(self) -> int:
        """How long a seat that is not a person seems to think about its next command."""
        raise NotImplementedError

    def _offer(self, order: Command) -> None:
        """Passes on a choice made at this device. Raises Refused if the rules do."""
        self._seat.offer(order)
        if self._seat.is_ready:
            self._play_out(self._obey_seat())

    def _obey_seat(self) -> Script:
        order = self._seat.take(self.runs.state)
        told = self._tell(order, self.runs.obey(order))

        def script() -> Script:
            yield from told
            self._tell_stage()

        return script()

    def _tell_stage(self) -> None:
        if self.context.watching:
            self.context.replay_player.reach(self.runs.chronicle.stop(self.runs.state).stage)

    @Slot()
    def _follow_ghost(self) -> None:
        if self.ghost_bar:
            self.ghost_bar.follow(self.runs.current, self._stage_unit)

    def _play_out(self, first: Script) -> None:
        def script() -> Script:
            yield from first
            while self._seat.is_ready and not self.runs.state.is_over:
                yield self._thinking_ms()
                yield from self._obey_seat()

        self._timeline.play(script())
