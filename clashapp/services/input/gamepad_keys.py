"""Lets a gamepad work any menu, by sending the window a key for each button."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Slot
from PySide6.QtGui import QKeyEvent, QKeySequence, QWindow

# The buttons get keys that no keyboard has, so that no rebinding can take them away.
KEYS = {
    "A": "Select",
    "B": "Cancel",
    "X": "F33",
    "Start": "F35",
    "Back": "Esc",
    "LB": "PgUp",
    "RB": "PgDown",
}
ARROWS = ("Left", "Right", "Up", "Down")
# X erases on the on-screen keyboard.
REPEATING = (*ARROWS, "X")
FIRST_REPEAT_MS, REPEAT_MS = 380, 110


class GamepadKeys(QObject):
    def __init__(self, window: QWindow, parent: QObject) -> None:
        super().__init__(parent)
        self._window = window
        self._held = ""
        self._repeating = QTimer(self)
        self._repeating.timeout.connect(self._repeat)

    def press(self, button: str) -> None:
        self._repeating.stop()
        if button in REPEATING:
            self._held = button
            self._repeating.start(FIRST_REPEAT_MS)
        if button in KEYS or button in ARROWS:
            self._send(KEYS.get(button, button), repeated=False)

    def release(self, button: str) -> None:
        if button == self._held:
            self._repeating.stop()

    @Slot()
    def _repeat(self) -> None:
        self._repeating.start(REPEAT_MS)
        self._send(KEYS.get(self._held, self._held), repeated=True)

    def _send(self, name: str, repeated: bool) -> None:
        """Unlike a real key, a sent one reaches the focused item even if a shortcut takes it."""
        key = QKeySequence(name)[0].key()  # type: ignore[index]
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, "", repeated)
            QCoreApplication.sendEvent(self._window, event)
