"""A Street Clash match by the classic rules: no guard, and projectiles that pass each other."""

from dataclasses import dataclass, field
from typing import Self

from clashapp.rules.fight.body import TICK, Body, Move
from clashapp.rules.fight.duel import Blow, Duel
from clashapp.rules.fight.events import Event, Struck
from clashapp.rules.fight.inputs import SPECIAL
from clashapp.rules.street.match import PHYSICS, Match
from clashapp.rules.street.roster import FIGHTERS, Missile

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
class StreetDuel(Match):
    projectiles: list[Projectile] = field(default_factory=list)

    @classmethod
    def start(cls, player: str, enemy: str, width: float = 1280, rounds: int = 1) -> Self:
        x = (0.5 - PHYSICS.start) * width
        seats = ((player, -x, 1), (enemy, x, -1))
        bodies = [Body(key, FIGHTERS[key].health, at, way) for key, at, way in seats]
        return cls(width, bodies, rounds=rounds)

    @property
    def is_live(self) -> bool:
        return not (self.winner or self.intermission)

    @property
    def wall(self) -> float:
        return self.width / 2 - PHYSICS.half_width - 12

    def speed(self, body: Body) -> float:
        return FIGHTERS[body.id].speed

    def moves(self, body: Body) -> dict[int, Move]:
        return FIGHTERS[body.id].moves

    def tick(self, inputs: tuple[int, int]) -> list[Event]:
        if self.intermission == 1 and not self.winner:
            return [self._begin_round()]
        if self.is_live:
            self.ticks_left -= 1
        else:
            self.projectiles, self.intermission = [], max(0, self.intermission - 1)
        return Duel.tick(self, inputs)

    def _place_fighters(self) -> None:
        player, enemy = self.fighters
        self.fighters = self.start(player.id, enemy.id, self.width).fighters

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
