"""What the Tower remembers between starts: its records, and unfinished climbs."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from clashapp.rules.checks import require_known, require_range
from clashapp.rules.joining import by_key
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.state import FIRST_HERO, Phase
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
    # The choice for the next climb.
    hero: str = FIRST_HERO
    ascension: int = 0
    # By hero, the number of ascensions that have been won, from 0 up.
    summits: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        require_range("best_floor", self.best_floor, 0, CATALOGUES.newest.floors)
        require_known("hero", [self.hero, *self.summits], CATALOGUES.newest.heroes)
        for name in ("best_score", "climbs", "wins", "ascension"):
            require_range(name, getattr(self, name), 0)
        for points in [*self.weekly.values(), *self.summits.values()]:
            require_range("points", points, 0)
        require_unfinished(self.runs)

    def open_ascension(self, hero: str) -> int:
        return min(self.summits.get(hero, 0), len(CATALOGUES.newest.ascensions))

    def record(self, climb: Climb, week: str) -> None:
        """Enters a finished climb. A win on a friend's higher ascension opens none."""
        is_next = climb.ascension == self.summits.get(climb.hero, 0)
        if climb.phase is Phase.WON and is_next and not climb.catalogue.is_first:
            self.summits[climb.hero] = climb.ascension + 1
        self.best_score = max(self.best_score, climb.score)
        self.best_floor = max(self.best_floor, climb.floor)
        self.climbs += 1
        self.wins += climb.phase is Phase.WON
        if week:
            self.weekly[week] = max(climb.score, self.weekly.get(week, 0))

    def joined(self, other: "Progress") -> "Progress":
        return replace(
            self,
            best_score=max(self.best_score, other.best_score),
            best_floor=max(self.best_floor, other.best_floor),
            climbs=max(self.climbs, other.climbs),
            wins=max(self.wins, other.wins),
            hero=max(self.hero, other.hero, key=lambda hero: (hero != FIRST_HERO, hero)),
            ascension=max(self.ascension, other.ascension),
            summits=by_key(self.summits, other.summits, max),
            weekly=by_key(self.weekly, other.weekly, max),
        )


def group_the_enemy(stored: dict[str, Any]) -> dict[str, Any]:
    """Migrates version 2, whose runs kept their one enemy's block and rise beside it."""
    stored = deepcopy(stored)
    for run in stored["runs"] if isinstance(stored.get("runs"), list) else []:
        match run:
            case {"state": {"enemy": dict(enemy)} as state}:
                enemy["block"] = state.pop("enemy_block", 0)
                enemy["risen"] = state.pop("enemy_risen", False)
    return stored


def _fix(climb: RunData) -> None:
    catalogue = climb.catalogue(CATALOGUES)
    piles = "hand", "draw_pile", "discard_pile", "played_pile", "spent_pile"
    climb.drop_unknown(catalogue.cards, "deck", *piles, "powers", "offers")
    climb.drop_unknown(catalogue.relics, "relics", "relic_offers")
    climb.drop_unknown(catalogue.potions, "potions")
    climb.cap(climb.number("max_hp"), "hp")


repair = repair_with(Progress, Climb, _fix)
