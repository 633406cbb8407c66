"""The choice of a language, and the launcher's one offer of the system's."""

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.shell.preferences import Preferences
from clashapp.languages import ENGLISH, LANGUAGES, NO_FONT
from clashapp.rules.phrases import phrase
from clashapp.services import fonts, language

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

#: Name your own language in place of English.
OFFER = phrase("Play in English")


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
        self._switch_to(self._preferences.view.language or ENGLISH)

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

    @Slot(result=list)
    def takeOffer(self) -> list[str]:
        """The code of the system's language and an offer in it, the first time that it is asked."""
        code = language.of_system()
        is_due = code not in ("", ENGLISH) and not self._preferences.view.language
        if is_due and _has_font(code) and self._preferences.tell_once("language"):
            return [code, language.QtLanguage(code).translate(OFFER, "", -1)]
        return []

    def _switch_to(self, code: str) -> bool:
        if not _has_font(code):
            self.refused.emit(NO_FONT.format(language=LANGUAGES[code].english))
            return False
        if code != self.code:
            self.code = code
            self.changed.emit()
        return True
