"""What the Tower's cards, relics, statuses, enemies, events and heroes consist of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any

from clashapp.rules.deckplay.effects import Effect
from clashapp.rules.ladder.rows import Kind

UPGRADED = "+"
EXPOSED_PERCENT, CHILL_PERCENT, DAZED_PERCENT, BRITTLE_PERCENT = 50, 25, 25, 25
WISP_DAMAGE, MOST_WISPS = 2, 20
# A bomb bursts at the end of the turn after the one in which it was made.
FUSE_TURNS = 2
# The statuses that the rules name: the player's, and then an enemy's.
ECHO, WISPS, BOMB, DAZED, BRITTLE = "echo", "wisps", "bomb", "dazed", "brittle"
MIGHT, POISON, EXPOSED, CHILL = "might", "poison", "exposed", "chill"


class School(Enum):
    """A build. Its cards and relics feed each other, and each hero has three."""

    BLADE = auto()
    POISON = auto()
    WALL = auto()
    FLOW = auto()
    BOMB = auto()
    BLOOD = auto()
    SWARM = auto()
    FLARE = auto()
    HEX = auto()


class Rarity(StrEnum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"


@dataclass(frozen=True, slots=True)
class Bonus:
    """Damage or block that grows with the fight: the card's `amount` for each thing counted."""

    text: str
    count: Callable[[Any], int]


@dataclass(frozen=True, eq=False)
class Power(Effect):
    """What a power card leaves behind for the rest of a fight."""

    # For the good player, for each point: the damage that it adds to a turn, and that it stops.
    adds: float = field(default=0, compare=False)
    stops: float = field(default=0, compare=False)
    # What it stops grows with the player's wisps.
    is_per_wisp: bool = field(default=False, compare=False)


@dataclass(frozen=True, slots=True)
class Action:
    """What a card does last, where no figure says it. It takes the fight and the card's amount."""

    text: str
    do: Callable[[Any, int], list[Any]]
    # In a fight, the card's figures tell all that it does.
    is_counted: bool = field(default=False, compare=False)


@dataclass(frozen=True, eq=False)
class Card:
    """A potion is one too."""

    id: str
    name: str
    # It stands in where its picture cannot, such as in a line of text.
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
    # The size of its bonus, its power or its action.
    amount: int = 0
    # It leaves the fight when it is played, as every power does.
    once: bool = False
    is_reward: bool = True
    # What it is worth to the good player, in a deck that has nothing to go with it.
    rating: float = field(default=0, compare=False)
    rarity: Rarity = Rarity.COMMON
    # Its damage, and what it inflicts, go to every enemy.
    hits_all: bool = False
    block_bonus: Bonus | None = None
    heal: int = 0
    gold: int = 0
    bomb: int = 0
    wisps: int = 0
    hexes: int = 0
    action: Action | None = None
    # The achievement without which it is never offered.
    lock: str = ""

    @property
    def is_upgraded(self) -> bool:
        return self.id.endswith(UPGRADED)

    @property
    def base_id(self) -> str:
        return self.id.removesuffix(UPGRADED)

    @property
    def attacks(self) -> bool:
        return self.damage > 0 or self.bonus is not None

    @property
    def inflicts(self) -> bool:
        return bool(self.poison or self.expose or self.chill)

    @property
    def is_aimed(self) -> bool:
        return (self.attacks or self.inflicts) and not self.hits_all


@dataclass(frozen=True, eq=False)
class Relic(Effect):
    """A hook that returns None has not acted, and its relic is not shown to act."""

    amount: int
    # From version 2 on, only a hero of this school finds it.
    school: School | None = None
    # A boss's relic changes a rule, and has this price.
    price: str = ""
    lock: str = ""
    # For one that counts cards: how many more it waits for. It takes the fight and the amount.
    countdown: Callable[[Any, int], int] | None = None
    # For the good player: what it is worth, and how much more with this deck and this purse.
    rating: float = field(default=5, compare=False)
    fit: Callable[[Any], float] = field(default=lambda _climb: 0, compare=False)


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
    dazes: int = 0
    cracks: int = 0
    heal: int = 0
    # Its block, might and healing go to its whole group.
    for_all: bool = False
    summons: str = ""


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


@dataclass(frozen=True, slots=True)
class Consequence:
    """What a choice in an event does. A figure below 0 is a price."""

    gold: int = 0
    hp: int = 0
    max_hp: int = 0
    # How many of each are found at random.
    relics: int = 0
    potions: int = 0
    upgrades: int = 0
    hexes: int = 0
    # A choice of three cards of this rarity.
    cards: Rarity | None = None
    # What the player then does to one card of the deck: "upgrade", "remove" or "copy".
    favour: str = ""
    # Cards that leave the deck at random, and relics that are lost, the oldest first.
    forgets: int = 0
    gives_relics: int = 0
    gives_potions: int = 0


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    consequence: Consequence
    # With a chance under 100 percent, `otherwise` may happen instead.
    chance: int = 100
    otherwise: Consequence = Consequence()


@dataclass(frozen=True, eq=False)
class Dilemma:
    """An event in an unknown room. One of its options is always open."""

    id: str
    name: str
    text: str
    options: tuple[Option, ...]


@dataclass(frozen=True, eq=False)
class Hero:
    id: str
    name: str
    title: str
    hp: int
    deck: tuple[str, ...]
    schools: tuple[School, ...]
    # Its own mechanic, at work in every fight.
    gift: Relic | None = None
    lock: str = ""


@dataclass(frozen=True, eq=False)
class Ascension(Effect):
    """Each adds its rule to those below it."""

    amount: int
