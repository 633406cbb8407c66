"""Finds the rhythm in what a fighter presses, and says how it will go on."""

from math import inf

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
        # The inputs as one number, with the latest in its lowest bits: smeared, and as they were.
        self._packed, self._exact, self._kept = 0, 0, _mask(2 * LONGEST + patience)

    def note(self, bits: int) -> None:
        inputs = self._inputs
        is_surprise = not self.period or bits != inputs[-self.period]
        inputs.append(bits)
        self._exact = (self._exact << WIDTH | bits) & self._kept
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
        best, period = -inf, 0
        for lag in range(SHORTEST, min(LONGEST, known - patience) + 1):
            differences = packed ^ packed >> WIDTH * lag
            if (differences & recent).bit_count() <= most:
                span = min(known - lag, LONGEST + patience)
                fit = span - 3 * (differences & _mask(span)).bit_count()
                # Quick taps smear into a held button, which any period fits.
                slips = ((self._exact ^ self._exact >> WIDTH * lag) & _mask(span)).bit_count()
                if fit > 0 and fit - 2 * slips > best:
                    best, period = fit - 2 * slips, lag
        return period


def _mask(ticks: int) -> int:
    return (1 << WIDTH * ticks) - 1
