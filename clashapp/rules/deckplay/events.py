"""What can happen in any card battle. Each event carries the values that it leaves behind."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class CardPlayed:
    index: int
    card: str
    energy: int


@dataclass(frozen=True, slots=True)
class CardDrawn:
    card: str


@dataclass(frozen=True, slots=True)
class EnemyDamaged:
    amount: int
    hp: int


@dataclass(frozen=True, slots=True)
class BlockGained:
    amount: int
    block: int


@dataclass(frozen=True, slots=True)
class Healed:
    amount: int
    hp: int
    # What did not fit under the maximum.
    excess: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class EnemyAttacked:
    blocked: int
    damage: int
    hp: int


@dataclass(frozen=True, slots=True)
class TurnStarted:
    energy: int


@dataclass(frozen=True, slots=True)
class RunLost:
    pass
