"""Arcane Ladder's content, by the version of its rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from clashapp.rules.catalogue import Catalogue, Catalogues
from clashapp.rules.ladder import content, twists
from clashapp.rules.ladder.fight import Twist
from clashapp.rules.ladder.rows import Card, EnemyType, Upgrade


@dataclass(frozen=True, eq=False)
class LadderCatalogue(Catalogue):
    cards: Mapping[str, Card]
    starting_deck: tuple[str, ...]
    # One for each battle.
    enemies: tuple[EnemyType, ...]
    upgrades: Mapping[str, Upgrade]
    # Each higher ladder adds the next to those below it.
    twists: Mapping[str, Twist]

    @property
    def has_one_generator(self) -> bool:
        return self.version <= 2

    def twists_of(self, enemy: str, level: int) -> dict[str, Twist]:
        rows = list(self.twists.values())[:level]
        return {twist.id: twist for twist in rows if enemy in twist.enemies}


V1 = LadderCatalogue(1, content.CARDS, content.STARTING_DECK, content.ENEMIES, content.UPGRADES, {})
V2 = V1.next_version(twists=twists.TWISTS.values())
CATALOGUES = Catalogues(V1, V2)
