"""All the tables of one version of the Tower's rules, and the figures in which versions differ."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from clashapp.rules.catalogue import Catalogue
from clashapp.rules.ladder.fight import Twist
from clashapp.rules.ladder.tower.rows import (
    UPGRADED,
    Ascension,
    Card,
    Dilemma,
    EnemyType,
    Hero,
    Relic,
    Status,
)

ACTS = 3


@dataclass(frozen=True, eq=False)
class TowerCatalogue(Catalogue):
    # An upgraded card is a row of its own.
    cards: Mapping[str, Card]
    relics: Mapping[str, Relic]
    statuses: Mapping[str, Status]
    enemies: Mapping[str, EnemyType]
    twists: Mapping[str, Twist]
    heroes: Mapping[str, Hero]
    floors_in_act: int = 5
    hand_size: int = 4
    # From this turn of a fight, the ceiling falls.
    collapse_turn: int = 12
    # The most cards that a turn can have, if there is a limit.
    most_cards: int = 0
    # The enemies that are met together. A group has the act and the rank of its first.
    groups: tuple[tuple[str, ...], ...] = ()
    potions: Mapping[str, Card] = field(default_factory=dict)
    dilemmas: Mapping[str, Dilemma] = field(default_factory=dict)
    ascensions: Mapping[str, Ascension] = field(default_factory=dict)

    @property
    def is_first(self) -> bool:
        """Version 1 has a map, rewards and a score of its own, and no gold."""
        return self.version == 1

    @property
    def floors(self) -> int:
        return ACTS * self.floors_in_act

    @cached_property
    def upgrades(self) -> dict[str, str]:
        return {card: card + UPGRADED for card in self.cards if card + UPGRADED in self.cards}

    @cached_property
    def rewards(self) -> list[str]:
        return [card for card in self.upgrades if self.cards[card].is_reward]

    @cached_property
    def locks(self) -> list[str]:
        """The achievements that unlock cards or relics, in the order of a seed code's bits."""
        rows: list[Card | Relic] = [*self.cards.values(), *self.relics.values()]
        return sorted({row.lock for row in rows if row.lock})

    def act_of(self, floor: int) -> int:
        return min(ACTS - 1, max(0, floor - 1) // self.floors_in_act)
