"""Turns the window's keys and buttons into the open game's actions, and names them for hints."""

from typing import cast

from PySide6.QtCore import (
    Property,
    QCoreApplication,
    QElapsedTimer,
    QEvent,
    QObject,
    Qt,
    Signal,
    Slot,
)
from PySide6.QtGui import QInputEvent, QKeyEvent
from PySide6.QtQml import QmlElement

from clashapp.controllers.shell.preferences import Preferences
from clashapp.services.input.labels import label
from clashapp.services.input.schemes import BUTTONS, KEYS, MENU, Scheme

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

TOUCH = "touch"
CHORDS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
PRESS_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
# Presses of one key that follow each other within this are one burst.
BURST_MS = 500
# A battle's key, pressed under a result that the player has not noticed. It joins any burst.
ANY = "any"
PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin)


@QmlElement
class Hotkeys(QObject):
    """It filters the window's events, as Qt's Shortcut cannot match a key by its position."""

    changed = Signal()
    # A key, a button or a finger has gone down.
    used = Signal()
    # The key that skips animations was ignored, as it would have pressed a result's button.
    skipKeyIgnored = Signal()
    # The screen answers with `accept` if it has a use for the action now.
    pressed = Signal(str, arguments=["action"])

    scheme = Property(str, lambda self: self._scheme.id, notify=changed)
    # What the player last used: "keys" (or the mouse), "buttons" or "touch".
    device = Property(str, lambda self: self._device, notify=changed)
    # By action, the key or button that does it on that device.
    names = Property("QVariantMap", lambda self: self._names, notify=changed)  # type: ignore[arg-type]

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._scheme = Scheme("", "", ())
        self._device, self._accepted, self._pressed_at = KEYS, False, 0
        self._names: dict[str, str] = {}
        self._last_press, self._since_press = "", QElapsedTimer()
        self._guards_burst = self._guards_skip = False
        preferences.changed.connect(self.update_names)

    @Slot(object)
    def follow(self, scheme: Scheme | None) -> None:
        self._scheme = scheme or Scheme("", "", ())
        self._guards_burst = self._guards_skip = False
        self.update_names()

    @Slot()
    def update_names(self) -> None:
        keymap = self._preferences.keymap(self._scheme)
        device = BUTTONS if self._device == BUTTONS else KEYS
        working = {action.id: keymap.working(device, action) for action in self._scheme.actions}
        self._names = {action: label(names[0]) for action, names in working.items() if names}
        self.changed.emit()

    def use(self, device: str) -> None:
        self.used.emit()
        if device != self._device:
            self._device = device
            self.update_names()

    @Slot()
    def accept(self) -> None:
        self._accepted = True

    @Slot(result=float)
    def pressedAt(self) -> float:
        """When the latest click or tap began, by the system's clock in milliseconds."""
        return self._pressed_at

    @Slot(bool)
    def guardResult(self, is_shown: bool) -> None:
        """While a result shows, keys still being pressed for the battle do not dismiss it."""
        self._guards_burst = self._guards_skip = is_shown

    def take_button(self, button: str) -> bool:
        """A button whose own action has no use at this moment is free to open the menu."""
        self._guards_skip = False
        if self._continues_burst(button) and button == "A":
            return True
        actions = [a.id for a in self._preferences.keymap(self._scheme).sharing(BUTTONS, button)]
        return any(map(self._press, actions[:1] + [a for a in actions[1:] if a == MENU]))

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in PRESSES:
            self._guards_burst = self._guards_skip = False
            self._pressed_at = cast(QInputEvent, event).timestamp()
            self.use(TOUCH if kind is QEvent.Type.TouchBegin else self._after_click(event))
        elif kind is QEvent.Type.ShortcutOverride and event.spontaneous():
            self.use(KEYS)
        elif kind is QEvent.Type.KeyPress:
            return self._take_key(window, cast(QKeyEvent, event))
        return False

    def _after_click(self, event: QEvent) -> str:
        """Qt makes a click of each touch that nothing took."""
        device = cast(QInputEvent, event).device()
        return TOUCH if device.type() is device.DeviceType.TouchScreen else KEYS

    def _take_key(self, window: QObject, key: QKeyEvent) -> bool:
        if key.isAutoRepeat() or key.modifiers() & CHORDS:
            return False
        action = self._preferences.keymap(self._scheme).action_of_key(key)
        if action == "skip" and self._guards_skip:
            self.skipKeyIgnored.emit()
            return True
        self._guards_skip = False
        is_for_battle = self._guards_burst and bool(action) and key.key() not in PRESS_KEYS
        if (
            self._continues_burst(ANY if is_for_battle else str(key.key()))
            and key.key() in PRESS_KEYS
        ):
            return True
        if not action:
            return False
        # A text field, or a button that shows its focus, may want the key for itself.
        claim = QKeyEvent(QEvent.Type.ShortcutOverride, key.key(), key.modifiers(), key.text())
        claim.ignore()
        QCoreApplication.sendEvent(window, claim)
        return not claim.isAccepted() and self._press(action)

    def _continues_burst(self, press: str) -> bool:
        """Whether a press continues a quick series that began before the result appeared."""
        is_alike = press == self._last_press or ANY in (press, self._last_press)
        is_burst = is_alike and not self._since_press.hasExpired(BURST_MS)
        self._last_press, self._guards_burst = press, self._guards_burst and is_burst
        self._since_press.start()
        return self._guards_burst

    def _press(self, action: str) -> bool:
        self._accepted = False
        if action == MENU or not self._scheme.is_fight:
            self.pressed.emit(action)
        return self._accepted
