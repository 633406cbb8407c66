"""Short ways to write a row, and the achievements that unlock some."""

from dataclasses import replace
from typing import Any

from clashapp.rules.ladder.rows import Kind
from clashapp.rules.ladder.tower import cards
from clashapp.rules.ladder.tower.rows import UPGRADED, Card, Rarity

ATTACK, BLOCK, SKILL = Kind.ATTACK, Kind.BLOCK, Kind.SKILL
COMMON, UNCOMMON, RARE = Rarity
# The ids of the achievements for a first, second, third, fourth and fifth climb.
CLIMBS = tuple(f"tower_climbs_{count}" for count in range(1, 6))


def pair(rating: float, rarity: Rarity, card: Card, **upgrade: Any) -> tuple[Card, Card]:
    return cards.paired(rating, replace(card, rarity=rarity), **upgrade)


def kept(rating: float, rarity: Rarity, key: str, **changes: Any) -> list[Card]:
    """A card of version 1, and its upgrade."""
    both = cards.CARDS[key], cards.CARDS[key + UPGRADED]
    return [replace(card, rating=rating, rarity=rarity, **changes) for card in both]
