"""Turns presses and releases, from any number of keys and fingers, into input bits."""

from clashapp.rules.fight.inputs import ATTACKS, BITS


class Pad:
    def __init__(self) -> None:
        self._held: dict[str, int] = {}
        self._tapped = 0

    def press(self, source: str, action: str) -> None:
        if action in BITS and source not in self._held:
            self._held[source] = BITS[action]
            self._tapped |= BITS[action]

    def release(self, source: str) -> None:
        self._held.pop(source, None)

    def release_all(self) -> None:
        self._held, self._tapped = {}, 0

    def holds(self, source: str) -> bool:
        return source in self._held

    def take(self) -> int:
        """The bits of the next tick. A tap that has already ended still counts once."""
        bits, self._tapped = self._tapped, 0
        for held in self._held.values():
            bits |= held & ~ATTACKS
        return bits
