"""What can be chosen between battles: at a camp, a healer's, a trader's, or an event."""

from dataclasses import dataclass, field
from enum import StrEnum, auto


class Stop(StrEnum):
    """Where the squad is between two battles."""

    FORK = auto()
    WILD = auto()
    HEALER = auto()
    TRADER = auto()
    EVENT = auto()
    CAMP = auto()


class Reward(StrEnum):
    """A kind of gift. A negative amount of coins, levels or HP is a price."""

    # For one creature.
    TRAIN = auto()
    MOVE = auto()
    ITEM = auto()
    EVOLVE = auto()
    VIGOUR = auto()
    MIGHT = auto()
    HURT = auto()
    RECRUIT = auto()
    # For the squad.
    DRILL = auto()
    REST = auto()
    REMEDY = auto()
    COINS = auto()


@dataclass(frozen=True, slots=True)
class Gift:
    """In a table, a move, an item or a recruit has no id yet, and a recruit's level is relative."""

    kind: Reward
    amount: int = 0
    id: str = ""
    # A recruit's.
    moves: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Offer:
    """All of its gifts for one creature go to the same one."""

    gifts: list[Gift]
    # The odds of the gifts, in percent, and what comes in their place.
    chance: int = 100
    otherwise: list[Gift] = field(default_factory=list)

    @property
    def price(self) -> int:
        coins = (gift.amount for gift in self.gifts + self.otherwise if gift.kind is Reward.COINS)
        return -min(0, 0, *coins)


@dataclass(frozen=True, slots=True)
class Dilemma:
    """An event on the road. Its id names its picture."""

    id: str
    name: str
    text: str
    # What the squad does for each of the offers.
    labels: tuple[str, ...] = field(compare=False)
    offers: tuple[Offer, ...]
