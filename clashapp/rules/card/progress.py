"""What Card Clash remembers between starts. The collection and the runs are read apart."""

from dataclasses import dataclass, field, replace
from typing import Any

from clashapp.rules.card.boons import BOONS
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.enemies import LAST_ROUND
from clashapp.rules.card.game import follow_deck
from clashapp.rules.card.hero import RECORDS_KEPT, Hero
from clashapp.rules.card.run import Run
from clashapp.rules.card.statuses import STATUSES
from clashapp.rules.checks import require
from clashapp.rules.documents import from_data
from clashapp.rules.joining import union
from clashapp.rules.rng import Rng
from clashapp.rules.salvage import RunData, Salvage
from clashapp.rules.saved_runs import SavedRun, list_the_run, repair_runs, require_unfinished

PILES = ("hand", "draw_pile", "discard_pile", "resting", "spent", "set_aside", "leaving")


@dataclass(slots=True)
class Owned:
    hero: Hero


@dataclass(slots=True)
class Progress:
    # None until the first command.
    game: Owned | None = None
    runs: list[SavedRun[Run]] = field(default_factory=list)

    def __post_init__(self) -> None:
        require(bool(self.game) or not self.runs, "a run needs a hero")
        require_unfinished(self.runs)

    def collection(self) -> Hero | None:
        """What cannot be joined with another's. None until it has been played with."""
        if not self.game:
            return None
        bare = replace(self.game.hero, pack_rng=Rng(0), records=[], best_round=1)
        return bare if self.runs or bare != Hero(Rng(0)) else None

    def joined(self, other: "Progress") -> "Progress":
        """This collection, with the records of both."""
        if not (self.game and other.game):
            return replace(self, game=self.game or other.game)
        own, theirs = self.game.hero, other.game.hero
        hero = replace(
            own,
            records=sorted(union(own.records, theirs.records), reverse=True)[:RECORDS_KEPT],
            best_round=max(own.best_round, theirs.best_round),
        )
        return replace(self, game=Owned(hero))


def note_best_round(stored: dict[str, Any]) -> dict[str, Any]:
    """Migrates version 1, whose records and run show which bosses were beaten."""
    match stored:
        case {"game": {"hero": {"records": list(records)} as hero, "run": run} as game}:
            reached = [each.get("round") for each in [*records, run] if isinstance(each, dict)]
            best = max([1, *(n for n in reached if type(n) is int and n <= LAST_ROUND)])
            return stored | {"game": game | {"hero": hero | {"best_round": best}}}
    return stored


def list_a_living_run(stored: dict[str, Any]) -> dict[str, Any]:
    """Migrates version 2. A lost run is dropped, as it has entered the records already."""
    match stored:
        case {"game": {"run": run, **owned}}:
            is_lost = isinstance(run, dict) and run.get("hp") == 0
            if isinstance(run, dict):
                run = {("enemy_block" if key == "shield" else key): run[key] for key in run}
            return list_the_run(stored | {"game": owned, "unfinished": None if is_lost else run})
    return stored


def repair(salvage: Salvage, stored: dict[str, Any]) -> Progress:
    progress = salvage.keep_what_fits(stored | {"game": None, "runs": []}, Progress())
    parts = from_data(stored.get("game"), dict[str, Any])
    progress.game = salvage.keep_what_fits(parts, Owned(Hero(Rng(0))), at=["game"])
    progress.runs = repair_runs(salvage, stored, Run, _fix)
    for run in progress.runs:
        follow_deck(progress.game.hero, run.state)
    return progress


def _fix(run: RunData) -> None:
    run.drop_unknown(CARDS, *PILES)
    run.drop_unknown({"hp", *STATUSES}, "enemy")
    run.drop_unknown(BOONS, "boons")
    run.cap(LAST_ROUND, "round")
