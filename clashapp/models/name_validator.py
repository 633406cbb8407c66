"""Keeps a text field within the length of a player's name."""

from PySide6.QtCore import Slot
from PySide6.QtGui import QValidator
from PySide6.QtQml import QmlElement

from clashapp.rules.links import is_link
from clashapp.rules.names import cut_to_fit

QML_IMPORT_NAME = "Clash.Models"
QML_IMPORT_MAJOR_VERSION = 1

# Qt gives the cursor's place in UTF-16 units, of two bytes each.
UTF_16 = ("utf-16-le", "surrogatepass")


@QmlElement
class NameValidator(QValidator):
    """What does not fit is taken from before the cursor, where it has just been typed or pasted."""

    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        if is_link(text):  # A pasted link stays whole, for the field to take out and open.
            return QValidator.State.Acceptable, text, cursor
        typed = text.encode(*UTF_16)[: 2 * cursor].decode(*UTF_16)
        rest = text[len(typed) :]
        kept = cut_to_fit(typed, rest)
        return QValidator.State.Acceptable, kept + rest, len(kept.encode(*UTF_16)) // 2

    @Slot(str, str, result=str)
    def joined(self, typed: str, rest: str) -> str:
        return cut_to_fit(typed, rest) + rest
