"""What can happen in Card Clash, beyond what happens in any card battle."""

from dataclasses import dataclass, field

from clashapp.rules.card.patterns import Move
from clashapp.rules.deckplay import events as shared


@dataclass(frozen=True, slots=True)
class CardCast:
    """The played card takes effect. The hand has already refilled."""

    card: str


@dataclass(frozen=True, slots=True)
class StatusGained:
    status: str
    amount: int
    stacks: int


@dataclass(frozen=True, slots=True)
class StatusHurt:
    status: str
    damage: int
    hp: int


@dataclass(frozen=True, slots=True)
class StatusSpent:
    """A card has used it up, or the enemy has shed it."""

    status: str
    stacks: int


@dataclass(frozen=True, slots=True)
class BoonHurt:
    boon: str
    damage: int
    hp: int


@dataclass(frozen=True, slots=True)
class ShieldHit:
    absorbed: int
    shield: int


@dataclass(frozen=True, slots=True)
class ShieldRaised:
    shield: int


@dataclass(frozen=True, slots=True)
class EnemyStaggered:
    pass


@dataclass(frozen=True, slots=True)
class EnemyActs:
    """Its blows follow."""

    move: Move


@dataclass(frozen=True, slots=True)
class EnemyHealed:
    amount: int
    hp: int


@dataclass(frozen=True, slots=True)
class Cursed:
    energy: int


@dataclass(frozen=True, slots=True)
class PhaseChanged:
    pass


@dataclass(frozen=True, slots=True)
class BoonOffered:
    pass


@dataclass(frozen=True, slots=True)
class StartOpened:
    round: int


@dataclass(frozen=True, slots=True)
class GoldGained:
    amount: int


@dataclass(frozen=True, slots=True)
class EnergyRestored:
    amount: int
    energy: int
    # What did not fit under the maximum.
    excess: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class RoundWon:
    gold: int
    boss_gold: int
    xp: int


@dataclass(frozen=True, slots=True)
class RoundStarted:
    round: int


@dataclass(frozen=True, slots=True)
class LevelGained:
    level: int


@dataclass(frozen=True, slots=True)
class CardUnlocked:
    card: str


@dataclass(frozen=True, slots=True)
class Found:
    """A card, piece of gear or pet from a pack."""

    id: str
    new: bool
    refund: int = 0


Event = (
    shared.BlockGained
    | shared.CardDrawn
    | shared.CardPlayed
    | shared.EnemyAttacked
    | shared.EnemyDamaged
    | shared.Healed
    | shared.RunLost
    | shared.TurnStarted
    | BoonHurt
    | BoonOffered
    | CardCast
    | Cursed
    | EnemyActs
    | EnemyHealed
    | EnemyStaggered
    | PhaseChanged
    | ShieldHit
    | ShieldRaised
    | StartOpened
    | StatusSpent
    | CardUnlocked
    | EnergyRestored
    | Found
    | GoldGained
    | LevelGained
    | RoundStarted
    | RoundWon
    | StatusGained
    | StatusHurt
)
