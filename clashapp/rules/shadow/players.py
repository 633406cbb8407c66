"""Vexa, and the computer players that `clash-arcade sim` sets against her."""

from functools import partial

from clashapp.rules.fight.body import Body, ticks
from clashapp.rules.fight.bot import Bot, BotFactory, ButtonHolder, Observation, fight
from clashapp.rules.fight.inputs import GUARD, JUMP, PUNCH, toward
from clashapp.rules.outcome import Outcome
from clashapp.rules.rng import Rng
from clashapp.rules.shadow.duel import RANGE, STRIKE, WIDE, ShadowDuel, new_duel
from clashapp.rules.simulator import Simulator

CLOSE = 0.17 * WIDE
OPENING_PAUSE = ticks(0.7)
# Chances in a thousand, each tick.
ATTACK, GUARD_UP, WARY_GUARD_UP, LEAP = 60, 14, 150, 4
COUNTER_PERCENT = 78


class Vexa(Bot[ShadowDuel]):
    """She guards more often just after seeing an attack, and counters a blow that she guards."""

    _guard_left = _wary_left = 0

    def decide(self, duel: ShadowDuel, me: Body, seen: Observation) -> int:
        self._wary_left = ticks(0.4) if seen.state == "attack" else max(0, self._wary_left - 1)
        gap = self.guess_gap(duel, me, seen)
        if duel.age < OPENING_PAUSE:
            return 0
        if self._guard_left:
            self._guard_left -= 1
            if me.guarding and me.stun:
                self._guard_left = 0
                return PUNCH if self.rng.percent(COUNTER_PERCENT) else 0
            return GUARD
        if gap < RANGE * 1.15:
            if self.chance(WARY_GUARD_UP if self._wary_left else GUARD_UP):
                self._guard_left = ticks(0.45)
            elif gap < RANGE and self.chance(ATTACK):
                return PUNCH
        slowed = gap <= CLOSE and duel.age % 20
        return (0 if slowed else toward(me.facing)) | JUMP * self.chance(LEAP)


class Good(Bot[ShadowDuel]):
    """Strikes at the tip of its range, backs off while it recovers, and guards when cornered."""

    def decide(self, duel: ShadowDuel, me: Body, seen: Observation) -> int:
        gap = self.guess_gap(duel, me, seen, STRIKE.startup)
        if me.guarding and me.stun:
            return PUNCH
        if not me.can_start(STRIKE):
            return toward(-me.facing)
        if gap < RANGE * 0.95 and seen.y < 60:
            return GUARD if seen.state == "block" and self.chance(800) else PUNCH
        return toward(me.facing) if gap > RANGE * 1.3 or self.chance(300) else 0


PLAYERS: dict[str, BotFactory[ShadowDuel]] = {
    "good": Good,
    "masher": partial(ButtonHolder, PUNCH),
}


def simulate(player: str, seed: int, _level: int) -> Outcome:
    challenger = PLAYERS[player](0, Rng.seeded(seed, "player"))
    return fight(new_duel(), challenger, Vexa(1, Rng.seeded(seed, "cpu")))


SIMULATOR = Simulator(PLAYERS, simulate)
