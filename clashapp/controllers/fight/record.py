"""What a fighting game remembers, for the launcher."""

from dataclasses import dataclass, replace
from typing import Self

from clashapp.rules.checks import require_range
from clashapp.text import tr


@dataclass(slots=True)
class Record:
    wins: int = 0
    most_health_left: int = 0

    def __post_init__(self) -> None:
        require_range("wins", self.wins, 0)
        require_range("most_health_left", self.most_health_left, 0)

    def add_win(self, health: int) -> None:
        self.wins += 1
        self.most_health_left = max(self.most_health_left, health)

    def joined(self, other: Self) -> Self:
        health = max(self.most_health_left, other.most_health_left)
        return replace(self, wins=max(self.wins, other.wins), most_health_left=health)


def summary(record: Record) -> str:
    return " · ".join([tr("{n} wins", "", record.wins), best_result(record)]) if record.wins else ""


def best_result(record: Record) -> str:
    return tr("Won with {health} health", health=record.most_health_left) if record.wins else ""
