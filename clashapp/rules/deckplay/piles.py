"""The three piles that a card game's cards move between."""

from dataclasses import dataclass

from clashapp.rules.deckplay.events import CardDrawn, Event
from clashapp.rules.rng import Rng


@dataclass(slots=True)
class Piles:
    hand: list[str]
    draw_pile: list[str]
    discard_pile: list[str]

    def all_cards(self) -> list[str]:
        return self.hand + self.draw_pile + self.discard_pile

    def take_top_card(self, rng: Rng) -> str | None:
        """Reshuffles only when it must, and gives nothing when both piles are empty."""
        if not self.draw_pile:
            self.draw_pile, self.discard_pile = rng.shuffled(self.discard_pile), []
        return self.draw_pile.pop() if self.draw_pile else None

    def draw_cards(self, rng: Rng, count: int) -> list[Event]:
        drawn = [card for _ in range(count) if (card := self.take_top_card(rng))]
        self.hand += drawn
        return [CardDrawn(card) for card in drawn]
