"""The way into the compendium, none of which is imported before it is opened."""

from operator import attrgetter

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.services.storage.profile import Profile

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class Compendium(QObject):
    loaded = Signal()

    menu = Property(QObject, attrgetter("_menu"), notify=loaded, doc="CompendiumMenu")

    def __init__(self, profile: Profile, keeper: CareerKeeper, parent: QObject) -> None:
        super().__init__(parent)
        self._profile, self._keeper = profile, keeper
        self._menu: QObject | None = None

    @Slot()
    def load(self) -> None:
        """Call it before the dialog is compiled, as the import registers its types."""
        from clashapp.controllers.career.compendium_menu import CompendiumMenu

        if not self._menu:
            self._menu = CompendiumMenu(self._profile, self._keeper, self)
            self.loaded.emit()
