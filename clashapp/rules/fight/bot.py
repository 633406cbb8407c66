"""What a computer fighter knows: its own body now, and its opponent as it was a moment ago."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import cycle
from typing import Any, Generic, NamedTuple

from clashapp.rules.fight.body import TICK, Body, ticks
from clashapp.rules.fight.duel import LONGEST_FIGHT, D
from clashapp.rules.fight.inputs import (
    ATTACKS,
    KICK,
    LEFT,
    PUNCH,
    SPECIAL,
    SUPER,
    THROW,
    as_seen,
    toward,
)
from clashapp.rules.outcome import Outcome
from clashapp.rules.rng import Rng

HUMAN_DELAY = ticks(0.25)
# Six taps a second.
TAP_TICKS = 10


class Observation(NamedTuple):
    x: float
    vx: float
    y: float
    state: str
    move: str
    vy: float
    # How far the move has gone, and what is left of a stun.
    age: int
    stun: int
    cooldowns: Mapping[str, int]
    # When it was seen. The clock stands still in a hit-stop.
    clock: int


class Bot(Generic[D]):
    def __init__(self, seat: int, rng: Rng, delay: int = HUMAN_DELAY) -> None:
        self.seat, self.rng, self.delay = seat, rng, delay
        self._memory: deque[Observation] = deque(maxlen=delay + 1)
        self._clock = 0

    def __call__(self, duel: D) -> int:
        rival = duel.fighters[1 - self.seat]
        move = rival.move.id if rival.move else ""
        stun = max(rival.stun, rival.frozen)
        place = rival.x, rival.vx, rival.y, rival.state, move, rival.vy
        self._memory.append(Observation(*place, rival.age, stun, rival.cooldowns, self._clock))
        bits = self.decide(duel, duel.fighters[self.seat], self._memory[0])
        self._clock += not duel.is_frozen
        return bits

    def since(self, seen: Observation) -> int:
        """The ticks since that observation, without those of hit-stops."""
        return self._clock - seen.clock

    def decide(self, duel: D, me: Body, seen: Observation) -> int:
        raise NotImplementedError

    def guess_gap(self, duel: D, me: Body, seen: Observation, ahead: int = 0) -> float:
        """The distance in `ahead` ticks, if the opponent has kept walking."""
        x = seen.x + seen.vx * TICK * (self.delay + ahead)
        return max(duel.physics.least_gap, (x - me.x) * me.facing)

    def chance(self, per_thousand: int) -> bool:
        return self.rng.below(1000) < per_thousand


# Makes a computer player, given its seat.
BotFactory = Callable[[int, Rng], Callable[[D], int]]


class ButtonHolder(Bot[D]):
    """Walks in, and presses one button whenever it can."""

    def __init__(self, button: int, seat: int, rng: Rng) -> None:
        super().__init__(seat, rng)
        self._button = button

    def decide(self, duel: D, me: Body, seen: Observation) -> int:
        return toward(me.facing) | self._button


class Tapper(Bot[D]):
    """Taps each of its buttons six times a second, each at an offset of its own."""

    def __init__(self, buttons: int, walks: bool, seat: int, rng: Rng) -> None:
        super().__init__(seat, rng)
        self._walks, self._taps = walks, [0] * TAP_TICKS
        for place in range(buttons.bit_length()):
            self._taps[rng.below(TAP_TICKS)] |= buttons & 1 << place

    def decide(self, duel: D, me: Body, seen: Observation) -> int:
        return toward(me.facing * self._walks) | self._taps[duel.age % TAP_TICKS]


class Looper(Bot[D]):
    """Repeats its steps. Each is an input, with RIGHT for forward, and the ticks that it lasts."""

    def __init__(self, steps: Sequence[tuple[int, int]], seat: int, rng: Rng) -> None:
        super().__init__(seat, rng)
        self._inputs = cycle([bits for bits, count in steps for _ in range(count)])

    def decide(self, duel: D, me: Body, seen: Observation) -> int:
        return as_seen(next(self._inputs), me.facing)


# The computer players that never look at their opponent.
BLIND_PLAYERS: dict[str, BotFactory[Any]] = {
    "masher": partial(Tapper, ATTACKS | THROW | SUPER, True),
    "still": partial(Tapper, KICK, False),
    "punch": partial(ButtonHolder, PUNCH),
    "kick": partial(ButtonHolder, KICK),
    "special": partial(ButtonHolder, SPECIAL),
    "camper": partial(Looper, [(LEFT | SPECIAL, 1)]),
}


def fight(duel: D, player: Callable[[D], int], enemy: Callable[[D], int]) -> Outcome:
    while not duel.winner and duel.age < LONGEST_FIGHT:
        duel.tick((player(duel), enemy(duel)))
    return Outcome(duel.winner == "player", extras={"mean_seconds": duel.age * TICK})
