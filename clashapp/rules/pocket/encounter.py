"""A battle against a computer rival, with all that it takes to carry on with it."""

from dataclasses import dataclass, field

from clashapp.rules.checks import require, require_range
from clashapp.rules.pocket.battle import MOVES, Battle, numbered_moves
from clashapp.rules.pocket.events import Event
from clashapp.rules.pocket.rival import RIVALS
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.replay import Command
from clashapp.rules.rng import Rng


@dataclass
class Encounter:
    battle: Battle
    mode: str = "solo"
    rival: str = RIVALS[0].name
    # The rival's place in `RIVALS`. 1 is the Champion.
    level: int = 0
    rival_rng: Rng = field(default_factory=lambda: Rng(0))

    def __post_init__(self) -> None:
        require(self.mode in ("solo", "challenge"), "unknown mode")
        require_range("level", self.level, 0, len(RIVALS) - 1)
        Trainer(self.rival)

    @property
    def is_over(self) -> bool:
        return self.battle.winner is not None

    def obey(self, command: Command) -> list[Event]:
        """Plays a round, given both sides' moves."""
        return self.battle.play_round(*numbered_moves(MOVES, command))
