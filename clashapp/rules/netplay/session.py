"""One match between two devices: it keeps both on the same tick, and checks that they agree."""

from collections.abc import Callable
from typing import Generic

from clashapp.rules.netplay.packets import MOST_INPUTS, Play
from clashapp.rules.netplay.rollback import Event, Game, Rollback, State

CHECK_TICKS = 30
# The side that is this many ticks ahead skips a tick, at most once in `YIELD_TICKS`.
TOLERATED_LEAD, YIELD_TICKS = 1.25, 12
SMOOTHING = 30


class _Checksummed(Generic[State, Event]):
    """A game that notes its checksum after every so many ticks, and forgets it on a rollback."""

    def __init__(self, game: Game[State, Event], checksum: Callable[[], int]) -> None:
        self._game, self._checksum, self._tick = game, checksum, 0
        self.sums = {0: checksum()}

    def save(self) -> tuple[int, State]:
        return self._tick, self._game.save()

    def load(self, saved: tuple[int, State]) -> None:
        self._tick, state = saved
        self._game.load(state)

    def advance(self, inputs: tuple[int, int]) -> list[Event]:
        events = self._game.advance(inputs)
        self._tick += 1
        if self._tick % CHECK_TICKS == 0:
            self.sums[self._tick] = self._checksum()
        return events


class Session(Generic[State, Event]):
    def __init__(
        self,
        number: int,
        game: Game[State, Event],
        checksum: Callable[[], int],
        seat: int,
        delay: int,
        held_bits: int,
    ) -> None:
        self.number = number
        self._game = _Checksummed(game, checksum)
        self.rollback = Rollback(self._game, seat, delay, held_bits)
        self.has_diverged = False
        # The ticks that were skipped, for want of input or to let the other side catch up.
        self.waits = 0
        self._theirs = Play(number)
        self._unchecked: dict[int, int] = {}
        self._lead, self._yielded_at = 0.0, 0

    def receive(self, play: Play, inputs: tuple[int, ...]) -> None:
        # The other side cannot be further on than this side's inputs let it.
        if play.match != self.number or play.tick > len(self.rollback.local) + MOST_INPUTS:
            return
        if play.first + len(inputs) <= play.tick + MOST_INPUTS:
            self.rollback.receive(play.first, inputs)
        if (play.tick, play.heard) >= (self._theirs.tick, self._theirs.heard):
            self._theirs = play
        if play.checked_tick <= play.tick:
            self._unchecked[play.checked_tick] = play.checksum

    def report(self) -> tuple[Play, tuple[int, ...]]:
        """This side's progress, and every input that the other side has not acknowledged."""
        rollback, first = self.rollback, self._theirs.heard
        checked = rollback.confirmed - rollback.confirmed % CHECK_TICKS
        lead = max(-100, min(100, rollback.tick - self._theirs.tick))
        heard, checksum = len(rollback.remote), self._game.sums[checked]
        play = Play(self.number, rollback.tick, lead, heard, first, checked, checksum)
        return play, tuple(rollback.local[first : first + MOST_INPUTS])

    def compare(self) -> None:
        """Sets `has_diverged` if a tick that both sides have confirmed came out differently."""
        for tick in [tick for tick in self._unchecked if tick <= self.rollback.confirmed]:
            self.has_diverged |= self._unchecked.pop(tick) != self._game.sums.get(tick)

    def skips_tick(self) -> bool:
        """Whether this tick must pass without `rollback.advance`. Call it once a tick."""
        tick = self.rollback.tick
        # Each side's lead includes the same latency, so half of the difference is the true lead.
        self._lead += ((tick - self._theirs.tick - self._theirs.lead) / 2 - self._lead) / SMOOTHING
        yields = self._lead > TOLERATED_LEAD and tick - self._yielded_at >= YIELD_TICKS
        if yields:
            self._lead, self._yielded_at = self._lead - 1, tick
        self.waits += (waits := yields or self.rollback.must_wait)
        return waits
