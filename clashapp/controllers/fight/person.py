"""A person's seat in a fight: presses and releases of keys and fingers, as input bits."""

from clashapp.controllers.seats import Seat
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.inputs import BITS, PRESSES, SPECIAL, SPECIAL2, WIDTH

# No rule reads it. It only turns Special into the second special.
DOWN = 1 << WIDTH
ACTIONS = BITS | {"down": DOWN}


class FightPerson(Seat[Duel, int]):
    def __init__(self) -> None:
        self._held: dict[str, int] = {}
        self._tapped = 0

    def press(self, source: str, action: str) -> None:
        if action in ACTIONS and source not in self._held:
            self._held[source] = ACTIONS[action]
            self._tapped |= ACTIONS[action]

    def release(self, source: str) -> None:
        self._held.pop(source, None)

    def release_all(self) -> None:
        self._held, self._tapped = {}, 0

    def holds(self, source: str) -> bool:
        return source in self._held

    def take(self, state: Duel) -> int:
        """The bits of the next tick. A tap that has already ended still counts once."""
        bits, self._tapped = self._tapped, 0
        for held in self._held.values():
            bits |= held & ~PRESSES
        if bits & DOWN and bits & SPECIAL:
            bits = bits & ~SPECIAL | SPECIAL2
        return bits & ~DOWN
