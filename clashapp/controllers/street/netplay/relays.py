"""Which relay the player uses: their own choice, or else the one that their leaderboard names."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, QUrl, Slot

from clashapp.controllers.shell.online import Online
from clashapp.controllers.street.netplay.save import Progress
from clashapp.rules.netplay.address import Address, parse_address
from clashapp.services.storage.saves import Save

PATIENCE_MS = 2500


class RelayChoice(QObject):
    def __init__(self, save: Save[Progress], online: Online, parent: QObject) -> None:
        super().__init__(parent)
        self._save, self._online = save, online
        # It is emptied once it is answered or cancelled. A late reply may outlive this object.
        self._waiting: list[Callable[[Address | None], None]] = []
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._give_up)

    @property
    def own(self) -> Address | None:
        return parse_address(self._save.progress.relay)

    @property
    def server(self) -> str:
        """The host name of the leaderboard server, if there is one."""
        return QUrl(self._online.view.server).host()

    def find(self, then: Callable[[Address | None], None]) -> None:
        self.cancel()
        if self.own or not self.server:
            then(self.own)
            return
        waiting = self._waiting = [then]
        self._patience.start()
        self._online.ask_for_relay(lambda relay: waiting.pop()(relay) if waiting else None)

    def cancel(self) -> None:
        self._waiting.clear()

    @Slot()
    def _give_up(self) -> None:
        if self._waiting:
            self._waiting.pop()(None)
