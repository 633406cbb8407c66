"""What the Tower's cards, relics, statuses and enemies consist of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Any

from clashapp.rules.catalogue import Catalogue
from clashapp.rules.deckplay.effects import Effect
from clashapp.rules.ladder.fight import Twist
from clashapp.rules.ladder.rows import Kind

UPGRADED = "+"
EXPOSED_PERCENT, CHILL_PERCENT = 50, 25
# The statuses that the rules name. The first is the player's, and the others are the enemy's.
ECHO, MIGHT, POISON, EXPOSED, CHILL = "echo", "might", "poison", "exposed", "chill"


class School(Enum):
    """The cards and relics of one school feed each other."""

    BLADE = auto()
    POISON = auto()
    WALL = auto()
    FLOW = auto()


@dataclass(frozen=True, slots=True)
class Bonus:
    """Damage that grows with the fight: the card's `amount` for each thing counted."""

    text: str
    count: Callable[[Any], int]


@dataclass(frozen=True, eq=False)
class Power(Effect):
    """What a power card leaves behind for the rest of a fight."""

    # For the good player, for each point: the damage that it adds to a turn, and that it stops.
    adds: float = field(default=0, compare=False)
    stops: float = field(default=0, compare=False)


@dataclass(frozen=True, eq=False)
class Card:
    id: str
    name: str
    icon: str
    kind: Kind
    cost: int
    school: School | None = None
    damage: int = 0
    hits: int = 1
    block: int = 0
    strength: int = 0
    poison: int = 0
    expose: int = 0
    chill: int = 0
    draw: int = 0
    energy: int = 0
    stored_energy: int = 0
    hp_cost: int = 0
    echo: int = 0
    poison_factor: int = 1
    block_factor: int = 1
    bonus: Bonus | None = None
    power: Power | None = None
    # The size of its bonus or its power.
    amount: int = 0
    # It leaves the fight when it is played, as every power does.
    once: bool = False
    is_reward: bool = True
    # What it is worth to the good player, in a deck that has nothing to go with it.
    rating: int = field(default=0, compare=False)

    @property
    def is_upgraded(self) -> bool:
        return self.id.endswith(UPGRADED)

    @property
    def base_id(self) -> str:
        return self.id.removesuffix(UPGRADED)

    @property
    def attacks(self) -> bool:
        return self.damage > 0 or self.bonus is not None


@dataclass(frozen=True, eq=False)
class Relic(Effect):
    """A hook that returns None has not acted, and its relic is not shown to act."""

    amount: int
    school: School | None = None


@dataclass(frozen=True, eq=False)
class Status(Effect):
    # The line and the sound that tell of its rise.
    report: str
    sound: str
    is_players: bool = False
    # It falls by 1 after the enemy's move.
    fades: bool = False


class Rank(StrEnum):
    COMMON = "fight"
    ELITE = "elite"
    BOSS = "boss"


@dataclass(frozen=True, slots=True)
class Move:
    """What an enemy does in one turn. `attack` is for each of its blows."""

    attack: int = 0
    blows: int = 1
    block: int = 0
    might: int = 0
    hexes: int = 0


@dataclass(frozen=True, eq=False)
class EnemyType:
    id: str
    name: str
    # The third of the Tower in which it lives, from 0.
    act: int
    rank: Rank
    hp: int
    pattern: tuple[Move, ...]
    # The amount of each of its twists.
    twists: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class TowerCatalogue(Catalogue):
    # An upgraded card is a row of its own.
    cards: Mapping[str, Card]
    starting_deck: tuple[str, ...]
    relics: Mapping[str, Relic]
    statuses: Mapping[str, Status]
    enemies: Mapping[str, EnemyType]
    twists: Mapping[str, Twist]

    @property
    def has_one_map_generator(self) -> bool:
        return self.version == 1

    @cached_property
    def upgrades(self) -> dict[str, str]:
        return {card: card + UPGRADED for card in self.cards if card + UPGRADED in self.cards}

    @cached_property
    def rewards(self) -> list[str]:
        return [card for card in self.upgrades if self.cards[card].is_reward]
