"""What can happen in Card Clash, beyond what happens in any card fight."""

from dataclasses import dataclass

from clashapp.rules.card.patterns import Move
from clashapp.rules.deckplay.events import Event


@dataclass(slots=True)
class CardCast(Event):
    """The played card takes effect. The hand has already refilled."""

    card: str


@dataclass(slots=True)
class EnemyStaggered(Event):
    pass


@dataclass(slots=True)
class EnemyActs(Event):
    """The enemy begins its move. A `BlowTaken` follows for each blow."""

    move: Move


@dataclass(slots=True)
class EnemyHealed(Event):
    amount: int
    hp: int


@dataclass(slots=True)
class Cursed(Event):
    energy: int


@dataclass(slots=True)
class PhaseChanged(Event):
    pass


@dataclass(slots=True)
class BoonOffered(Event):
    pass


@dataclass(slots=True)
class StartOpened(Event):
    round: int


@dataclass(slots=True)
class GoldGained(Event):
    amount: int


@dataclass(slots=True)
class RoundWon(Event):
    gold: int
    boss_gold: int
    xp: int


@dataclass(slots=True)
class RoundStarted(Event):
    round: int


@dataclass(slots=True)
class LevelGained(Event):
    level: int


@dataclass(slots=True)
class CardUnlocked(Event):
    card: str


@dataclass(slots=True)
class Found(Event):
    """A card, piece of gear or pet from a pack."""

    id: str
    new: bool
    refund: int = 0
