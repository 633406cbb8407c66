"""What tournament rules add to the rows of a catalogue. They count in whole numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from clashapp.rules.fight.body import TICKS_A_SECOND
from clashapp.rules.fight.content import Character, FightCatalogue, Move


class Evades(Enum):
    """What passes through a fighter until the move's last active tick."""

    NOTHING = auto()
    AIR_ATTACKS = auto()
    PROJECTILES = auto()
    EVERYTHING = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack(Move):
    """`stun` and `block_stun` last from the tick of the blow."""

    push: int
    reach: int = 0
    low: int = 0
    high: int = 0
    dash: int = 0
    block_stun: int = 0
    # The damage of each hit through a block.
    chip: int = 0
    hits: int = 1
    knocks_down: bool = False
    evades: Evades = Evades.NOTHING
    # It starts in the air, and ends on landing. A dive also falls this fast.
    aerial: bool = False
    dive: int = 0
    # It leaves the ground at this speed, and goes on through the air.
    rise: int = 0
    # A command grab: a throw that cannot be broken, and that also catches a fighter in a combo.
    grabs: bool = False
    # One blow does not interrupt it.
    has_armour: bool = False
    # A blow that meets its active ticks does nothing, and the move hits back.
    parries: bool = False
    # At this age, it appears behind the opponent.
    warps: int = 0
    # For the CPU: the distances at which it tries the move out of the blue, and how often in 100.
    spacing: range = field(default=range(0), compare=False)
    zeal: int = field(default=0, compare=False)

    @property
    def is_throw(self) -> bool:
        return self.grabs or self.id == "throw"

    @property
    def recovery(self) -> int:
        """From its first active tick to its end."""
        return self.length - self.startup


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentCharacter(Character):
    speed: int
    back_speed: int
    # By their ids: punch, kick, uppercut, air_kick, throw, special, super, and perhaps special2 and
    # dive.
    moves: Mapping[str, Attack]
    air_jumps: int = 0
    # For Arcade: what it says as a rival, and its story's end as the champion.
    taunt: str = field(default="", compare=False)
    ending: str = field(default="", compare=False)

    @property
    def pixels_a_second(self) -> float:
        return self.speed * TICKS_A_SECOND


@dataclass(frozen=True, eq=False, kw_only=True)
class TournamentCatalogue(FightCatalogue):
    fighters: Mapping[str, TournamentCharacter]
    # The rival in Arcade's last fight, and the stage of each of its fights.
    boss: str
    arcade_stages: tuple[str, ...]
    training_stage: str = field(compare=False)
