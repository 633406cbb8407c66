"""The five rarities of cards, gear and pets."""

from enum import IntEnum


class Rarity(IntEnum):
    COMMON = 0
    RARE = 1
    EPIC = 2
    LEGENDARY = 3
    MYTHIC = 4

    @property
    def word(self) -> str:
        return self.name.lower()


COMMON, RARE, EPIC, LEGENDARY, MYTHIC = Rarity
