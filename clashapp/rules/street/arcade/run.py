"""One run through Arcade: who comes next, what a win is worth, and what a loss costs."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, field, replace
from enum import IntEnum
from itertools import cycle, islice
from typing import NamedTuple

from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.fight.body import TICKS_A_SECOND, ticks
from clashapp.rules.fight.duel import DEFAULT_WIDTH, Duel
from clashapp.rules.joining import by_key
from clashapp.rules.replay import Command
from clashapp.rules.rng import MASK, Rng
from clashapp.rules.salvage import RunData
from clashapp.rules.saved_runs import SavedRun, repair_with, require_unfinished
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.tournament.content import TournamentCatalogue
from clashapp.rules.street.tournament.cpu import Skill
from clashapp.rules.street.tournament.duel import TournamentDuel
from clashapp.rules.street.tournament.players import EXPERT, HARD, NORMAL, cpu_of

# The CPU's skill in each fight.
SKILLS = (
    Skill(ticks(0.4), guard=20, punish=20, anti_air=5, cancel=0, breaks=0, idles=60),
    Skill(
        ticks(0.33), guard=40, punish=35, anti_air=15, cancel=15, breaks=10, idles=45, patience=300
    ),
    NORMAL,
    Skill(
        ticks(0.25), guard=70, punish=70, anti_air=45, cancel=50, breaks=30, idles=20, patience=120
    ),
    HARD,
    Skill(
        ticks(0.22), guard=85, punish=85, anti_air=65, cancel=80, breaks=45, idles=8, patience=70
    ),
)
FIGHTS, ROUNDS, CONTINUES = len(SKILLS), 3, 3
# A run's first fight has the skill at its difficulty's place here, and each later one the next.
STEPS_UP = (0, 2, 4)
HARDER_SKILLS = (
    *SKILLS,
    Skill(ticks(0.2), guard=92, punish=92, anti_air=75, cancel=90, breaks=55, idles=4, patience=60),
    *[EXPERT] * 3,
)
# How many percent more each difficulty scores than the one below.
DIFFICULTY_PERCENT = 50
WIN_POINTS, HEALTH_POINTS, SECOND_POINTS, SWEEP_POINTS = 1000, 20, 25, 1000
CONTINUE_PERCENT = 25


class Step(IntEnum):
    """The first number of a command."""

    WIN = 0
    LOSE = 1
    DRAW = 2
    CONTINUE = 3


class Bonus(NamedTuple):
    """What one win scores. Health and time are those left in its last round."""

    win: int
    health: int
    time: int
    sweep: int


@dataclass(frozen=True, slots=True)
class FightWon:
    points: int


@dataclass(frozen=True, slots=True)
class FightLost:
    pass


def bonus_of(duel: Duel, fight: int, level: int = 0) -> Bonus:
    body = duel.fighters[0]
    plain = (
        WIN_POINTS * (fight + 1),
        HEALTH_POINTS * (100 * body.health // body.character.health),
        SECOND_POINTS * (duel.ticks_left // TICKS_A_SECOND),
        SWEEP_POINTS * ("enemy" not in duel.results),
    )
    return Bonus(*(points * (100 + DIFFICULTY_PERCENT * level) // 100 for points in plain))


@dataclass(slots=True)
class Run:
    fighter: str
    seed: int
    # The fights that have been won.
    fight: int = 0
    score: int = 0
    continues: int = CONTINUES
    # The last fight was lost, and the player has yet to continue or give up.
    is_down: bool = False
    rules: int = 1
    # The points that continues have cost.
    paid: int = 0
    # The next fight has been fought before, and was lost or drawn.
    has_tried: bool = False
    # The difficulty.
    level: int = 0

    def __post_init__(self) -> None:
        require_known("fighter", [self.fighter], self.catalogue.playable)
        require_range("seed", self.seed, 0, MASK)
        require_range("fight", self.fight, 0, FIGHTS)
        require_range("score", self.score, 0, 10**6)
        require_range("level", self.level, 0, len(STEPS_UP) - 1)
        require_range("continues", self.continues, 0, CONTINUES)

    @property
    def catalogue(self) -> TournamentCatalogue:
        return CATALOGUES[self.rules]

    @property
    def is_cleared(self) -> bool:
        return self.fight == FIGHTS

    @property
    def is_over(self) -> bool:
        return self.is_cleared or (self.is_down and not self.continues)

    @property
    def continue_cost(self) -> int:
        return self.score * CONTINUE_PERCENT // 100

    @property
    def rivals(self) -> list[str]:
        """Each of the other fighters once, with the boss last."""
        boss = self.catalogue.boss
        others = [key for key in self.catalogue.playable if key not in (self.fighter, boss)]
        order = Rng.seeded(self.seed, "rivals").shuffled(others)
        if self.rules == 1:  # It had too few fighters.
            return [*islice(cycle(order), FIGHTS - 2), self.fighter, boss]
        return order[:FIGHTS] if self.fighter == boss else [*order[: FIGHTS - 1], boss]

    def next_duel(self, width: int = DEFAULT_WIDTH) -> TournamentDuel:
        fight = min(self.fight, FIGHTS - 1)
        rival, stage = self.rivals[fight], self.catalogue.arcade_stages[fight]
        return TournamentDuel.start(self.catalogue, self.fighter, rival, width, ROUNDS, stage)

    def next_rival(self) -> Callable[[TournamentDuel], int]:
        rng = Rng.seeded(self.seed, f"fight {self.fight} {self.continues}")
        skill = HARDER_SKILLS[STEPS_UP[self.level] + self.fight]
        return cpu_of(replace(skill, patience=0) if self.rules == 1 else skill)(1, rng)

    def command_for(self, duel: Duel) -> Command:
        """The result of the run's next fight."""
        if duel.winner == "player":
            return [Step.WIN, sum(bonus_of(duel, self.fight, self.level))]
        return [Step.LOSE if duel.winner == "enemy" else Step.DRAW]

    def obey(self, command: Command) -> list[FightWon | FightLost]:
        """A draw changes nothing, so that fight is fought again."""
        match command:
            case [Step.WIN, points]:
                self.score, self.fight = self.score + points, self.fight + 1
            case [Step.CONTINUE]:
                require(self.is_down and self.continues > 0, "there is no continue to use")
                self.continues -= 1
                self.paid += self.continue_cost
                self.score -= self.continue_cost
        self.is_down, self.has_tried = command[0] == Step.LOSE, command[0] != Step.WIN
        if self.has_tried:
            return [FightLost()] if self.is_down else []
        return [FightWon(command[1])]


@dataclass(slots=True)
class Best:
    score: int = 0
    fights: int = 0
    clears: int = 0

    def __post_init__(self) -> None:
        require_range("score", self.score, 0)
        require_range("fights", self.fights, 0, FIGHTS)
        require_range("clears", self.clears, 0)

    def joined(self, other: "Best") -> "Best":
        return Best(*map(max, astuple(self), astuple(other)))


@dataclass(slots=True)
class Progress:
    # By fighter.
    records: dict[str, Best] = field(default_factory=dict)
    runs: list[SavedRun[Run]] = field(default_factory=list)

    def __post_init__(self) -> None:
        require_known("fighter", self.records, CATALOGUES.newest.playable)
        require_unfinished(self.runs)

    def note(self, run: Run) -> None:
        if not (run.fight or run.is_down):
            return
        best = self.records.setdefault(run.fighter, Best())
        best.score, best.fights = max(best.score, run.score), max(best.fights, run.fight)
        best.clears += run.is_cleared

    def joined(self, other: "Progress") -> "Progress":
        return replace(self, records=by_key(self.records, other.records, Best.joined))


def _fix(run: RunData) -> None:
    run.cap(CONTINUES, "continues")


repair = repair_with(Progress, Run, _fix)
