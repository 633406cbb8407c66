"""The achievements, as the screen lists them."""

from PySide6.QtCore import QObject
from PySide6.QtQml import QmlElement

from clashapp.controllers.career.keeper import CareerKeeper

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class Achievements(QObject):
    def __init__(self, keeper: CareerKeeper, parent: QObject) -> None:
        super().__init__(parent)
        self._keeper = keeper
