"""A CPU that notices repetition, and then plans against what it expects.

It sees the fight and its opponent's inputs as late as ever. Like a rival over a slow line, it plays
that old picture on to the present, with the inputs that the rhythm predicts.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from clashapp.rules.fight.bot import Bot
from clashapp.rules.fight.duel import D
from clashapp.rules.fight.inputs import BITS, JUMP, KICK, LEFT, RIGHT, as_seen
from clashapp.rules.fight.rhythm import Rhythm
from clashapp.rules.rng import Rng

# Plans tried in one tick, which bounds the work of a frame.
TRIES = 2
WAITS = (0, 0, 3, 6, 10, 15, 22, 30)
# The ticks that a plan goes on after its move, to see that it is safe, and the least in all.
AFTERMATH, SHORTEST_PLAN = 12, 36
# A plan that does no harm is given up this long before its end, while its rest is known to be safe.
MARGIN = 24
# In points of damage dealt: one taken, a tick's wait, and a pixel from the distance that it likes.
HURT, TICK_COST, PIXEL_COST = 1.6, 0.02, 0.006
LIKED_GAP = 150


@dataclass(slots=True)
class Plan:
    # With RIGHT for forward.
    inputs: deque[int]
    worth: float
    pays: bool


class Reader(Generic[D]):
    def __init__(
        self, make: Callable[[int, Rng], Bot[D]], patience: int, seat: int, rng: Rng
    ) -> None:
        """`make` gives the CPU that plays until there is a rhythm, and whose delay it has."""
        self._bot, self._seat, self._rng = make(seat, rng), seat, Rng.seeded(rng.state, "plans")
        self._rhythm, self.delay = Rhythm(patience), self._bot.delay
        # The last ticks, oldest first. Only the oldest has been seen.
        self._past: deque[D] = deque(maxlen=self.delay + 1)
        self._present: D | None = None
        self._plan: Plan | None = None

    def __call__(self, duel: D) -> int:
        usual = self._bot(duel)
        if not duel.is_live:
            self._past.clear()
            self._present = self._plan = None
            return usual
        self._past.append(duel.clone())
        if len(self._past) <= self.delay:
            return usual
        rhythm, seen = self._rhythm, self._past[0].fighters[1 - self._seat].pressed
        was_expected = rhythm.period and rhythm.predicted(0) == seen
        rhythm.note(seen)
        if not (was_expected and rhythm.period):
            self._present = self._plan = None
        if not rhythm.period:
            return usual
        present = self._present = self._present or self._catch_up()
        bits = self._choose(present)
        self._step(present, bits, self.delay)
        return as_seen(bits, duel.fighters[self._seat].facing)

    def _step(self, duel: D, bits: int, ahead: int) -> None:
        mine, theirs = duel.fighters[self._seat], duel.fighters[1 - self._seat]
        own, other = (
            as_seen(bits, mine.facing),
            as_seen(self._rhythm.predicted(ahead), theirs.facing),
        )
        duel.tick((other, own) if self._seat else (own, other))

    def _catch_up(self) -> D:
        seen, *unseen = self._past
        duel = seen.clone()
        for ahead, later in enumerate(unseen):
            self._step(duel, later.fighters[self._seat].pressed, ahead)
        return duel

    def _choose(self, present: D) -> int:
        plan, me = self._plan, present.fighters[self._seat]
        if plan and len(plan.inputs) <= (AFTERMATH if plan.pays else MARGIN):
            plan.worth, plan.pays = min(plan.worth, 0) - 1, False
        if not (plan and plan.pays) and me.is_free and not present.is_frozen:
            for _ in range(TRIES):
                tried = self._try(present, self._draft(present))
                plan = tried if not (plan and plan.inputs) or tried.worth > plan.worth else plan
        self._plan = plan
        return plan.inputs.popleft() if plan and plan.inputs else LEFT

    def _draft(self, present: D) -> list[int]:
        """A walk, perhaps a jump, and perhaps a move."""
        rng, me = self._rng, present.fighters[self._seat]
        inputs = [rng.pick((RIGHT, RIGHT, LEFT, 0))] * rng.pick(WAITS)
        ready = [key for key in me.character.moves if key in BITS and key not in me.cooldowns]
        if not me.y and rng.percent(30):
            way = rng.pick((RIGHT, RIGHT, 0, LEFT))
            inputs += [
                JUMP | way,
                *[way] * (8 + rng.below(26)),
                KICK * rng.percent(70),
                *[way] * 14,
            ]
        elif ready and rng.percent(80):
            move = me.character.moves[rng.pick(ready)]
            inputs += [BITS[move.id], *[LEFT] * (move.length + 14 * bool(move.shot))]
        rest = max(AFTERMATH, SHORTEST_PLAN - len(inputs))
        return inputs + [rng.pick((LEFT, LEFT, RIGHT))] * rest

    def _try(self, present: D, inputs: list[int]) -> Plan:
        duel = present.clone()
        me, rival = duel.fighters[self._seat], duel.fighters[1 - self._seat]
        health, rivals = me.health, rival.health
        for played, bits in enumerate(inputs):
            self._step(duel, bits, self.delay + played)
            if me.health < health or not duel.is_live:
                break
        dealt, taken = rivals - rival.health, health - me.health
        worth = dealt - HURT * taken - PIXEL_COST * abs(abs(me.x - rival.x) - LIKED_GAP)
        worth += TICK_COST * played * (1 if taken else -bool(dealt))
        return Plan(deque(inputs[: played + 1]), worth, dealt > 4 and not taken)
