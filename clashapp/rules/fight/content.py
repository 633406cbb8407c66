"""The rows of a fighting game's catalogue. Distances are pixels, and times are ticks.

Speeds are pixels a second under the classic rules, and pixels a tick under tournament rules.
"""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import IntEnum, auto
from typing import Self

from clashapp.rules.catalogue import Catalogue
from clashapp.rules.rng import Rng


class Rank(IntEnum):
    """Under tournament rules, a move that has hit can be cancelled into one of a higher rank."""

    NORMAL = auto()
    SPECIAL = auto()
    SUPER = auto()


@dataclass(frozen=True, slots=True)
class Shot:
    """The projectile that a move fires."""

    radius: int
    speed: int
    height: int = 98
    # How long it lasts. Under tournament rules, one without a life flies to the wall.
    life: int = 0
    # For a trap: how much further ahead it appears, and how long it takes to arm.
    lead: int = 0
    fuse: int = 0
    # The name of its drawing, if it is no glowing ball.
    look: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Move:
    """It can hit while `startup` <= its age < `startup + active`."""

    id: str
    _: KW_ONLY
    damage: int
    startup: int
    active: int
    length: int
    stun: int
    push: float
    cooldown: int = 0
    # The hit box: how far it reaches from the body's edge, and its bottom and top.
    reach: float = 0
    low: float = 0
    high: float = 0
    dash: float = 0
    shot: Shot | None = None
    freeze: int = 0
    rank: Rank = Rank.NORMAL
    name: str = field(compare=False)
    # A key of `attacks` in qml/Fight/skeleton.mjs.
    pose: str = field(compare=False)
    sound: str = field(default="whoosh", compare=False)


@dataclass(frozen=True, slots=True)
class Character:
    id: str
    name: str = field(compare=False)
    _: KW_ONLY
    health: int
    speed: float
    moves: Mapping[str, Move]
    is_playable: bool = True
    text: str = field(default="", compare=False)

    @property
    def pixels_a_second(self) -> float:
        return self.speed


@dataclass(frozen=True, slots=True)
class Stage:
    """It changes only the look of a fight."""

    id: str
    name: str = field(compare=False)


@dataclass(frozen=True, eq=False)
class FightCatalogue(Catalogue):
    fighters: Mapping[str, Character]
    stages: Mapping[str, Stage]
    most_rounds: int = 3
    # Up to this version, all of a match's random choices come from one generator.
    shares_rng_until: int = 1

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    @property
    def playable(self) -> list[str]:
        return [key for key, fighter in self.fighters.items() if fighter.is_playable]

    @property
    def has_choice_of_stage(self) -> bool:
        return len(self.stages) > 1

    def generators(self, rng: Rng, *purposes: str) -> list[Rng]:
        """One for each purpose, so that a longer table does not shift the other choices."""
        is_shared = self.version <= self.shares_rng_until
        return [rng if is_shared else Rng.seeded(rng.state, purpose) for purpose in purposes]

    def pick_rival(self, player: str, rng: Rng) -> str:
        return rng.pick([key for key in self.playable if key != player])

    def pick_stage(self, rng: Rng) -> str:
        stages = list(self.stages)
        return rng.pick(stages) if self.has_choice_of_stage else stages[0]
