"""What can happen in the Tower, beyond what happens in any card fight or on the Ladder."""

from dataclasses import dataclass
from enum import StrEnum

from clashapp.rules.deckplay.events import Event


class Harm(StrEnum):
    """What takes the player's HP without being an attack."""

    PRICE = "price"
    COLLAPSE = "collapse"
    EVENT = "event"


@dataclass(slots=True)
class RoomEntered(Event):
    pass


@dataclass(slots=True)
class FightStarted(Event):
    hp: int
    enemies: tuple[str, ...]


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


@dataclass(slots=True)
class Focused(Event):
    """The events that follow are about this enemy, by its place in the group."""

    enemy: int


@dataclass(slots=True)
class EnemyFell(Event):
    """It has fallen for good, and another still stands."""


@dataclass(slots=True)
class EnemySummoned(Event):
    place: int
    enemy: str
    hp: int


@dataclass(slots=True)
class EnemyHealed(Event):
    amount: int
    hp: int


@dataclass(slots=True)
class BombBurst(Event):
    damage: int


@dataclass(slots=True)
class WispsStruck(Event):
    count: int


@dataclass(slots=True)
class HexesBurned(Event):
    count: int


@dataclass(slots=True)
class GoldChanged(Event):
    change: int
    gold: int


@dataclass(slots=True)
class PotionFound(Event):
    potion: str


@dataclass(slots=True)
class PotionDrunk(Event):
    slot: int
    potion: str


@dataclass(slots=True)
class PotionLost(Event):
    potion: str


@dataclass(slots=True)
class RelicLost(Event):
    relic: str


@dataclass(slots=True)
class ChanceFell(Event):
    """The player has taken a gamble in an event."""

    is_lucky: bool
