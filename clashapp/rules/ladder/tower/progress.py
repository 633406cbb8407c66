"""What the Tower remembers between starts: its records, and unfinished climbs."""

from dataclasses import dataclass, field, replace

from clashapp.rules.checks import require_range
from clashapp.rules.joining import by_key
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.floors import FLOORS
from clashapp.rules.ladder.tower.state import Phase
from clashapp.rules.salvage import RunData
from clashapp.rules.saved_runs import SavedRun, repair_with, require_unfinished


@dataclass(slots=True)
class Progress:
    best_score: int = 0
    best_floor: int = 0
    climbs: int = 0
    wins: int = 0
    # The best score of each week whose Tower was finished, by that week.
    weekly: dict[str, int] = field(default_factory=dict)
    runs: list[SavedRun[Climb]] = field(default_factory=list)

    def __post_init__(self) -> None:
        require_range("best_floor", self.best_floor, 0, FLOORS)
        for name in ("best_score", "climbs", "wins"):
            require_range(name, getattr(self, name), 0)
        for points in self.weekly.values():
            require_range("points", points, 0)
        require_unfinished(self.runs)

    def record(self, climb: Climb, week: str) -> bool:
        """Enters a finished climb, and says whether it is the best yet."""
        is_best = climb.score > self.best_score
        self.best_score = max(self.best_score, climb.score)
        self.best_floor = max(self.best_floor, climb.floor)
        self.climbs += 1
        self.wins += climb.phase is Phase.WON
        if week:
            self.weekly[week] = max(climb.score, self.weekly.get(week, 0))
        return is_best

    def joined(self, other: "Progress") -> "Progress":
        return replace(
            self,
            best_score=max(self.best_score, other.best_score),
            best_floor=max(self.best_floor, other.best_floor),
            climbs=max(self.climbs, other.climbs),
            wins=max(self.wins, other.wins),
            weekly=by_key(self.weekly, other.weekly, max),
        )


def _fix(climb: RunData) -> None:
    catalogue = climb.catalogue(CATALOGUES)
    piles = "hand", "draw_pile", "discard_pile", "played_pile"
    climb.drop_unknown(catalogue.cards, "deck", *piles, "powers", "offers")
    climb.drop_unknown(catalogue.relics, "relics", "relic_offers")
    climb.cap(climb.number("max_hp"), "hp")


repair = repair_with(Progress, Climb, _fix)
