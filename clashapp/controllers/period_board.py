"""A game's daily or weekly board, as its screen and its dialog use it."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers import periods
from clashapp.controllers.run_controller import RunController
from clashapp.models.child import child
from clashapp.rules.boards import PeriodicBoard

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class PeriodBoard(QObject):
    changed = Signal()

    boardId = Property(str, lambda self: self._board.id, constant=True)
    online = child("Online", "_game.context.online")
    # The period of the run in play, or nothing for any other run.
    played = Property(str, lambda self: self._game.runs.period, notify=changed)

    def __init__(
        self, board: PeriodicBoard, bests: Mapping[str, int], game: RunController[Any]
    ) -> None:
        super().__init__(game)
        self._board, self._bests, self._game = board, bests, game
        if game.saved_runs:
            game.saved_runs.changed.connect(self.changed)

    @Slot(result=str)
    def present(self) -> str:
        return self._board.period_of(periods.today())

    @Slot(str, result=str)
    def nameOf(self, period: str) -> str:
        return periods.period_name(period)

    @Slot(result=str)
    def timeLeft(self) -> str:
        return periods.time_left(self._board)

    @Slot(str, result=float)
    def bestOf(self, period: str) -> float:
        """The player's best score in a period, or -1 until a run of it has ended."""
        return self._bests.get(period, -1)

    @Slot(str, result=bool)
    def hasRunOf(self, period: str) -> bool:
        return self._game.runs.of_period(period) is not None

    @Slot(str)
    def play(self, period: str) -> None:
        if not self._game.context.watching:
            self._game.play(self._game.runs.start_period(self._board, period))
