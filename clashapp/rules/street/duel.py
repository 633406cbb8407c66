"""Street Clash's round: its clock and its projectiles."""

from dataclasses import dataclass, field
from typing import Self

from clashapp.rules.fight.body import TICK, Body, Move, ticks
from clashapp.rules.fight.duel import Blow, Duel, Physics
from clashapp.rules.fight.events import Event, Struck
from clashapp.rules.fight.inputs import SPECIAL
from clashapp.rules.street.roster import FIGHTERS, Missile

PHYSICS = Physics(
    half_width=28,
    height=160,
    least_gap=62,
    jump_speed=920,
    gravity=2300,
    start=0.28,
    least_view=(560, 720),
)
ROUND_TICKS = ticks(60)
THROW_HEIGHT, THROW_REACH = 98, 52


@dataclass(slots=True)
class Projectile:
    seat: int
    missile: Missile
    direction: int
    x: float
    y: float
    age: int = 0


@dataclass(slots=True)
class StreetDuel(Duel):
    physics = PHYSICS

    ticks_left: int = ROUND_TICKS
    projectiles: list[Projectile] = field(default_factory=list)

    @classmethod
    def start(cls, player: str, enemy: str, width: float = 1280) -> Self:
        x = (0.5 - PHYSICS.start) * width
        seats = ((player, -x, 1), (enemy, x, -1))
        return cls(width, [Body(key, FIGHTERS[key].health, at, way) for key, at, way in seats])

    @property
    def wall(self) -> float:
        return self.width / 2 - PHYSICS.half_width - 12

    def speed(self, body: Body) -> float:
        return FIGHTERS[body.id].speed

    def moves(self, body: Body) -> dict[int, Move]:
        return FIGHTERS[body.id].moves

    def tick(self, inputs: tuple[int, int]) -> list[Event]:
        if self.winner:
            self.projectiles = []
        else:
            self.ticks_left -= 1
        return Duel.tick(self, inputs)

    def _is_decided(self) -> bool:
        return self.ticks_left == 0 or Duel._is_decided(self)

    def _blows(self) -> list[Blow]:
        for shot in self.projectiles:
            shot.x += shot.direction * shot.missile.speed * TICK
            shot.age += 1
        for seat, body in enumerate(self.fighters):
            missile, special = FIGHTERS[body.id].missile, self.moves(body)[SPECIAL]
            if missile and body.move == special and body.age == special.startup:
                x, y = body.x + body.facing * THROW_REACH, body.y + THROW_HEIGHT
                self.projectiles.append(Projectile(seat, missile, body.facing, x, y))
        flying = [shot for shot in self.projectiles if shot.age < shot.missile.life]
        self.projectiles = [shot for shot in flying if not self._touches(shot)]
        return Duel._blows(self) + [self._blow_of(shot) for shot in flying if self._touches(shot)]

    def _touches(self, shot: Projectile) -> bool:
        target, radius = self.fighters[1 - shot.seat], shot.missile.radius
        level = -radius <= shot.y - target.y <= PHYSICS.height + radius
        return level and abs(shot.x - target.x) <= PHYSICS.half_width + radius

    def _blow_of(self, shot: Projectile) -> Blow:
        move = self.moves(self.fighters[shot.seat])[SPECIAL]
        return Blow(1 - shot.seat, move, shot.direction, shot.y, melee=False)

    def _land(self, blow: Blow) -> Struck:
        target, missile = (
            self.fighters[blow.seat],
            FIGHTERS[self.fighters[1 - blow.seat].id].missile,
        )
        if missile and missile.freeze and not blow.melee and not target.frozen:
            target.frozen = missile.freeze + 1
        return Duel._land(self, blow)
