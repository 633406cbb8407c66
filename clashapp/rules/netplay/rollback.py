"""Rollback: predict the other side's input, and run the ticks again if that was wrong."""

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

State = TypeVar("State")
Event = TypeVar("Event")

LONGEST_DELAY, LONGEST_PREDICTION = 4, 8


class Game(Protocol[State, Event]):
    def save(self) -> State: ...

    def load(self, state: State, /) -> None: ...

    def advance(self, inputs: tuple[int, int], /) -> list[Event]: ...


class Rollback(Generic[State, Event]):
    """Ticks count from 0. `local` and `remote` hold each side's known input for each of them."""

    def __init__(self, game: Game[State, Event], seat: int, delay: int, held_bits: int) -> None:
        """The other side's `held_bits` are predicted to stay as they were, and the rest to be 0."""
        self._game, self._seat, self._held_bits = game, seat, held_bits
        self.local: list[int] = [0] * delay
        self.remote: list[int] = []
        # The next tick to run.
        self.tick = 0
        self.rollbacks = 0
        # For each tick that is not yet confirmed: the state before it, and the predicted input.
        self._predicted: dict[int, tuple[State, int]] = {}

    @property
    def confirmed(self) -> int:
        """The ticks before this one will never be run again."""
        return next(iter(self._predicted), self.tick)

    @property
    def must_wait(self) -> bool:
        return self.tick - len(self.remote) >= LONGEST_PREDICTION

    def receive(self, first: int, inputs: Sequence[int]) -> None:
        """Takes the other side's inputs from tick `first` on. What would leave a gap is dropped."""
        if first <= len(self.remote):
            self.remote += inputs[len(self.remote) - first :]

    def correct(self) -> list[Event]:
        """Runs the ticks again from the first wrong prediction, and gives their events."""
        for tick, (state, prediction) in list(self._predicted.items()):
            if tick >= len(self.remote):
                break
            if prediction != self.remote[tick]:
                self._game.load(state)
                self._predicted.clear()
                self.rollbacks += 1
                return [event for again in range(tick, self.tick) for event in self._run(again)]
            del self._predicted[tick]
        return []

    def advance(self, bits: int) -> list[Event]:
        """Runs one tick. `bits` is this side's input, which counts after the delay."""
        self.local.append(bits)
        self.tick += 1
        return self._run(self.tick - 1)

    def _run(self, tick: int) -> list[Event]:
        if tick < len(self.remote):
            theirs = self.remote[tick]
        else:
            theirs = self.remote[-1] & self._held_bits if self.remote else 0
            self._predicted[tick] = self._game.save(), theirs
        mine = self.local[tick]
        return self._game.advance((theirs, mine) if self._seat else (mine, theirs))
