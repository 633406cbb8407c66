"""What can happen in a League run, beside the events of any Pocket Clash round."""

from dataclasses import dataclass
from enum import StrEnum, auto

from clashapp.rules.pocket.events import Braced, Fainted, Healed, Switched, Won
from clashapp.rules.pocket.league.offers import Gift


@dataclass(frozen=True, slots=True)
class Struck:
    """`move` is an action, or "counter". `damage` is 0 if the target dodged."""

    side: str
    move: str
    damage: int
    guarded: bool
    edge: int


@dataclass(frozen=True, slots=True)
class Used:
    """A signature or learned move that is no attack."""

    side: str
    move: str


@dataclass(frozen=True, slots=True)
class HpChanged:
    """A creature's HP rose or fell by itself. `cause` is the id of a row, or "overtime"."""

    side: str
    slot: int
    amount: int
    cause: str


@dataclass(frozen=True, slots=True)
class Afflicted:
    side: str
    ailment: str


class Change(StrEnum):
    BOOSTED = auto()
    SHIELDED = auto()
    SNARED = auto()
    RECHARGED = auto()
    JAMMED = auto()
    ENDURED = auto()
    INSPIRED = auto()


@dataclass(frozen=True, slots=True)
class Changed:
    """`cause` is the id of the row that changed this side's front creature, or its ground."""

    side: str
    change: Change
    cause: str


@dataclass(frozen=True, slots=True)
class Parted:
    """A battle with a wild creature is over."""

    is_won_over: bool


@dataclass(frozen=True, slots=True)
class Received:
    """An offer's gifts, or with bad luck what comes in their place."""

    gifts: list[Gift]
    slot: int
    is_lucky: bool


@dataclass(frozen=True, slots=True)
class Evolved:
    slot: int
    before: str
    after: str


LeagueEvent = (Switched | Braced | Healed | Fainted | Won) | (
    Struck | Used | HpChanged | Afflicted | Changed | Parted | Received | Evolved
)
Events = list[LeagueEvent]
