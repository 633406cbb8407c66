"""A fighter and a projectile under tournament rules, and their hit and hurt boxes."""

from dataclasses import dataclass
from typing import NamedTuple

from clashapp.rules.fight.body import FULL_METER, Body, Projectile
from clashapp.rules.fight.content import Rank
from clashapp.rules.street.duel import PHYSICS
from clashapp.rules.street.tournament.content import Attack, Evades, TournamentCharacter

HALF_WIDTH, HEIGHT = int(PHYSICS.half_width), int(PHYSICS.height)
# The last ticks of a knockdown, in which the fighter gets up.
RISING_TICKS = 14
# The ticks between two hits of one move.
HIT_INTERVAL = 5


class Box(NamedTuple):
    left: int
    right: int
    low: int
    high: int

    def meets(self, other: "Box") -> bool:
        return (
            self.left <= other.right
            and other.left <= self.right
            and self.low <= other.high
            and other.low <= self.high
        )


@dataclass(slots=True)
class TournamentBody(Body):
    """Speeds are pixels a tick."""

    character: TournamentCharacter
    x: int
    y: int = 0
    vx: int = 0
    vy: int = 0
    slide: int = 0
    move: Attack | None = None
    # -1, 0 or 1: the way that the stick is held.
    heading: int = 0
    # The hits that the move has made, and the age from which it can make another.
    hits: int = 0
    next_hit: int = 0
    # A combo can freeze only once.
    was_frozen: bool = False
    # It cannot be hit until `stun` has run out.
    knocked_down: bool = False
    # The opponent has grabbed it.
    held: bool = False
    # The ticks after a stun in which it cannot be thrown.
    throw_immunity: int = 0
    # Its move's armour has taken a blow.
    has_absorbed: bool = False
    air_jumps: int = 0
    holds_jump: bool = False

    @property
    def is_attacking(self) -> bool:
        """In the wind-up or the active ticks of a move, where a hit is a counter-hit."""
        return self.move is not None and self.age < self.move.startup + self.move.active

    @property
    def evades(self) -> Evades:
        if self.knocked_down or not self.health:
            return Evades.EVERYTHING
        if not (self.move and self.is_attacking):
            return Evades.NOTHING
        # A super evades only until just after its start-up.
        is_out = self.move.rank is Rank.SUPER and self.age > self.move.startup + 2
        return Evades.NOTHING if is_out else self.move.evades

    @property
    def hurt_box(self) -> Box:
        """A limb that has missed can be hit until it is drawn back."""
        move, front = self.move, HALF_WIDTH
        if move and move.rank is Rank.NORMAL and not move.aerial and self.age >= move.startup:
            front += move.reach // 2
        return self._box(-HALF_WIDTH, front, 0, HEIGHT)

    @property
    def hit_box(self) -> Box | None:
        move = self.move
        if move and move.reach and self.is_striking:
            return self._box(0, HALF_WIDTH + move.reach, move.low, move.high)
        return None

    @property
    def state(self) -> str:
        if self.knocked_down or not self.health:
            is_rising = self.health and not self.y and self.stun <= RISING_TICKS
            return "rise" if is_rising else "down"
        if self.frozen:
            return "frozen"
        if self.stun or self.held:
            return "block" if self.guarding else "hit"
        if self.move:
            return "attack"
        return "jump" if self.y else "walk" if self.vx else "idle"

    def gain(self, meter: int) -> None:
        self.meter = min(FULL_METER, self.meter + meter)

    def _box(self, back: int, front: int, low: int, high: int) -> Box:
        left, right = (back, front) if self.facing > 0 else (-front, -back)
        return Box(self.x + left, self.x + right, self.y + low, self.y + high)


@dataclass(slots=True)
class TournamentProjectile(Projectile):
    move: Attack
    x: int
    y: int
    # The hits that it has made or lost, and the ticks until it can make another.
    hits: int = 0
    rest: int = 0

    @property
    def box(self) -> Box:
        radius = self.shot.radius
        return Box(self.x - radius, self.x + radius, self.y - radius, self.y + radius)

    @property
    def step(self) -> int:
        return 0 if self.rest else self.shot.speed

    def spend_hit(self) -> None:
        self.hits, self.rest = self.hits + 1, HIT_INTERVAL
