"""What the League's content consists of. A row's text is filled in from its numbers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cache
from typing import Any

from clashapp.rules.pocket.species import Species, Type

PERCENT_A_LEVEL = 5
HIGHEST_LEVEL = 40
# Of Pocket Clash's figures. Harder hits keep nine battles short, and Heals are few.
DAMAGE_PERCENT, HEAL_PERCENT = 125, 220


class Moment(StrEnum):
    """When a hook is called, with its creature's `Side`, its row, and any `Blow`."""

    # These two give a percentage: how much more the blow deals, and how much less.
    DEALS = auto()
    TAKES = auto()
    HITS = auto()
    IS_HIT = auto()
    KNOCKS_OUT = auto()
    IS_KNOCKED_OUT = auto()
    # A signature or learned move is over, and so is any counter to it.
    HAS_MOVED = auto()
    GUARDS = auto()
    HEALS = auto()
    ENTERS = auto()
    LEAVES = auto()
    ROUND_ENDS = auto()
    # A round ends, and it is on the bench. The hook is given its slot.
    WAITS = auto()


class Quirk(StrEnum):
    """An exception to a rule of battle."""

    FIRST = auto()
    LAST = auto()
    EVADES = auto()
    PIERCES = auto()
    # For a move: it is a guard.
    GUARDS = auto()
    COUNTERS_ALL = auto()
    CANNOT_GUARD = auto()
    NEVER_WEAK = auto()
    HAS_NO_WEAKNESS = auto()
    IMMUNE = auto()
    ENDURES = auto()
    QUICK_BURST = auto()
    QUICK_MOVES = auto()


Hook = Callable[[Any, "Effect", Any], int | None]


@dataclass(frozen=True, slots=True)
class Ailment:
    """It passes after its rounds, or when the creature heals or leaves the field."""

    id: str
    name: str
    emoji: str
    text: str
    # For the log, when it strikes.
    report: str
    sound: str
    rounds: int
    # As a percentage of maximum HP, at the end of each round.
    harm: int = 0
    # How many percent less the creature deals, and how many more it takes.
    weakness: int = 0
    frailty: int = 0
    slows: bool = False


@dataclass(frozen=True, eq=False)
class Effect:
    """A trait or a held item."""

    id: str
    name: str
    text: str
    on: Mapping[Moment, Hook] = field(default_factory=dict)
    # A percentage: of damage, or of maximum HP.
    amount: int = 0
    quirks: tuple[Quirk, ...] = ()
    inflicts: Ailment | None = None
    # For the computer players: how many percent stronger it makes a creature.
    rating: float = field(default=10, compare=False)


@dataclass(frozen=True, eq=False)
class Technique(Effect):
    """A signature move, or one that is learned."""

    # As a percentage of a Strike.
    power: int = 0
    # It takes this share of the target's HP, in place of a power and whatever the types.
    cut: int = 0
    # Without one, it has its user's.
    type: Type | None = None
    recharge: int = 0

    @property
    def attacks(self) -> bool:
        return bool(self.power or self.cut)


@dataclass(frozen=True, eq=False)
class Kind:
    """A species, or its evolved form."""

    species: Species
    trait: Effect
    signature: Technique
    evolves_at: int = 0
    evolves_to: str = ""
    evolves_from: str = ""

    @property
    def id(self) -> str:
        return self.species.id

    @property
    def family(self) -> str:
        return self.evolves_from or self.id


@dataclass(frozen=True, slots=True)
class Leader:
    """A trainer. The id also names the portrait, the badge and the arena."""

    id: str
    name: str
    arena: str
    greeting: str
    # What it says when it has lost.
    farewell: str
    # The id of the habit by which it chooses its moves.
    habit: str
    # The species from which its squad is drawn.
    pool: tuple[str, ...]
    # Each stage draws its trainers from one rank.
    rank: int
    # The background of the portrait, and the arena's sky and sunlight.
    tint: str
    sky: str
    sun: str
    # Added to its stage's level, as some habits are easier to beat than others.
    levels: int = 0


@dataclass(frozen=True, slots=True)
class Stage:
    """One of a run's battles. Without a `size`, its trainer brings the whole pool, in order."""

    rank: int
    level: int
    size: int = 0
    # The learned moves of each of the trainer's creatures, and how many of them hold an item.
    moves: int = 0
    items: int = 0


@dataclass(frozen=True, slots=True)
class Tier:
    """A difficulty. Its text names the one rule that it adds to those of the tier below."""

    text: str = ""
    wounds_kept: int = 40
    camp_offers: int = 3
    # What each trainer has more of.
    items: int = 0
    heals: int = 0
    levels: int = 0


@cache
def grown(kind: Kind, level: int, vigour: int = 0, might: int = 0) -> Species:
    """A species' numbers at a level. Only its speed stays as it is."""
    base, growth = kind.species, 100 + PERCENT_A_LEVEL * (level - 1)

    def scaled(amount: int, percent: int, more: int) -> int:
        return (amount * percent * growth * (100 + more) + 500_000) // 1_000_000

    return replace(
        base,
        hp=scaled(base.hp, 100, vigour),
        attack=scaled(base.attack, DAMAGE_PERCENT, might),
        burst=scaled(base.burst, DAMAGE_PERCENT, might),
        heal=scaled(base.heal, HEAL_PERCENT, vigour),
    )
