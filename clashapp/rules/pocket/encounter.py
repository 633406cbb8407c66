"""A battle against a computer rival, with all that it takes to carry on with it."""

from dataclasses import dataclass, field

from clashapp.rules.checks import require, require_range
from clashapp.rules.luck import Luck
from clashapp.rules.pocket.battle import Battle
from clashapp.rules.pocket.rival import RIVALS
from clashapp.rules.pocket.trainer import Trainer


@dataclass
class Encounter:
    battle: Battle
    mode: str = "solo"
    rival: str = RIVALS[0].name
    # 1 is the Champion.
    level: int = 0
    rival_luck: Luck = field(default_factory=lambda: Luck(0))

    def __post_init__(self) -> None:
        require(self.mode in ("solo", "challenge"), "unknown mode")
        require_range("level", self.level, 0, len(RIVALS) - 1)
        Trainer(self.rival)

    @property
    def is_over(self) -> bool:
        return self.battle.winner is not None
