"""What can happen in a Pocket Clash round. `side` is whose creature it happens to or is done by."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Switched:
    side: str
    index: int
    after_faint: bool


@dataclass(frozen=True, slots=True)
class Braced:
    side: str


@dataclass(frozen=True, slots=True)
class Healed:
    side: str
    amount: int


@dataclass(frozen=True, slots=True)
class Attacked:
    """`damage` is 0 for a miss."""

    side: str
    move: str
    damage: int
    guarded: bool


@dataclass(frozen=True, slots=True)
class Fainted:
    side: str


@dataclass(frozen=True, slots=True)
class Won:
    side: str


Event = Switched | Braced | Healed | Attacked | Fainted | Won
