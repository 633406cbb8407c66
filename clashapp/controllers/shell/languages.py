"""The choice of a language. Until the player makes one, it is the system's."""

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.shell.preferences import Preferences
from clashapp.languages import ENGLISH, LANGUAGES, NO_FONT
from clashapp.services import fonts, language

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


def _has_font(code: str) -> bool:
    return code == ENGLISH or fonts.can_draw(LANGUAGES[code].own)


@QmlElement
class Languages(QObject):
    changed = Signal()
    refused = Signal(str)

    current = Property(str, lambda self: self.code, notify=changed)

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.code = ENGLISH

    def begin(self, for_this_start: str | None) -> None:
        if for_this_start:
            self._preferences.update(language=for_this_start)
        if chosen := self._preferences.view.language:
            self._switch_to(chosen)
        elif (code := language.of_system()) and _has_font(code):
            self._switch_to(code)

    @Slot(result=list)
    def choices(self) -> list[list[str]]:
        return [
            [code, names.own if _has_font(code) else names.english]
            for code, names in LANGUAGES.items()
        ]

    @Slot(str)
    def choose(self, code: str) -> None:
        if code in LANGUAGES and self._switch_to(code):
            self._preferences.change("language", code)

    def _switch_to(self, code: str) -> bool:
        if not _has_font(code):
            self.refused.emit(NO_FONT.format(language=LANGUAGES[code].english))
            return False
        if code != self.code:
            self.code = code
            self.changed.emit()
        return True
