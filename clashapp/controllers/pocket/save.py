"""Pocket Clash's save file, and the line that the launcher shows of it."""

from dataclasses import dataclass, field

from clashapp.rules.checks import require_range
from clashapp.rules.pocket.trainer import Trainer
from clashapp.services.saves import SaveFormat


@dataclass(slots=True)
class Progress:
    trainer: Trainer = field(default_factory=Trainer)
    wins: int = 0
    fewest_rounds: int = 0

    def __post_init__(self) -> None:
        require_range("wins", self.wins, 0)
        require_range("fewest_rounds", self.fewest_rounds, 0)

    def record_win(self, rounds: int) -> None:
        self.wins += 1
        self.fewest_rounds = min(rounds, self.fewest_rounds or rounds)


FORMAT = SaveFormat("pocket", "Pocket Clash", version=1, kind=Progress, fresh=Progress)


def best_result(progress: Progress) -> str:
    return f"Won in {progress.fewest_rounds:,} rounds" if progress.wins else ""
