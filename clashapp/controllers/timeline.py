"""Plays a script out over time."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, Qt, QTimer, Slot

# A script changes the models, and yields the milliseconds to wait before it goes on.
Script = Iterator[int]
PAUSED_POLL_MS = 50


class Timeline(QObject):
    """Holds a game's only timer, so that `cancel` leaves nothing that could fire late."""

    def __init__(self, parent: QObject, pace: Callable[[], float] = lambda: 1) -> None:
        super().__init__(parent)
        self._pace = pace
        self._script: Script = iter(())
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def play(self, script: Script) -> None:
        """Drops the current script, and runs this one up to its first pause."""
        self.cancel()
        self._script = script
        self._advance()

    @Slot()
    def finish(self) -> None:
        """Runs the rest of the script now."""
        self._timer.stop()
        for _pause in self._script:
            pass

    def cancel(self) -> None:
        self._timer.stop()
        self._script = iter(())

    @Slot()
    def _advance(self) -> None:
        if not (pace := self._pace()):
            self._timer.start(PAUSED_POLL_MS)
            return
        for pause in self._script:
            if wait := round(pause / pace):
                self._timer.start(wait)
                return
