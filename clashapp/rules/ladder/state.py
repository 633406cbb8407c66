"""Where a climb stands, and what follows from that. `Run` adds the commands that change it."""

from dataclasses import dataclass, field
from enum import StrEnum

from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.deckplay.enemy import BaseEnemy
from clashapp.rules.ladder.catalogue import CATALOGUES, LadderCatalogue
from clashapp.rules.ladder.fight import LadderFight, Twist
from clashapp.rules.ladder.rows import OFFER_COUNT, STARTING_HP, Card, EnemyType, Upgrade

LARGEST_HAND = 8
LARGEST_DECK = 200


class Phase(StrEnum):
    PLAYER_TURN = "player"
    ENEMY_TURN = "enemy"
    UPGRADE = "upgrade"
    WON = "won"
    LOST = "lost"


@dataclass
class Enemy(BaseEnemy):
    attack: int


@dataclass(kw_only=True)
class RunState(LadderFight):
    enemy: Enemy
    enemy_block: int = 0
    enemy_risen: bool = False
    hp: int = STARTING_HP
    max_hp: int = STARTING_HP
    battle: int = 1
    level: int = 0
    upgrades: list[str] = field(default_factory=list)
    offers: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        require_range("battle", self.battle, 1, len(self.catalogue.enemies))
        require_range("level", self.level, 0, len(self.catalogue.twists))
        super().__post_init__()
        require_range("enemy attack", self.enemy.attack, 1)
        require_range("cards in hand", len(self.hand), 0, LARGEST_HAND)
        require_range("cards in all", len(self.all_cards()), 1, LARGEST_DECK)
        require_known("card", self.all_cards(), self.catalogue.cards)
        require_known("upgrade", self.upgrades + self.offers, self.catalogue.upgrades)
        expected = OFFER_COUNT if self.phase is Phase.UPGRADE else 0
        require(len(set(self.offers)) == len(self.offers) == expected, f"{expected} offers are due")

    @property
    def catalogue(self) -> LadderCatalogue:
        return CATALOGUES[self.rules]

    @property
    def enemy_type(self) -> EnemyType:
        return self.catalogue.enemies[self.battle - 1]

    @property
    def enemy_max_hp(self) -> int:
        return self.enemy_type.hp

    @property
    def twists(self) -> dict[str, Twist]:
        return self.catalogue.twists_of(self.enemy_type.id, self.level)

    @property
    def phase(self) -> Phase:
        if self.hp == 0:
            return Phase.LOST
        if self.enemy.hp == 0:
            return Phase.WON if self.battle == len(self.catalogue.enemies) else Phase.UPGRADE
        # The turn also ends when no card is affordable, or 1 energy and Fury would lock the run.
        can_act = self.energy > 0 and any(self.card(card).cost <= self.energy for card in self.hand)
        return Phase.PLAYER_TURN if can_act else Phase.ENEMY_TURN

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def taken(self) -> list[Upgrade]:
        return [self.catalogue.upgrades[upgrade] for upgrade in self.upgrades]

    @property
    def offered(self) -> list[Upgrade]:
        return [self.catalogue.upgrades[upgrade] for upgrade in self.offers]

    @property
    def attack_bonus(self) -> int:
        return self.strength + sum(upgrade.damage for upgrade in self.taken)

    def card(self, card_id: str) -> Card:
        return self.catalogue.cards[card_id]

    def damage_of(self, card: Card) -> int:
        """What the card would deal now, counting the strength that it brings itself."""
        return card.damage and card.damage + card.strength + self.attack_bonus

    def block_of(self, card: Card) -> int:
        return card.block and card.block + sum(upgrade.block for upgrade in self.taken)
