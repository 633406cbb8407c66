"""Shadow Clash's figures, and its guard. They are shares of a 390×844 portrait window."""

from dataclasses import dataclass, replace
from typing import Self

from clashapp.rules.fight.body import Body, Move, ticks
from clashapp.rules.fight.duel import Blow, Duel, Physics
from clashapp.rules.fight.events import Struck
from clashapp.rules.fight.inputs import GUARD, PUNCH

WIDE, HIGH = 390, 844
HEALTH = 100
EDGE = 0.12
SPEED = 0.42 * WIDE

PHYSICS = Physics(
    half_width=0.055 * WIDE,
    height=0.15 * HIGH,
    least_gap=0.09 * WIDE,
    jump_speed=0.95 * HIGH,
    gravity=2.6 * HIGH,
    start=0.29,
    least_view=(WIDE, 500),
)
RANGE = 0.235 * WIDE
STRIKE = Move(
    "punch",
    damage=12,
    startup=ticks(0.12),
    active=ticks(0.20) - ticks(0.12),
    length=ticks(0.28),
    cooldown=ticks(0.28) + ticks(0.15),
    stun=ticks(0.2),
    push=0.13 * WIDE,
    reach=RANGE - 2 * PHYSICS.half_width,
    high=PHYSICS.height,
)
GUARDED = replace(STRIKE, damage=5, stun=4, push=0.04 * WIDE)


@dataclass(slots=True)
class ShadowDuel(Duel):
    physics = PHYSICS

    @classmethod
    def start(cls, width: float = WIDE) -> Self:
        x = (0.5 - PHYSICS.start) * width
        return cls(width, [Body("ryuun", HEALTH, -x, 1), Body("vexa", HEALTH, x, -1)])

    @property
    def wall(self) -> float:
        return (0.5 - EDGE) * self.width

    def speed(self, body: Body) -> float:
        return SPEED

    def moves(self, body: Body) -> dict[int, Move]:
        return {PUNCH: STRIKE}

    def _guards(self, body: Body, bits: int) -> bool:
        if body.guarding and body.stun:
            return body.health > 0
        return bool(bits & GUARD) and body.y == 0 and body.can_start(STRIKE)

    def _aim(self, move: Move) -> float:
        return PHYSICS.height * 0.72

    def _land(self, blow: Blow) -> Struck:
        guarded = self.fighters[blow.seat].guarding
        return Duel._land(self, replace(blow, move=GUARDED) if guarded else blow)
