"""Everything that the player has met, as the screen lists it."""

from PySide6.QtCore import QObject
from PySide6.QtQml import QmlElement

from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.services.storage.profile import Profile

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class Compendium(QObject):
    def __init__(self, profile: Profile, keeper: CareerKeeper, parent: QObject) -> None:
        super().__init__(parent)
        self._profile, self._keeper = profile, keeper
