"""Where a climb stands, and what follows from that. `Run` adds the commands that change it."""

from dataclasses import dataclass, field
from enum import StrEnum

from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.deckplay.piles import Piles
from clashapp.rules.ladder.content import (
    CARDS,
    ENEMIES,
    MAX_ENERGY,
    OFFER_COUNT,
    STARTING_HP,
    UPGRADES,
    Card,
    EnemyType,
)
from clashapp.rules.rng import Rng

LARGEST_HAND = 8
LARGEST_DECK = 200
COUNTS = (
    *("energy", "stored_energy", "block", "strength", "score", "turns"),
    *("enemy_turns", "enemy_block"),
)


class Phase(StrEnum):
    PLAYER_TURN = "player"
    ENEMY_TURN = "enemy"
    UPGRADE = "upgrade"
    WON = "won"
    LOST = "lost"


@dataclass(slots=True)
class Enemy:
    hp: int
    attack: int


@dataclass(slots=True)
class RunState(Piles):
    rng: Rng
    enemy: Enemy
    battle: int = 1
    hp: int = STARTING_HP
    max_hp: int = STARTING_HP
    energy: int = MAX_ENERGY
    stored_energy: int = 0
    block: int = 0
    strength: int = 0
    score: int = 0
    turns: int = 0
    upgrades: list[str] = field(default_factory=list)
    offers: list[str] = field(default_factory=list)
    level: int = 0
    # Twists read and change these three, which start afresh in each battle.
    enemy_turns: int = 0
    enemy_block: int = 0
    enemy_risen: bool = False
    # The version of the rules that the run began under. It is offered no later upgrade.
    rules: int = 1

    def __post_init__(self) -> None:
        require_range("battle", self.battle, 1, len(ENEMIES))
        require_range("max_hp", self.max_hp, 1)
        require_range("hp", self.hp, 0, self.max_hp)
        require_range("enemy hp", self.enemy.hp, 0, self.enemy_type.hp)
        require_range("enemy attack", self.enemy.attack, 1)
        require_range("rules", self.rules, 1)
        for name in COUNTS:
            require_range(name, getattr(self, name), 0)
        require_range("cards in hand", len(self.hand), 0, LARGEST_HAND)
        require_range("cards in all", len(self.all_cards()), 1, LARGEST_DECK)
        require_known("card", self.all_cards(), CARDS)
        require_known("upgrade", self.upgrades + self.offers, UPGRADES)
        expected = OFFER_COUNT if self.phase is Phase.UPGRADE else 0
        require(len(set(self.offers)) == len(self.offers) == expected, f"{expected} offers are due")

    @property
    def enemy_type(self) -> EnemyType:
        return ENEMIES[self.battle - 1]

    @property
    def phase(self) -> Phase:
        if self.hp == 0:
            return Phase.LOST
        if self.enemy.hp == 0:
            return Phase.WON if self.battle == len(ENEMIES) else Phase.UPGRADE
        # Without the second test, 1 energy and only Fury in hand would lock the run.
        can_act = self.energy > 0 and any(CARDS[card].cost <= self.energy for card in self.hand)
        return Phase.PLAYER_TURN if can_act else Phase.ENEMY_TURN

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def attack_bonus(self) -> int:
        return self.strength + sum(UPGRADES[upgrade].damage for upgrade in self.upgrades)

    def damage_of(self, card: Card) -> int:
        """What the card would deal now, counting the strength that it brings itself."""
        return card.damage and card.damage + card.strength + self.attack_bonus

    def block_of(self, card: Card) -> int:
        return card.block and card.block + sum(UPGRADES[upgrade].block for upgrade in self.upgrades)
