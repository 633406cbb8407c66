"""What the launcher shows."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.controllers.shell.game_host import GameHost
from clashapp.controllers.shell.tiles import TileRow, tile_of
from clashapp.games import GAMES
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.services.storage.profile import Profile

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class Home(QObject):
    tiles = child(Rows, "_tiles")
    modes = child(Rows, "_modes")

    def __init__(
        self, profile: Profile, keeper: CareerKeeper, host: GameHost, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._profile, self._keeper, self._host = profile, keeper, host
        self._tiles, self._modes = Rows(TileRow, self), Rows(TileRow, self)

    @Slot()
    def refresh(self) -> None:
        self._tiles.show(tile_of(g, self._profile) for g in GAMES.values() if not g.mode_of)
        self._modes.show(tile_of(g, self._profile) for g in GAMES.values() if g.mode_of)
