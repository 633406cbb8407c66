"""What can happen in a League round, beside the events of any Pocket Clash round."""

from dataclasses import dataclass

from clashapp.rules.pocket.events import Braced, Fainted, Healed, Switched, Won


@dataclass(frozen=True, slots=True)
class Struck:
    """`move` is an action, or "counter". `damage` is 0 if the target dodged."""

    side: str
    move: str
    damage: int
    guarded: bool
    edge: int


@dataclass(frozen=True, slots=True)
class HpChanged:
    """A creature's HP rose or fell by itself. `cause` names the field of the row that did it."""

    side: str
    slot: int
    amount: int
    cause: str


@dataclass(frozen=True, slots=True)
class Afflicted:
    side: str
    ailment: str


LeagueEvent = Switched | Braced | Healed | Fainted | Won | Struck | HpChanged | Afflicted
