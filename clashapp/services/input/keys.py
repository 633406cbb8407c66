"""Names a key by one rule for all games and layouts.

A key is what is printed on it. One that has no letter from A to Z and no digit, as on a Cyrillic
layout or AZERTY's top row, also counts as the key at its place on a US keyboard.
"""

import sys
from string import ascii_uppercase, digits

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

KEYPAD = "Num+"
KEYPAD_KEYS = set(digits + "+-*/.,")
LETTERS_AND_DIGITS = set(ascii_uppercase + digits)
LAST_LATIN = "\N{LATIN SMALL LETTER Y WITH STROKE}"

_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 43: "\\ZXCVBNM,./"}
_BY_SCAN_CODE = {first + i: key for first, row in _ROWS.items() for i, key in enumerate(row)}
_BY_MAC_KEY = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `"))
X11_OFFSET = 8


def _place(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        code = event.nativeVirtualKey()
        return _BY_MAC_KEY.get(code, "").strip() if code or event.text() else ""
    offset = X11_OFFSET if sys.platform == "linux" else 0
    return _BY_SCAN_CODE.get(event.nativeScanCode() - offset, "")


def identity(event: QKeyEvent) -> str:
    """The same for a key's press and its release, whatever modifier has come in between."""
    if sys.platform == "darwin":  # It has no scan codes, and the A key's virtual code is 0.
        return f"at {event.nativeVirtualKey()}" if _place(event) else f"is {event.key()}"
    return f"at {event.nativeScanCode()}" if event.nativeScanCode() else f"is {event.key()}"


def key_names(event: QKeyEvent) -> list[str]:
    """The names that a key answers to. The first that is bound counts."""
    printed = QKeySequence(event.key()).toString()
    if printed in KEYPAD_KEYS and Qt.KeyboardModifier.KeypadModifier in event.modifiers():
        return [KEYPAD + printed, printed]
    names = [printed] if printed in LETTERS_AND_DIGITS else [printed, _place(event)]
    return [name for name in names if name]


def chosen_name(event: QKeyEvent) -> str:
    """The name under which a key is bound. It is one that is printed on the keyboard."""
    names = [name for name in key_names(event) if name <= LAST_LATIN]
    is_top_row = _place(event) in set(digits)
    return names[-1 if is_top_row else 0] if names else ""
