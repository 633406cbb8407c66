"""What the controllers of all recorded games of turns share."""

from collections.abc import Callable
from typing import Any, Generic

from PySide6.QtCore import QObject

from clashapp.controllers.context import Context
from clashapp.controllers.game import GameController, State
from clashapp.controllers.runs import RunLifecycle
from clashapp.controllers.saved_runs import SavedRuns
from clashapp.controllers.seats import Person, Recorded, Seat
from clashapp.controllers.timeline import Script, Timeline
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

    def play(
        self, run: SavedRun[CommandableRun], seat: Seat[CommandableRun, Command] | None = None
    ) -> None:
        """Goes on with a run, by the commands of a person or of any other seat."""
        self.runs.switch_to(run)
        self._seat = seat or Person()
        self._play_out(self._tell_opening())

    def watch(self, replay: Replay) -> None:
        self.play(self.runs.rewind(replay), Recorded(replay.commands))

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

    def _tell_opening(self) -> Script:
        """Shows a run that has come into play."""
        raise NotImplementedError

    def _tell(self, command: Command, events: list[Any]) -> Script:
        raise NotImplementedError

    def _thinking_ms(self) -> int:
        """How long a seat that is not a person seems to think about its next command."""
        raise NotImplementedError

    def _offer(self, command: Command) -> None:
        """Passes on a choice made at this device. Raises Refused if the rules do."""
        self._seat.offer(command)
        if self._seat.is_ready:
            self._play_out(self._obey_seat())

    def _obey_seat(self) -> Script:
        command = self._seat.take(self.runs.state)
        return self._tell(command, self.runs.obey(command))

    def _play_out(self, first: Script) -> None:
        def script() -> Script:
            yield from first
            while self._seat.is_ready and not self.runs.state.is_over:
                yield self._thinking_ms()
                yield from self._obey_seat()

        self._timeline.play(script())
