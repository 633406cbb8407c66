"""A game's actions, with the keys that they have at first and their gamepad buttons."""

from dataclasses import dataclass

from clashapp.rules.phrases import phrase
from clashapp.text import tr

MOST_KEYS = 3
# The two devices, by the names under which the settings keep their bindings.
KEYS, BUTTONS = "keys", "buttons"
# The id of the action that opens a game's menu, or pauses it. It stands last in its scheme, and so
# gives way to any other action that has its key.
MENU = "menu"
# The prefix of the second player's action ids.
SECOND_PLAYER = "p2_"


@dataclass(frozen=True, slots=True)
class Action:
    id: str
    text: str
    keys: tuple[str, ...]
    buttons: tuple[str, ...] = ()
    # What fills `{number}` in the text.
    number: int = 0
    # 1 or 2, where two players share the keyboard.
    player: int = 0

    def defaults(self, device: str) -> list[str]:
        return list(self.keys if device == KEYS else self.buttons)

    @property
    def label(self) -> str:
        label = tr(self.text, number=self.number)
        if self.player:
            return tr("Player {number}: {action}", number=self.player, action=label)
        return label


@dataclass(frozen=True, slots=True)
class Scheme:
    """The actions that are live together, and so cannot share a key."""

    id: str
    title: str
    actions: tuple[Action, ...]
    # In a fight the arrows are free to bind. Elsewhere they move the focus.
    is_fight: bool = False
    # The id of the scheme whose chosen keys it uses, if not its own.
    shares: str = ""

    @property
    def prefix(self) -> str:
        """The prefix of each action's name in the settings."""
        return f"{self.shares or self.id}."


def action(name: str, text: str, keys: str, buttons: str = "", number: int = 0) -> Action:
    """Takes keys and buttons with spaces between."""
    return Action(name, text, tuple(keys.split()), tuple(buttons.split()), number)


EXPLAIN = action("explain", phrase("Explain the next thing"), "I", "Y")
OPEN_MENU = action(MENU, phrase("Menu"), "P", "Start Back")
