"""One line of a leaderboard."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class RankRow:
    rank: int
    name: str
    detail: str
    figure: float
    mine: bool
