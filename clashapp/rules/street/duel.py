"""A Street Clash match by the classic rules: no guard, and projectiles that pass each other."""

from dataclasses import dataclass, field

from clashapp.rules.fight.body import TICK, Projectile
from clashapp.rules.fight.classic import Blow, ClassicDuel
from clashapp.rules.fight.duel import Physics
from clashapp.rules.fight.events import Event, Struck

PHYSICS = Physics(
    half_width=28,
    height=160,
    least_gap=62,
    jump_speed=920,
    gravity=2300,
    start=0.28,
    least_view=(560, 720),
)
# How far in front of a fighter's centre a projectile appears.
SHOT_OFFSET = 52


@dataclass(slots=True)
class StreetDuel(ClassicDuel):
    physics = PHYSICS

    projectiles: list[Projectile] = field(default_factory=list)

    def tick(self, inputs: tuple[int, int]) -> list[Event]:
        if self.intermission == 1 and not self.winner:
            return [self._begin_round()]
        if self.is_live:
            self.ticks_left -= 1
        else:
            self.projectiles, self.intermission = [], max(0, self.intermission - 1)
        return ClassicDuel.tick(self, inputs)

    def _blows(self) -> list[Blow]:
        for each in self.projectiles:
            each.x += each.direction * each.shot.speed * TICK
            each.age += 1
        for seat, body in enumerate(self.fighters):
            if (move := body.move) and move.shot and body.age == move.startup:
                x, y = body.x + body.facing * SHOT_OFFSET, body.y + move.shot.height
                self.projectiles.append(Projectile(seat, move, move.shot, body.facing, x, y))
        flying = [each for each in self.projectiles if each.age < each.shot.life]
        self.projectiles = [each for each in flying if not self._touches(each)]
        return ClassicDuel._blows(self) + [
            Blow(1 - each.seat, each.move, each.direction, each.y)
            for each in filter(self._touches, flying)
        ]

    def _touches(self, projectile: Projectile) -> bool:
        target, radius = self.fighters[1 - projectile.seat], projectile.shot.radius
        level = -radius <= projectile.y - target.y <= PHYSICS.height + radius
        return level and abs(projectile.x - target.x) <= PHYSICS.half_width + radius

    def _land(self, blow: Blow) -> Struck:
        target = self.fighters[blow.seat]
        if blow.move.freeze and not target.frozen:
            target.frozen = blow.move.freeze + 1
        return ClassicDuel._land(self, blow)
