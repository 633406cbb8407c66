"""Shadow Clash's fighters, and its guard. Distances are shares of a 390×844 portrait window."""

from dataclasses import dataclass, replace

from clashapp.rules.catalogue import Catalogues, table
from clashapp.rules.fight.body import Body, ticks
from clashapp.rules.fight.classic import Blow, ClassicDuel
from clashapp.rules.fight.content import Character, FightCatalogue, Move
from clashapp.rules.fight.duel import Physics
from clashapp.rules.fight.events import Struck
from clashapp.rules.fight.inputs import GUARD
from clashapp.rules.phrases import phrase

WIDE, HIGH = 390, 844
HEALTH = 100
EDGE = 0.12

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
    name=phrase("Attack"),
    pose="punch",
)
GUARDED = replace(STRIKE, damage=5, stun=4, push=0.04 * WIDE)
RYUUN = Character("ryuun", "Ryuun", health=HEALTH, speed=0.42 * WIDE, moves=table(STRIKE))
VEXA = replace(RYUUN, id="vexa", name="Vexa")
CATALOGUE = FightCatalogue(1, table(RYUUN, VEXA), stages={})
CATALOGUES = Catalogues(CATALOGUE)


@dataclass(slots=True)
class ShadowDuel(ClassicDuel):
    physics = PHYSICS
    has_rounds = False
    # The game opens straight into the duel, while a new window may still change its size.
    settling = ticks(0.4)

    @property
    def wall(self) -> float:
        return (0.5 - EDGE) * self.width

    def _guards(self, body: Body, bits: int) -> bool:
        if body.guarding and body.stun:
            return body.health > 0
        return bool(bits & GUARD) and body.y == 0 and body.can_start(STRIKE)

    def _aim(self, move: Move) -> float:
        return PHYSICS.height * 0.72

    def _land(self, blow: Blow) -> Struck:
        guarded = self.fighters[blow.seat].guarding
        return ClassicDuel._land(self, replace(blow, move=GUARDED) if guarded else blow)


def new_duel(width: int = WIDE) -> ShadowDuel:
    return ShadowDuel.start(CATALOGUE, RYUUN.id, VEXA.id, width)
