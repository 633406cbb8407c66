"""The seeded generator that all rules draw from.

Python may change `shuffle` and `randint` between versions, which would change what a seed
plays. This is Mulberry32, whose whole state is one 32-bit number that fits in a save.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Self, TypeVar
from zlib import crc32

from clashapp.rules.checks import require_range

T = TypeVar("T")
MASK = 0xFFFFFFFF


@dataclass(slots=True)
class Rng:
    state: int

    def __post_init__(self) -> None:
        require_range("rng", self.state, 0, MASK)

    @classmethod
    def seeded(cls, seed: int, purpose: str = "") -> Self:
        """A generator for any whole number. Each purpose gets its own stream from one seed."""
        return cls((seed ^ crc32(purpose.encode())) & MASK)

    def next(self) -> int:
        self.state = mixed = (self.state + 0x6D2B79F5) & MASK
        mixed = ((mixed ^ (mixed >> 15)) * (mixed | 1)) & MASK
        mixed ^= (mixed + (mixed ^ (mixed >> 7)) * (mixed | 61)) & MASK
        return mixed ^ (mixed >> 14)

    def below(self, bound: int) -> int:
        return (self.next() * bound) >> 32

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def percent(self, chance: int) -> bool:
        return self.below(100) < chance

    def weighted(self, weights: Sequence[int]) -> int:
        """An index, as likely as its share of the weights."""
        return bisect_right(list(accumulate(weights)), self.below(sum(weights)))

    def shuffled(self, items: Sequence[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
