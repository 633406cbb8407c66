"""Which key or button does what, once the player's own choices are laid over the defaults."""

from collections.abc import Iterable

from PySide6.QtGui import QKeyEvent

from clashapp.services.input.keys import key_names
from clashapp.services.input.schemes import BUTTONS, KEYS, MENU, Action, Scheme

# By device, and then by a name such as "street.punch": the keys of each changed action.
Choices = dict[str, dict[str, list[str]]]

ALWAYS_TAKEN = {KEYS: ("Esc", "Tab", "Backtab", "F11", "Back"), BUTTONS: ("Guide",)}
# Outside a fight these move the focus, press, scroll or make chords.
MENUS_TAKE = {
    KEYS: (
        *("Left", "Right", "Up", "Down", "PgUp", "PgDown"),
        *("Shift", "Control", "Alt", "Meta", "CapsLock", "NumLock", "ScrollLock"),
    ),
    BUTTONS: ("Left", "Right", "Up", "Down", "A", "B"),
}


class Keymap:
    def __init__(self, scheme: Scheme, choices: Choices) -> None:
        self.scheme = scheme
        self._bound = {
            (device, action.id): chosen.get(scheme.prefix + action.id, action.defaults(device))
            for device, chosen in choices.items()
            for action in scheme.actions
        }

    def bound(self, device: str, action: Action) -> list[str]:
        return self._bound[device, action.id]

    def is_reserved(self, device: str, action: Action, name: str) -> bool:
        needs_menus = name in MENUS_TAKE[device] and not (
            self.scheme.is_fight and action.id != MENU
        )
        return name in ALWAYS_TAKEN[device] or (needs_menus and name not in action.defaults(device))

    def sharing(self, device: str, name: str, player: int = 0) -> list[Action]:
        """The actions that have a key or button. Two players share a keyboard, but not a pad."""
        return [
            action
            for action in self.scheme.actions
            if name in self.bound(device, action)
            and (device == KEYS or not player or action.player in (0, player))
        ]

    def working(self, device: str, action: Action) -> list[str]:
        """An action's keys, without those that an earlier action also has."""
        bound = self.bound(device, action)
        return [name for name in bound if self.sharing(device, name, action.player)[0] is action]

    def has_key(self, name: str) -> bool:
        return bool(self.sharing(KEYS, name))

    def action_of_key(self, event: QKeyEvent) -> str:
        return _first(each for name in key_names(event) for each in self.sharing(KEYS, name))

    def action_of_button(self, button: str, player: int) -> str:
        return _first(self.sharing(BUTTONS, button, player))


def _first(actions: Iterable[Action]) -> str:
    return next((action.id for action in actions), "")
