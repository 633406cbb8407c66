"""What Pocket Clash remembers between starts: the trainer, the best wins and unfinished battles."""

from dataclasses import dataclass, field, replace

from clashapp.rules.checks import require_range
from clashapp.rules.pocket.encounter import Encounter
from clashapp.rules.pocket.rival import RIVALS
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.salvage import RunData
from clashapp.rules.saved_runs import SavedRun, repair_with, require_unfinished


@dataclass(slots=True)
class Progress:
    trainer: Trainer = field(default_factory=Trainer)
    wins: int = 0
    fewest_rounds: int = 0
    champion_wins: int = 0
    runs: list[SavedRun[Encounter]] = field(default_factory=list)

    def __post_init__(self) -> None:
        require_range("champion_wins", self.champion_wins, 0)
        require_range("wins", self.wins, 0)
        require_unfinished(self.runs)
        require_range("fewest_rounds", self.fewest_rounds, 0)

    def record_win(self, rounds: int, over_champion: bool) -> None:
        self.champion_wins += over_champion
        self.wins += 1
        self.fewest_rounds = min(rounds, self.fewest_rounds or rounds)

    def joined(self, other: "Progress") -> "Progress":
        return replace(
            self,
            wins=max(self.wins, other.wins),
            fewest_rounds=min(filter(None, [self.fewest_rounds, other.fewest_rounds]), default=0),
            champion_wins=max(self.champion_wins, other.champion_wins),
        )


def _fix(encounter: RunData) -> None:
    encounter.cap(len(RIVALS) - 1, "level")


repair = repair_with(Progress, Encounter, _fix)
