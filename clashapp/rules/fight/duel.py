"""What every fight has, whatever its rules: two fighters, a stage, and rounds against a clock."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Self, TypeVar

from clashapp.rules.fight.body import Body, Projectile, ticks, values_of
from clashapp.rules.fight.content import FightCatalogue
from clashapp.rules.fight.events import Ended, Event, RoundBegan, RoundEnded

BUFFER_TICKS = ticks(0.1)
ROUND_TICKS, INTERMISSION_TICKS = ticks(60), ticks(2.2)
MATCH_LENGTHS = (1, 3)
# More than three full rounds with all their pauses.
LONGEST_FIGHT = ticks(300)
DEFAULT_WIDTH = 1280
# In slow motion, the fight moves once in this many ticks.
SLOWDOWN = 3


def better_of(player: int, enemy: int) -> str:
    return "draw" if player == enemy else "player" if player > enemy else "enemy"


@dataclass(frozen=True, slots=True)
class Physics:
    """Distances are pixels at the game's reference size, and times are seconds."""

    half_width: float
    height: float
    least_gap: float
    jump_speed: float
    gravity: float
    # Where the left fighter starts, as a share of the stage.
    start: float
    # A window shows at least this much of the rules' world.
    least_view: tuple[int, int]
    widest: int = 50_000

    def stage_width(self, window_width: float, window_height: float) -> int:
        width, height = self.least_view
        return min(self.widest, round(max(width, height * window_width / window_height)))


@dataclass(slots=True)
class Duel:
    physics: ClassVar[Physics]
    # False for a game that shows neither rounds nor a clock.
    has_rounds: ClassVar[bool] = True
    # The stage may still be resized for this many ticks after the start.
    settling: ClassVar[int] = 0

    catalogue: FightCatalogue
    width: int
    # The match is the best of this many. Each finished round has its winner in `results`.
    rounds: int
    stage: str
    fighters: Sequence[Body] = ()
    projectiles: Sequence[Projectile] = field(default_factory=list)
    results: list[str] = field(default_factory=list)
    winner: str | None = None
    age: int = 0
    ticks_left: int = ROUND_TICKS
    # The ticks left of each pause: before a round, after a hit, and between two rounds.
    countdown: int = 0
    hit_stop: int = 0
    intermission: int = 0

    @classmethod
    def start(
        cls,
        catalogue: FightCatalogue,
        first: str,
        second: str,
        width: int = DEFAULT_WIDTH,
        rounds: int = 1,
        stage: str = "",
    ) -> Self:
        """Without a `stage`, it is on the catalogue's first."""
        duel = cls(catalogue, width, rounds, stage or next(iter(catalogue.stages), ""))
        duel._place_fighters(first, second)
        return duel

    @property
    def wall(self) -> float:
        """How far from the middle a fighter's centre can go."""
        return self.width / 2 - self.physics.half_width - 12

    @property
    def is_live(self) -> bool:
        """Whether inputs and blows count."""
        return not (self.winner or self.intermission)

    @property
    def is_frozen(self) -> bool:
        """Whether the next tick leaves everything where it is."""
        return bool(self.hit_stop)

    @property
    def awaits_call(self) -> bool:
        """Whether the round is decided, and "K.O." or "Time!" has yet to be called."""
        return False

    @property
    def slow_phase(self) -> int:
        """In slow motion, from 1 just after a step to `SLOWDOWN` just before the next. Else 0."""
        return 0

    @property
    def leader(self) -> str:
        return better_of(*(body.health for body in self.fighters))

    @property
    def tally(self) -> tuple[int, int]:
        return self.results.count("player"), self.results.count("enemy")

    @property
    def round(self) -> int:
        """The one in play, or the one that has just ended."""
        return len(self.results) + (not (self.winner or self.intermission))

    def tick(self, inputs: tuple[int, int]) -> list[Event]:
        raise NotImplementedError

    def judge(self) -> list[Event]:
        """Ends the round if it is decided."""
        return [self._end_round()] if self.is_live and self._is_decided() else []

    def clone(self) -> Self:
        clone = type(self)(*values_of(self))
        clone.fighters = [body.clone() for body in self.fighters]
        clone.projectiles = [shot.clone() for shot in self.projectiles]
        clone.results = self.results.copy()
        return clone

    def resize(self, width: int) -> None:
        for body in self.fighters:
            body.x *= width / self.width
        self.width = width

    def move_to(self, body: Body, x: float, y: float) -> None:
        body.x, body.y = max(-self.wall, min(self.wall, x)), y

    def _place_fighters(self, first: str, second: str) -> None:
        """Puts both fighters where a round starts, unhurt."""
        raise NotImplementedError

    def _is_decided(self) -> bool:
        return self.ticks_left == 0 or not all(body.health for body in self.fighters)

    def _end_round(self) -> Event:
        self.results.append(self.leader)
        (wins, losses), rounds_left = self.tally, self.rounds - len(self.results)
        if rounds_left and abs(wins - losses) <= rounds_left:
            self.intermission = INTERMISSION_TICKS
            return RoundEnded(self.leader)
        self.winner = better_of(wins, losses)
        return Ended(self.winner)

    def _begin_round(self) -> Event:
        self._place_fighters(*(body.id for body in self.fighters))
        self.age = self.hit_stop = self.intermission = 0
        self.ticks_left = ROUND_TICKS
        return RoundBegan(self.round)

    def _second_fighters_side(self) -> int:
        """1 if the second fighter belongs to the right of the first, and otherwise -1."""
        first, second = self.fighters
        if first.x != second.x:
            return 1 if second.x > first.x else -1
        return first.facing if first.y <= second.y else -second.facing


D = TypeVar("D", bound=Duel)
