"""What can happen in Arcane Ladder, beyond what happens in any card fight."""

from dataclasses import dataclass

from clashapp.rules.deckplay.events import Event


@dataclass(slots=True)
class EnemyWeakened(Event):
    amount: int


@dataclass(slots=True)
class EnemyDefeated(Event):
    points: int


@dataclass(slots=True)
class EnemyRested(Event):
    """The enemy let its turn pass without an attack."""


@dataclass(slots=True)
class TwistActed(Event):
    """A twist took effect."""

    twist: str
    amount: int


@dataclass(slots=True)
class BattleStarted(Event):
    battle: int
