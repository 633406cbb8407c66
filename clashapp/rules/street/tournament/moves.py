"""What a move can be under tournament rules. Distances are pixels, and times are ticks."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from clashapp.rules.fight.body import Move


class Rank(IntEnum):
    """A move on the ground that has connected can be cancelled into one of a higher rank."""

    NORMAL = auto()
    SPECIAL = auto()
    SUPER = auto()


class Evades(Enum):
    """What passes through a fighter until the move's last active tick."""

    NOTHING = auto()
    AIR_ATTACKS = auto()
    PROJECTILES = auto()
    EVERYTHING = auto()


@dataclass(frozen=True, slots=True)
class Shot:
    radius: int
    speed: int
    height: int = 98


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack(Move):
    """`stun` and `block_stun` last from the tick of the blow. `dash` is pixels a tick."""

    cooldown: int = 0
    push: int
    reach: int = 0
    low: int = 0
    high: int = 0
    dash: int = 0
    name: str
    # The pose in which it is drawn, and the sound with which it starts.
    pose: str
    sound: str = "whoosh"
    rank: Rank = Rank.NORMAL
    block_stun: int = 0
    # The damage of each hit through a block.
    chip: int = 0
    hits: int = 1
    knocks_down: bool = False
    freeze: int = 0
    evades: Evades = Evades.NOTHING
    shot: Shot | None = None
    # It starts in the air, and ends on landing. A dive also falls this fast.
    aerial: bool = False
    dive: int = 0

    @property
    def recovery(self) -> int:
        """From its first active tick to its end."""
        return self.length - self.startup
