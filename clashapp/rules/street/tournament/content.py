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

    @property
    def recovery(self) -> int:
        """From its first active tick to its end."""
        return self.length - self.startup


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentCharacter(Character):
    speed: int
    back_speed: int
    # By their ids: punch, kick, uppercut, air_kick, throw, special, super, and perhaps dive.
    moves: Mapping[str, Attack]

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
