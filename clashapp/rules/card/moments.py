"""The moments that only Card Clash has. It also has all those of `deckplay`."""

from dataclasses import dataclass

from clashapp.rules.card.cards import Card


@dataclass(slots=True)
class CardIsPaid:
    """A card's energy is spent, and its effect is still to come."""

    card: Card
    casts: int = 1


@dataclass(slots=True)
class StacksAreConsumed:
    stacks: int
    kept: int = 0
