"""The score. A longer fight never earns more."""

from typing import NamedTuple

from clashapp.rules.ladder.tower.rows import Rank


class Scale(NamedTuple):
    floor: int
    # For each HP that is left when a boss falls.
    hp: int
    # For each turn that a fight is shorter than its par.
    turn: int
    par: dict[Rank, int]
    fight: dict[Rank, int]
    # For a fight within par that costs no HP.
    unhurt: int = 0
    summit: int = 0
    # A share of all other points, for each ascension.
    ascension_percent: int = 0

    def for_speed(self, rank: Rank, turns: int) -> int:
        return self.turn * max(0, self.par[rank] - turns)

    def for_fight(self, rank: Rank, turns: int, hp_lost: int) -> int:
        return self.fight[rank] + self.unhurt * (not hp_lost and turns <= self.par[rank])


# In version 1, all the points for health and speed together are worth less than one floor.
FIRST = Scale(1000, 2, 3, dict.fromkeys(Rank, 11), dict.fromkeys(Rank, 0))
SCALE = Scale(
    floor=150,
    hp=15,
    turn=100,
    par={Rank.COMMON: 5, Rank.ELITE: 7, Rank.BOSS: 10},
    fight={Rank.COMMON: 300, Rank.ELITE: 900, Rank.BOSS: 1200},
    unhurt=200,
    summit=2000,
    ascension_percent=10,
)
