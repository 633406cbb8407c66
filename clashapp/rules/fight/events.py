"""What can happen in a tick. Seat 0 starts on the left, and wins as "player"; seat 1 as "enemy"."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Began:
    """`what` is a move's id, "jump" or "land"; in a tournament also "grab", "break" or "fall"."""

    seat: int
    what: str


@dataclass(frozen=True, slots=True)
class Struck:
    seat: int
    move: str
    damage: int
    guarded: bool
    x: float
    y: float
    # A counter-hit: it interrupted the target's own attack.
    counter: bool = False
    # Which hit of a combo it is.
    combo: int = 1


@dataclass(frozen=True, slots=True)
class Clashed:
    """Two projectiles met."""

    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Counted:
    """A number of the countdown. At 0, the fighters may move."""

    number: int


@dataclass(frozen=True, slots=True)
class Called:
    """The round is decided, by a knock-out or by the clock."""

    knockout: bool


@dataclass(frozen=True, slots=True)
class Ended:
    winner: str


@dataclass(frozen=True, slots=True)
class RoundEnded:
    """A round is over, and another follows."""

    winner: str


@dataclass(frozen=True, slots=True)
class RoundBegan:
    number: int


Event = Began | Struck | Clashed | Counted | Called | Ended | RoundEnded | RoundBegan
