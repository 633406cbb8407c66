"""What Arcane Ladder's cards, enemies and upgrades consist of, and the figures of its rules."""

from dataclasses import dataclass, field
from enum import StrEnum

STARTING_HP = 30
MAX_ENERGY = 3
HAND_SIZE = 4
OFFER_COUNT = 3
# The card that a curse adds for one fight.
HEX = "hex"


class Kind(StrEnum):
    ATTACK = "attack"
    BLOCK = "block"
    SKILL = "skill"
    POWER = "power"
    CURSE = "curse"


@dataclass(frozen=True, eq=False)
class Card:
    id: str
    name: str
    icon: str
    kind: Kind
    cost: int
    text: str
    damage: int = 0
    block: int = 0
    heal: int = 0
    strength: int = 0
    weaken: int = 0
    stored_energy: int = 0
    draw: int = 0


@dataclass(frozen=True, eq=False)
class EnemyType:
    id: str
    name: str
    hp: int
    attack: int


@dataclass(frozen=True, eq=False)
class Upgrade:
    id: str
    name: str
    icon: str
    text: str
    damage: int = 0
    block: int = 0
    max_hp: int = 0
    card: Card | None = None
    # The good player takes the offer that is rated highest.
    rating: int = field(default=0, compare=False)


def victory_points(battle: int) -> int:
    return 50 + battle * 25
