"""Sends each key, gamepad button and touch to the person whom it plays for."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from clashapp.controllers.fight.person import FightPerson
from clashapp.services.input.keymap import Keymap
from clashapp.services.input.keys import identity
from clashapp.services.input.schemes import SECOND_PLAYER

# By the names of their keys. On macOS, Qt's Control is Cmd.
COMMAND_MODIFIERS = {
    "Control": Qt.KeyboardModifier.ControlModifier,
    "Meta": Qt.KeyboardModifier.MetaModifier,
}


class FightInput:
    """Each `take_` method gives the action that the key or button has, if any."""

    def __init__(self, keymap: Keymap, people: list[FightPerson]) -> None:
        self.keymap, self.people = keymap, people

    def is_chord(self, key: QKeyEvent) -> bool:
        """Whether Ctrl or Cmd makes it a shortcut. One that is bound to an action does not."""
        held = (name for name, modifier in COMMAND_MODIFIERS.items() if modifier in key.modifiers())
        return not all(map(self.keymap.has_key, held))

    def outranks_shortcuts(self, key: QKeyEvent) -> bool:
        """With Ctrl bound to an action, Ctrl+W is two actions, and must not close the window."""
        held = any(modifier in key.modifiers() for modifier in COMMAND_MODIFIERS.values())
        return held and not self.is_chord(key) and bool(self.keymap.action_of_key(key))

    def take_key(self, key: QKeyEvent) -> str:
        if key.type() is QEvent.Type.KeyPress and self.is_chord(key):
            return ""
        action = self.keymap.action_of_key(key)
        if not key.isAutoRepeat():  # A repeat is neither a new press nor a release.
            source = f"key {identity(key)}"
            down = key.type() is QEvent.Type.KeyPress
            person = int(action.startswith(SECOND_PLAYER))
            self._give(person, source, action.removeprefix(SECOND_PLAYER), down)
        return action

    def take_button(self, pad: int, button: str, down: bool) -> str:
        """For one player, any gamepad plays. Of two players, each has their own."""
        person = pad % max(1, len(self.people))
        action = self.keymap.action_of_button(button, person + 1)
        self._give(person, f"pad {pad} {button}", action.removeprefix(SECOND_PLAYER), down)
        return action

    def touch(self, action: str, down: bool) -> None:
        self._give(0, f"touch {action}", action, down)

    def release_all(self) -> None:
        for person in self.people:
            person.release_all()

    def _give(self, place: int, source: str, action: str, down: bool) -> None:
        for person in self.people[place : place + 1]:
            if down:
                person.press(source, action)
            else:
                person.release(source)
