"""What moves in a fight. `x` counts from the stage's middle, so a mirrored fight is exact."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache
from operator import attrgetter
from typing import Any, Self

from clashapp.rules.fight.content import Character, Move, Shot

TICKS_A_SECOND = 60
TICK = 1 / TICKS_A_SECOND
FULL_METER = 100


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_A_SECOND)


def values_of(state: Any) -> tuple[Any, ...]:
    """A dataclass's fields. A copy made from them is many times quicker than `copy`."""
    values: tuple[Any, ...] = _reader(state.__class__)(state)
    return values


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    return attrgetter(*(each.name for each in fields(kind)))


@dataclass(slots=True)
class Body:
    character: Character
    health: int
    x: float
    facing: int
    y: float = 0
    vx: float = 0
    vy: float = 0
    # The knock-back that is still to be travelled.
    slide: float = 0
    move: Move | None = None
    age: int = 0
    connected: bool = False
    guarding: bool = False
    stun: int = 0
    frozen: int = 0
    cooldowns: dict[str, int] = field(default_factory=dict)
    # The input buffer: attack bits pressed a moment too early, and the ticks that they still last.
    buffered: int = 0
    buffer_ticks: int = 0
    # Its input in the last tick, with RIGHT for forward.
    pressed: int = 0
    # Under tournament rules: the super meter, and the hits and damage of the combo being taken.
    meter: int = 0
    combo: int = 0
    combo_damage: int = 0

    @property
    def id(self) -> str:
        return self.character.id

    @property
    def is_free(self) -> bool:
        return not (self.move or self.stun or self.frozen) and self.health > 0

    @property
    def is_striking(self) -> bool:
        return self.move is not None and 0 <= self.age - self.move.startup < self.move.active

    def clone(self) -> Self:
        """`cooldowns` is replaced and never changed, so clones share it."""
        return type(self)(*values_of(self))

    def can_start(self, move: Move) -> bool:
        return self.is_free and not self.cooldowns.get(move.id)

    @property
    def state(self) -> str:
        if self.health == 0:
            return "down"
        if self.frozen:
            return "frozen"
        if self.guarding:
            return "block"
        if self.stun:
            return "hit"
        if self.move:
            return "attack"
        return "jump" if self.y > 0 else "walk" if abs(self.vx) > 20 else "idle"


@dataclass(slots=True)
class Projectile:
    seat: int
    move: Move
    shot: Shot
    direction: int
    x: float
    y: float
    age: int = 0

    @property
    def step(self) -> float:
        """How far it flies in a tick."""
        return self.shot.speed * TICK

    def clone(self) -> Self:
        return type(self)(*values_of(self))
