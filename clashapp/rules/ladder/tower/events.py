"""What can happen in the Tower, beyond what happens in any card fight or on the Ladder."""

from dataclasses import dataclass
from enum import StrEnum

from clashapp.rules.deckplay.events import Event


class Harm(StrEnum):
    """What takes the player's HP without being an attack."""

    PRICE = "price"
    COLLAPSE = "collapse"


@dataclass(slots=True)
class RoomEntered(Event):
    pass


@dataclass(slots=True)
class FightStarted(Event):
    hp: int


@dataclass(slots=True)
class TurnEnded(Event):
    pass


@dataclass(slots=True)
class EnemyWindsUp(Event):
    pass


@dataclass(slots=True)
class Harmed(Event):
    cause: Harm
    amount: int
    hp: int


@dataclass(slots=True)
class PowerGained(Event):
    card: str


@dataclass(slots=True)
class Hexed(Event):
    count: int


@dataclass(slots=True)
class FiguresChanged(Event):
    """The figures as they now stand, after a change that has no event to carry them."""

    hp: int
    block: int
    enemy_hp: int
    enemy_block: int


@dataclass(slots=True)
class RelicFired(Event):
    relic: str


@dataclass(slots=True)
class RelicFound(Event):
    relic: str


@dataclass(slots=True)
class MaxHpGained(Event):
    amount: int


@dataclass(slots=True)
class CardTaken(Event):
    card: str


@dataclass(slots=True)
class CardRemoved(Event):
    card: str


@dataclass(slots=True)
class CardUpgraded(Event):
    card: str
