"""Why Card Clash can refuse a command."""

from enum import Enum, auto


class Refusal(Enum):
    RUN_IS_OVER = auto()
    NO_SUCH_CARD = auto()
    TOO_LITTLE_ENERGY = auto()
    NO_SUCH_THING = auto()
    NOT_OWNED = auto()
    OWNED_ALREADY = auto()
    NOT_EQUIPPED = auto()
    TOO_LITTLE_GOLD = auto()
    NO_SKILL_POINT = auto()
    NOT_THE_LAST_POINT = auto()
    AT_HIGHEST_LEVEL = auto()
    NONE_IN_STORAGE = auto()
    NONE_IN_DECK = auto()
    DECK_IS_FULL = auto()
    DECK_TOO_SMALL = auto()
    TOO_FEW_COPIES = auto()
    TOO_FEW_SPARES = auto()
    ONLY_FROM_EGGS = auto()
    ONLY_FROM_PACKS = auto()
    TOO_HURT = auto()
    SKILL_NOT_MASTERED = auto()
    NO_SUCH_BOON = auto()
    START_NOT_OPEN = auto()
