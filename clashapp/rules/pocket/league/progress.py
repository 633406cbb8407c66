"""What the League remembers: the hall of fame, and unfinished runs."""

from dataclasses import dataclass, field, replace

from clashapp.rules.checks import require_known, require_range
from clashapp.rules.documents import fits, from_data, to_data
from clashapp.rules.joining import preferred, union
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.party import LeagueCreature
from clashapp.rules.pocket.league.rows import HIGHEST_LEVEL
from clashapp.rules.pocket.league.run import LeagueRun, Phase, battle_at
from clashapp.rules.pocket.species import SQUAD_SIZE
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.salvage import RunData
from clashapp.rules.saved_runs import SavedRun, repair_with, require_unfinished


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

    def __post_init__(self) -> None:
        Trainer(team=self.starters)
        require_range("most_badges", self.most_badges, 0, len(CATALOGUES.newest.tiers))
        require_unfinished(self.runs)

    def note(self, run: LeagueRun, trainer: str) -> None:
        self.most_badges = max(self.most_badges, run.badges)
        if run.phase is Phase.WON:
            self.hall.append(
                HallEntry(trainer, [HallMember(c.id, c.level) for c in run.team], run.rounds)
            )

    def joined(self, other: "Progress") -> "Progress":
        return replace(
            self,
            starters=preferred(self.starters, other.starters, Trainer().team),
            most_badges=max(self.most_badges, other.most_badges),
            hall=union(self.hall, other.hall),
        )


def _rewind(run: RunData) -> None:
    """Goes back to before the stage's battle, with those of the squad that are known, rested."""
    match run.data:
        case {"battle": {"player": {"team": list(team)}}}:
            stored = [
                {key: c.get(key) for key in ("id", "level")} for c in team if isinstance(c, dict)
            ]
            known = [from_data(member, HallMember) for member in stored if fits(member, HallMember)]
            catalogue, seed = run.catalogue(CATALOGUES, "battle"), run.number("seed")
            require_range("stage", stage := run.number("stage"), 0, catalogue.last_stage)
            team = [
                LeagueCreature.fresh(catalogue, c.id, c.level)
                for c in known
                if c.id in catalogue.kinds
            ]
            battle = battle_at(catalogue, seed, stage, team)
            run.data = to_data(LeagueRun(seed, battle, stage, rounds=run.number("rounds")))


repair = repair_with(Progress, LeagueRun, _rewind)
