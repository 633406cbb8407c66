"""What the League's species and trainers consist of.

A trait's or a move's text is filled in from the fields of its row.
"""

from dataclasses import dataclass, replace
from functools import cache

from clashapp.rules.pocket.species import Species

PERCENT_A_LEVEL = 5
HIGHEST_LEVEL = 40
# Of Pocket Clash's figures. Harder hits keep nine battles short, and Heals are few.
DAMAGE_PERCENT, HEAL_PERCENT = 125, 220


@dataclass(frozen=True, slots=True)
class Ailment:
    """It passes after its rounds, or when the creature heals or leaves the field."""

    id: str
    name: str
    emoji: str
    text: str
    rounds: int
    # As a percentage of maximum HP, at the end of each round.
    harm: int = 0
    # How many percent less the creature deals.
    weakness: int = 0


@dataclass(frozen=True, slots=True)
class Trait:
    """Each number is a percentage: of damage, or of the creature's own maximum HP."""

    name: str
    text: str
    fury: int = 0
    counter: int = 0
    padding: int = 0
    regrowth: int = 0
    feast: int = 0
    thorns: int = 0
    retreat: int = 0
    pierces: bool = False


@dataclass(frozen=True, slots=True)
class Signature:
    """Each number is a percentage. `power` is that of a Strike's damage."""

    name: str
    text: str
    power: int
    goes_first: bool = False
    evades: bool = False
    inflicts: Ailment | None = None
    # The attacker heals by this share of the damage dealt.
    drain: int = 0
    # It takes this share of the target's HP, in place of its power and whatever the types.
    cut: int = 0
    # Shares of maximum HP: harm to each on the rival's bench, and healing for its own squad.
    splash: int = 0
    shower: int = 0


@dataclass(frozen=True, eq=False)
class Kind:
    species: Species
    trait: Trait
    signature: Signature

    @property
    def id(self) -> str:
        return self.species.id


@dataclass(frozen=True, slots=True)
class Leader:
    """A trainer. The id also names the portrait and the arena."""

    id: str
    name: str
    arena: str
    greeting: str
    # The id of the habit by which it chooses its moves.
    habit: str
    squad: tuple[str, ...]
    # Each stage draws a trainer of its own tier.
    tier: int
    # The background of the portrait, and the arena's sky and sunlight.
    tint: str
    sky: str
    sun: str


@cache
def grown(kind: Kind, level: int) -> Species:
    """A species' numbers at a level. Only its speed stays as it is."""
    base, growth = kind.species, 100 + PERCENT_A_LEVEL * (level - 1)

    def scaled(amount: int, percent: int = 100) -> int:
        return (amount * percent * growth + 5000) // 10_000

    return replace(
        base,
        hp=scaled(base.hp),
        attack=scaled(base.attack, DAMAGE_PERCENT),
        burst=scaled(base.burst, DAMAGE_PERCENT),
        heal=scaled(base.heal, HEAL_PERCENT),
    )
