"""What any screen may look up about a game: its rules and its terms."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.frontend import frontend_of

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class Handbook(QObject):
    @Slot(str, result=list)
    def rules(self, game: str) -> list[list[str]]:
        """Each is an emoji, a heading and a text."""
        return list(map(list, frontend_of(game).rules()))

    @Slot(str, result="QVariantMap")
    def glossary(self, game: str) -> dict[str, str]:
        return frontend_of(game).glossary() if game else {}
