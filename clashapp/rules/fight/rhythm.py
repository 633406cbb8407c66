"""Finds the rhythm in what a fighter presses, and says how it will go on."""

from clashapp.rules.fight.inputs import PRESSES, WIDTH

SHORTEST, LONGEST = 4, 200
# A tap counts as held for this long, so that a hand that is a little off the beat still matches.
SMEAR = 6
# How many of an input's bits may differ from those a period before, in 100 ticks.
TOLERANCE = 14
SEARCH_EVERY = 8


class Rhythm:
    def __init__(self, patience: int) -> None:
        """It takes `patience` ticks of repetition to find one."""
        self.period, self._patience = 0, patience
        self._inputs: list[int] = []
        # The smeared inputs as one number, with the latest in its lowest bits.
        self._packed, self._kept = 0, _mask(2 * LONGEST + patience)

    def note(self, bits: int) -> None:
        inputs = self._inputs
        is_surprise = not self.period or bits != inputs[-self.period]
        inputs.append(bits)
        for earlier in inputs[-SMEAR:]:
            bits |= earlier & PRESSES
        self._packed = (self._packed << WIDTH | bits) & self._kept
        if is_surprise and (self.period or not len(inputs) % SEARCH_EVERY):
            self.period = self._search()

    def predicted(self, ahead: int) -> int:
        """The input that many ticks after the next."""
        return self._inputs[ahead % self.period - self.period]

    def _search(self) -> int:
        """The period that explains most of the past, if it explains the last moments."""
        packed, known, patience = self._packed, len(self._inputs), self._patience
        recent, most = _mask(patience), TOLERANCE * patience // 100
        best, period = 0, 0
        for lag in range(SHORTEST, min(LONGEST, known - patience) + 1):
            differences = packed ^ packed >> WIDTH * lag
            if (differences & recent).bit_count() <= most:
                span = min(known - lag, LONGEST + patience)
                misses = (differences & _mask(span)).bit_count()
                if (fit := span - 3 * misses) > best:
                    best, period = fit, lag
        return period


def _mask(ticks: int) -> int:
    return (1 << WIDTH * ticks) - 1
