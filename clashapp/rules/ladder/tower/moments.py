"""The moments that only the Tower has. Its effects also hook to those of any card fight."""

from dataclasses import dataclass


@dataclass(slots=True)
class PoisonBites:
    """The enemy has taken its poison's damage, and the poison changes by this much."""

    change: int = -1


@dataclass(slots=True)
class RelicIsFound:
    """A relic has been found. Only that relic's hook runs."""


@dataclass(slots=True)
class RunBegins:
    pass


@dataclass(slots=True)
class EnemyAppears:
    """This also happens whenever its maximum HP is read, so a hook may change only the figure."""

    rank: str
    hp_percent: int = 100


@dataclass(slots=True)
class EnemyIsDown:
    """An enemy has fallen for good, and another still stands."""


@dataclass(slots=True)
class CardIsSized:
    """A card's damage and block are worked out. A hook may change only these figures."""

    damage_percent: int = 100
    block_percent: int = 100


@dataclass(slots=True)
class LimitsAreRead:
    """A hook may change only these figures."""

    most_cards: int
    potion_slots: int
    collapse_turn: int
    offers: int
    price_percent: int = 100
    gold_percent: int = 100
    sleep_percent: int = 100


@dataclass(slots=True)
class CardIsEchoed:
    pass


@dataclass(slots=True)
class HpIsPaid:
    """The player has lost HP to a card or a power, and stands."""


@dataclass(slots=True)
class PoisonIsDue:
    """The target's poison is about to bite this many times."""

    bites: int = 1


@dataclass(slots=True)
class BombBursts:
    damage: int
    # What is left over as the next bomb.
    kept: int = 0


@dataclass(slots=True)
class WispsGather:
    """Before they strike, or whenever their damage is shown. A hook may change only the figures."""

    damage: int
    strikes: int = 1


@dataclass(slots=True)
class WispsAreSpent:
    count: int


@dataclass(slots=True)
class HexIsGained:
    """One Hex has joined the player's piles, from any source."""


@dataclass(slots=True)
class HexIsDrawn:
    pass


@dataclass(slots=True)
class PotionIsDrunk:
    pass


@dataclass(slots=True)
class RoomIsEntered:
    kind: str


@dataclass(slots=True)
class RestIsTaken:
    pass


@dataclass(slots=True)
class EnemyBlockFades:
    kept: int = 0
