"""What a player can tell a climb, and why it may refuse."""

from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple, TypeVar

from clashapp.rules.checks import allow

T = TypeVar("T")


class Verb(IntEnum):
    """Replays store these numbers."""

    ENTER = 0
    PLAY = 1
    END_TURN = 2
    TAKE = 3
    LEAVE = 4
    SLEEP = 5
    TRAIN = 6
    UPGRADE = 7
    REMOVE = 8
    DRINK = 9
    COPY = 10


class Command(NamedTuple):
    verb: Verb
    # The index of a door, a card in hand, a potion, an offer, a ware or a card in the deck.
    target: int = 0
    # In a fight, the enemy that is aimed at. If that one has fallen, it is the first that stands.
    enemy: int = 0

    def as_numbers(self) -> list[int]:
        return [*map(int, self if self.enemy else self[:2])]


class Refusal(Enum):
    NOT_NOW = auto()
    NO_SUCH_CHOICE = auto()
    TOO_LITTLE_ENERGY = auto()
    TOO_MANY_CARDS = auto()
    TOO_LITTLE_GOLD = auto()
    CANNOT_PAY = auto()
    NO_ROOM_FOR_POTION = auto()
    SOLD = auto()
    ALREADY_UPGRADED = auto()
    DECK_TOO_SMALL = auto()


def chosen(options: Sequence[T], index: int) -> T:
    allow(0 <= index < len(options), Refusal.NO_SUCH_CHOICE)
    return options[index]
