"""The computer's fighter under the classic rules. It sees its opponent only after a delay."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf

from clashapp.rules.fight.body import TICK, Body, ticks
from clashapp.rules.fight.bot import Bot, Observation
from clashapp.rules.fight.content import Move
from clashapp.rules.fight.inputs import BITS, JUMP, SPECIAL, toward
from clashapp.rules.rng import Rng
from clashapp.rules.street.duel import PHYSICS, StreetDuel

CLOSE = 110
OPENING_PAUSE = ticks(0.5)
# An opponent who has attacked for this share of about the last `MEMORY` ticks is mashing.
MASHING, MEMORY = 0.33, 45
# The opponent is not expected to use a move that has been ready and unused for this many ticks.
UNUSED_TICKS = 92
# Against a masher: how far outside the reach of its kick to wait, and how long before its special
# arrives to jump.
STAND_OFF, JUMP_FROM, JUMP_UNTIL = 63, 4, 26
# How much nearer a masher has come since it was seen, and how far into range to step.
APPROACH, INSIDE = 17, 15
# The distances at which a dash or a projectile is worth using, and from which a projectile is safe.
DASH_RANGE, SHOT_RANGE, SAFE_SHOT = 240, 520, 196
# With a masher in range, any level strikes with at least this chance in a thousand.
SURE_BLOW = 570
# The CPU's estimates of a projectile's and a dash's speed, in pixels a tick.
SHOT_SPEED, DASH_SPEED = 10, 24


@dataclass(frozen=True, slots=True)
class Skill:
    """`delay` is the reaction time in ticks. The other numbers are chances in 1,000, each tick."""

    delay: int
    attack: int
    special: int
    dodge: int
    # The chance of attacking into the opening that a missed blow leaves.
    punish: int
    leap: int = 3
    # Whether it steps back while its attacks cool down.
    spaces: bool = False


class ClassicCpu(Bot[StreetDuel]):
    """It plays every fighter in the same way, from that fighter's own figures."""

    def __init__(self, skill: Skill, seat: int, rng: Rng) -> None:
        super().__init__(seat, rng, skill.delay)
        self._skill = skill
        # The share of its free time in which the opponent has lately been seen attacking.
        self._aggression = 0.0
        # For how long each of its moves has been seen ready and unused.
        self._unused = dict.fromkeys(("punch", "kick", "special"), 0)

    def decide(self, duel: StreetDuel, me: Body, seen: Observation) -> int:
        if not (seen.stun or duel.is_frozen):
            self._aggression += (bool(seen.move) - self._aggression) / MEMORY
            for move, idle in self._unused.items():
                self._unused[move] = 0 if move in seen.cooldowns else idle + 1
        if duel.age < OPENING_PAUSE:
            return 0
        if self._sees_a_shot_coming(duel, me) and self.chance(self._skill.dodge):
            return JUMP | toward(me.facing)
        if self._aggression > MASHING and not me.y:
            return self._counter(duel, me, seen)
        return self._attack(duel, me, seen)

    def _attack(self, duel: StreetDuel, me: Body, seen: Observation) -> int:
        skill, moves = self._skill, me.character.moves
        eagerness = max(skill.attack, skill.punish) if seen.move else skill.attack
        for move in (moves["punch"], moves["kick"]):
            reaches = self.guess_gap(duel, me, seen, move.startup) <= _range_of(move)
            is_too_high = me.y + me.vy * move.startup * TICK > PHYSICS.height - move.low + 40
            if reaches and not is_too_high and me.can_start(move) and self.chance(eagerness):
                return BITS[move.id]
        gap = self.guess_gap(duel, me, seen)
        furthest = DASH_RANGE if moves["special"].dash else SHOT_RANGE
        if 150 < gap < furthest and me.can_start(moves["special"]) and self.chance(skill.special):
            return SPECIAL

        if skill.spaces and gap < 170 and not me.can_start(moves["kick"]):
            return toward(-me.facing)
        slowed = gap <= CLOSE and duel.age % 8
        return (0 if slowed else toward(me.facing)) | JUMP * self.chance(skill.leap)

    def _counter(self, duel: StreetDuel, me: Body, seen: Observation) -> int:
        """Waits out of a masher's reach, and steps in while its blows cool down."""
        mine, theirs = me.character.moves, duel.fighters[1 - self.seat].character.moves
        gap, step = abs(seen.x - me.x), me.character.speed * TICK
        wait = {key: self._soonest(move, theirs, seen) for key, move in theirs.items()}
        ready = [
            BITS[move.id]
            for move in (mine["punch"], mine["kick"])
            if gap < _range_of(move) + APPROACH and me.can_start(move)
        ]
        special_is_due = JUMP_FROM <= wait["special"] + gap / SHOT_SPEED <= JUMP_UNTIL
        if special_is_due and not ready:
            return JUMP | toward(me.facing)
        if ready and self.chance(max(self._skill.punish, SURE_BLOW)):
            return ready[0]
        if self.chance(self._skill.punish):
            special, is_open = mine["special"], wait["kick"] > gap / DASH_SPEED
            is_wise = (is_open or gap > SAFE_SHOT) and gap < SHOT_RANGE
            if me.can_start(special) and (
                is_open and gap < DASH_RANGE if special.dash else is_wise
            ):
                return SPECIAL
        lands = mine["kick"].startup + max(0, gap - _range_of(mine["kick"]) - APPROACH) / step
        if me.cooldowns.get("kick", 0) < 3 and lands < wait["kick"]:
            return toward(me.facing * (gap > _range_of(mine["kick"]) + APPROACH - INSIDE))
        away = gap - _range_of(theirs["kick"]) - STAND_OFF
        return toward(me.facing if away > 2 * step else -me.facing if away < 0 else 0)

    def _soonest(self, move: Move, moves: Mapping[str, Move], seen: Observation) -> float:
        """The ticks until the opponent's move can land. Below 0, it may have begun unseen."""
        if self._unused[move.id] > UNUSED_TICKS:
            return inf
        current = moves.get(seen.move)
        if current is move and seen.age + self.since(seen) < move.startup + move.active:
            return 0
        busy = current.length - seen.age if current else seen.stun
        return max(busy, seen.cooldowns.get(move.id, 0)) + move.startup - self.since(seen)

    def _sees_a_shot_coming(self, duel: StreetDuel, me: Body) -> bool:
        return any(
            0.14 < (me.x - each.x) * each.direction / each.shot.speed < 0.42
            for each in duel.projectiles
            if each.seat != self.seat and each.age >= self.delay
        )


def _range_of(move: Move) -> float:
    return 2 * PHYSICS.half_width + move.reach
