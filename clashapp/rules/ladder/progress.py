"""What Arcane Ladder remembers between starts: best scores, crowns and unfinished runs."""

from dataclasses import astuple, dataclass, field, replace
from typing import Any

from clashapp.rules.checks import require_range
from clashapp.rules.joining import by_key, union
from clashapp.rules.ladder.catalogue import CATALOGUES
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Phase
from clashapp.rules.salvage import RunData
from clashapp.rules.saved_runs import (
    SavedRun,
    list_the_run,
    repair_with,
    require_unfinished,
)

SCORES_KEPT = 8


@dataclass(frozen=True, slots=True)
class Score:
    points: int
    battle: int
    won: bool
    level: int = 0

    def __post_init__(self) -> None:
        require_range("level", self.level, 0, len(CATALOGUES.newest.twists))
        require_range("points", self.points, 0)
        require_range("battle", self.battle, 1, len(CATALOGUES.newest.enemies))


@dataclass(slots=True)
class Progress:
    scores: list[Score] = field(default_factory=list)
    runs: list[SavedRun[Run]] = field(default_factory=list)
    # The ladders below this level have been won, and this one is open.
    crowns: int = 0
    # The best score of each Daily Ladder that was finished, by its day.
    daily: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        require_range("crowns", self.crowns, 0, len(CATALOGUES.newest.twists) + 1)
        # A save of version 1 has its crowns only among its scores.
        self.crowns = max([self.crowns, *(score.level + 1 for score in self.scores if score.won)])
        require_range("scores", len(self.scores), 0, SCORES_KEPT)
        for points in self.daily.values():
            require_range("points", points, 0)
        require_unfinished(self.runs)

    def record(self, run: Run, day: str = "") -> int | None:
        """Enters a finished run, and gives its place from 0, or None if it is not among the best.

        Of equal scores, the earlier stays ahead.
        """
        if day:
            self.daily[day] = max(run.score, self.daily.get(day, 0))
        place = sum(score.points >= run.score for score in self.scores)
        won = run.phase is Phase.WON
        self.crowns = max(self.crowns, (run.level + 1) * won)
        self.scores.insert(place, Score(run.score, run.battle, won, run.level))
        del self.scores[SCORES_KEPT:]
        return place if place < SCORES_KEPT else None

    def joined(self, other: "Progress") -> "Progress":
        scores = sorted(union(self.scores, other.scores), key=astuple, reverse=True)
        return replace(
            self,
            scores=scores[:SCORES_KEPT],
            crowns=max(self.crowns, other.crowns),
            daily=by_key(self.daily, other.daily, max),
        )


def list_the_run_under_rules_2(stored: dict[str, Any]) -> dict[str, Any]:
    """Migrates version 3, whose run named rules 1 even on a higher ladder."""
    if isinstance(run := stored.get("unfinished"), dict):
        stored = stored | {"unfinished": run | {"rules": 2}}
    return list_the_run(stored)


def _fix(run: RunData) -> None:
    catalogue = run.catalogue(CATALOGUES)
    run.drop_unknown(catalogue.cards, "hand", "draw_pile", "discard_pile")
    run.drop_unknown(catalogue.upgrades, "upgrades")
    run.cap(run.number("max_hp"), "hp")
    require_range("battle", battle := run.number("battle"), 1, len(catalogue.enemies))
    run.cap(catalogue.enemies[battle - 1].hp, "enemy", "hp")


repair = repair_with(Progress, Run, _fix)
