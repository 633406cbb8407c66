"""What the League remembers: the hall of fame, what is unlocked, and unfinished runs."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace

from clashapp.rules.checks import require_known, require_range
from clashapp.rules.documents import fits, from_data, to_data
from clashapp.rules.joining import by_key, preferred, union
from clashapp.rules.pocket.league import scoring
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.contents import LeagueCatalogue
from clashapp.rules.pocket.league.creature import LeagueCreature
from clashapp.rules.pocket.league.rows import HIGHEST_LEVEL
from clashapp.rules.pocket.league.run import LeagueRun, Phase
from clashapp.rules.pocket.species import SQUAD_SIZE
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.salvage import RunData
from clashapp.rules.saved_runs import SavedRun, repair_with, require_unfinished


class LeagueTrainer(Trainer):
    @staticmethod
    def roster() -> Collection[str]:
        return CATALOGUES.newest.families


@dataclass(frozen=True, slots=True)
class HallMember:
    id: str
    level: int

    def __post_init__(self) -> None:
        require_known("species", [self.id], CATALOGUES.newest.kinds)
        require_range("level", self.level, 1, HIGHEST_LEVEL)


@dataclass(frozen=True, slots=True)
class HallEntry:
    trainer: str
    team: list[HallMember]
    rounds: int
    tier: int = 0
    # Whether the history has its run. That began after the first titles were won.
    is_in_history: bool = False

    def __post_init__(self) -> None:
        Trainer(self.trainer)
        require_range("team size", len(self.team), 1, SQUAD_SIZE)
        require_range("rounds", self.rounds, 0, 1_000_000)


@dataclass(slots=True)
class Progress:
    starters: list[str] = field(default_factory=lambda: Trainer().team)
    most_badges: int = 0
    # Every squad that ever won, the earliest first.
    hall: list[HallEntry] = field(default_factory=list)
    runs: list[SavedRun[LeagueRun]] = field(default_factory=list)
    # The choice for the next run.
    tier: int = 0
    # The families that have joined a squad on the road.
    recruited: list[str] = field(default_factory=list)
    # The best score of each day whose League was finished, by that day.
    daily: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        catalogue = CATALOGUES.newest
        LeagueTrainer(team=self.starters)
        require_range("most_badges", self.most_badges, 0, len(catalogue.stages))
        require_range("tier", self.tier, 0, len(catalogue.tiers) - 1)
        require_known("species", self.recruited, catalogue.families)
        for points in self.daily.values():
            require_range("points", points, 0)
        require_unfinished(self.runs)

    @property
    def roster(self) -> list[str]:
        """The species that a run can start with."""
        catalogue = CATALOGUES.newest
        famed = (catalogue.kinds[each.id].family for entry in self.hall for each in entry.team)
        known = {*Trainer.roster(), *self.recruited, *famed}
        return [family for family in catalogue.families if family in known]

    @property
    def open_tier(self) -> int:
        """The lowest that has not been won. So a win on a friend's higher one opens none."""
        won, highest = {entry.tier for entry in self.hall}, len(CATALOGUES.newest.tiers) - 1
        return next((tier for tier in range(highest) if tier not in won), highest)

    def note(self, run: LeagueRun, trainer: str, day: str) -> None:
        self.most_badges = max(self.most_badges, run.badges)
        self.recruited = sorted({*self.recruited, *run.recruited})
        if run.is_over and day:
            self.daily[day] = max(scoring.score(run), self.daily.get(day, 0))
        if run.phase is Phase.WON:
            team = [HallMember(each.id, each.level) for each in run.team]
            self.hall.append(HallEntry(trainer, team, run.rounds, run.tier, is_in_history=True))

    def joined(self, other: "Progress") -> "Progress":
        return replace(
            self,
            starters=preferred(self.starters, other.starters, Trainer().team),
            most_badges=max(self.most_badges, other.most_badges),
            hall=union(self.hall, other.hall),
            tier=max(self.tier, other.tier),
            recruited=sorted({*self.recruited, *other.recruited}),
            daily=by_key(self.daily, other.daily, max),
        )


def _rewind(run: RunData) -> None:
    """Goes back to before the stage's battle, with all of the squad that is known, rested."""
    match run.data:
        case {"battle": {"player": {"team": list(team)}}}:
            catalogue = run.catalogue(CATALOGUES, "battle")
            require_range("stage", run.number("stage"), 0, catalogue.last_stage)
            known = [each for stored in team if (each := _what_fits(catalogue, stored))]
            kept = {key: run.number(key) for key in ("stage", "rounds")}
            plain = LeagueRun.before_battle(catalogue, run.number("seed"), known, **kept)
            stored, run.data = run.data, to_data(plain)
            for key in ("tier", "way", "coins", "heals", "survivors", "recruited"):
                if key in stored and fits(tried := run.data | {key: stored[key]}, LeagueRun):
                    run.data = tried
            (rewound := from_data(run.data, LeagueRun)).set_battle(known)
            run.data = to_data(rewound)


def _what_fits(catalogue: LeagueCatalogue, stored: object) -> LeagueCreature | None:
    if not isinstance(stored, dict):
        return None
    member = {key: stored.get(key) for key in ("id", "level")}
    if not (fits(member, HallMember) and member["id"] in catalogue.kinds):
        return None
    known = from_data(member, HallMember)
    creature = LeagueCreature.fresh(catalogue, known.id, known.level)
    for key in {"moves", "item", "vigour", "might"} & stored.keys():
        with suppress(ValueError):
            tried = from_data(to_data(creature) | {key: stored[key]}, LeagueCreature)
            tried.look_up(catalogue)
            creature = tried
    return creature.renewed(wounds=0)


repair = repair_with(Progress, LeagueRun, _rewind)
