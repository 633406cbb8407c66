"""What can happen in any card fight. Each event carries the values that it leaves behind."""

from dataclasses import dataclass, field


class Event:
    __slots__ = ()


@dataclass(slots=True)
class CardPlayed(Event):
    index: int
    card: str
    energy: int


@dataclass(slots=True)
class CardDrawn(Event):
    card: str


@dataclass(slots=True)
class EnemyBlocked(Event):
    amount: int
    block: int


@dataclass(slots=True)
class EnemyDamaged(Event):
    amount: int
    hp: int


@dataclass(slots=True)
class EnemyHarmed(Event):
    """The enemy lost HP, whatever its block, to the status or boon that `cause` names."""

    cause: str
    amount: int
    hp: int


@dataclass(slots=True)
class EnemyBlockGained(Event):
    amount: int
    block: int


@dataclass(slots=True)
class StatusChanged(Event):
    status: str
    change: int
    total: int


@dataclass(slots=True)
class BlockGained(Event):
    amount: int
    block: int


@dataclass(slots=True)
class Healed(Event):
    amount: int
    hp: int
    # What did not fit under the maximum.
    excess: int = field(default=0, compare=False)


@dataclass(slots=True)
class EnergyGained(Event):
    amount: int
    energy: int
    excess: int = field(default=0, compare=False)


@dataclass(slots=True)
class BlowTaken(Event):
    blocked: int
    damage: int
    hp: int
    block: int


@dataclass(slots=True)
class TurnStarted(Event):
    energy: int


@dataclass(slots=True)
class RunLost(Event):
    pass
