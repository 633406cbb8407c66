"""What waits until a screen has been drawn, and what an idle launcher does ahead of time."""

from PySide6.QtCore import QObject, Qt, QTimer, Slot
from PySide6.QtQuick import QQuickWindow

from clashapp.controllers.shell.shell import Shell
from clashapp.games import GAMES
from clashapp.services.qml_engine import QmlEngine

IDLE_MS = 500


class IdleWork(QObject):
    def __init__(
        self, window: QQuickWindow, engine: QmlEngine, shell: Shell, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._window, self._engine, self._shell = window, engine, shell
        self._is_waiting = False
        self._idle = QTimer(self, singleShot=True, interval=IDLE_MS)
        self._idle.timeout.connect(self._prepare_likeliest)
        shell.host.entered.connect(self._wait_for_frame)
        shell.host.leaving.connect(self._idle.stop)

    def prepare(self, game_id: str) -> None:
        """Imports a game, and has Qt's loader thread compile its screen."""
        GAMES[game_id].import_controller()
        self._engine.compile(GAMES[game_id].view, in_background=True)

    @Slot()
    def _wait_for_frame(self) -> None:
        if not self._is_waiting:
            self._is_waiting = True
            self._window.frameSwapped.connect(self._settle, Qt.ConnectionType.QueuedConnection)

    @Slot()
    def _settle(self) -> None:
        if self._is_waiting:
            self._is_waiting = False
            self._window.frameSwapped.disconnect(self._settle)
            self._shell.settle()
            if not self._shell.host.controller:
                self._idle.start()

    @Slot()
    def _prepare_likeliest(self) -> None:
        self.prepare(self._shell.property("home").by_last_played()[0])
