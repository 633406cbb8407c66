"""All that a Card Clash player keeps from run to run."""

from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache

from clashapp.rules.card import cards
from clashapp.rules.card.cards import CARDS, Card
from clashapp.rules.card.enemies import BOSS_EVERY, LAST_ROUND
from clashapp.rules.card.events import CardUnlocked, LevelGained
from clashapp.rules.card.items import ITEMS, SLOTS
from clashapp.rules.card.stats import BASE, Stats
from clashapp.rules.card.training import (
    MASTERIES,
    SKILLS,
    TRAININGS,
    UPGRADES,
    Training,
    xp_to_leave,
)
from clashapp.rules.checks import LARGEST, require, require_known, require_range
from clashapp.rules.deckplay.events import Event
from clashapp.rules.rng import Rng

STARTER_GOLD = 50
RECORDS_KEPT = 10

Levels = tuple[tuple[str, int], ...]


def require_day(day: str) -> None:
    require(not day or date.fromisoformat(day).isoformat() == day, "a day is written YYYY-MM-DD")


@lru_cache(maxsize=64)
def _total(trained: Levels, worn: Levels) -> Stats:
    total = BASE
    for training, level in trained:
        total = total.plus(TRAININGS[training].stats, level)
    for item, level in worn:
        total = total.plus(ITEMS[item].stats.at_level(level))
    return total


@dataclass(frozen=True, slots=True, order=True)
class Record:
    """A finished run."""

    power: int
    round: int
    level: int
    # The ISO date of its last move. The oldest saves kept none.
    day: str = ""

    def __post_init__(self) -> None:
        require_day(self.day)
        require_range("a record", min(self.power, self.round, self.level), 0)
        require_range("a record", max(self.power, self.round, self.level), 0)


@dataclass(slots=True)
class Hero:
    # Packs have their own generator, so shopping never changes a run's.
    pack_rng: Rng
    gold: int = STARTER_GOLD
    wins: int = 0
    level: int = 1
    xp: int = 0
    skill_points: int = 0
    deck: list[str] = field(default_factory=lambda: list(cards.STARTING_DECK))
    storage: dict[str, int] = field(default_factory=dict)
    card_levels: dict[str, int] = field(default_factory=dict)
    unlocked: list[str] = field(default_factory=list)
    skills: dict[str, int] = field(default_factory=dict)
    upgrades: dict[str, int] = field(default_factory=dict)
    # The level of each piece of gear and each pet that is owned.
    items: dict[str, int] = field(default_factory=dict)
    spares: dict[str, int] = field(default_factory=dict)
    equipped: list[str] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    masteries: dict[str, int] = field(default_factory=dict)
    # The furthest round that any run has reached.
    best_round: int = 1
    # The furthest round that was won so quickly that a new run may skip it.
    outgrown: int = 0
    # The skill or mastery whose last point can be taken back.
    last_learned: str = ""

    def __post_init__(self) -> None:
        for name in ("gold", "wins", "skill_points"):
            require_range(name, getattr(self, name), 0)
        require_range("level", self.level, 1)
        require_range("xp", self.xp, 0, xp_to_leave(self.level) - 1)
        require_range("cards in deck", len(self.deck), cards.SMALLEST_DECK, cards.LARGEST_DECK)
        require_range("records", len(self.records), 0, RECORDS_KEPT)
        require_known("card", [*self.deck, *self.storage, *self.card_levels, *self.unlocked], CARDS)
        require_known("skill", self.skills, SKILLS)
        require_known("mastery", self.masteries, MASTERIES)
        require_known("upgrade", self.upgrades, UPGRADES)
        require_known("item", self.items, ITEMS)
        require_known("owned item", [*self.spares, *self.equipped], self.items)
        for name, count in (self.storage | self.spares).items():
            require_range(name, count, 0)
        for name, level in self.card_levels.items():
            require_range(name, level, 1, cards.HIGHEST_CARD_LEVEL)
        for name, level in (self.skills | self.masteries | self.upgrades).items():
            require_range(name, level, 0, TRAININGS[name].highest_level)
        for name, level in self.items.items():
            require_range(name, level, 1, ITEMS[name].highest_level)
        slots = [ITEMS[item].slot for item in self.equipped]
        require(all(slots.count(slot) <= 1 for slot in SLOTS), "a slot holds one item")
        require_range("best_round", self.best_round, 1, LAST_ROUND)
        require_range("outgrown", self.outgrown, 0, LAST_ROUND - 1)
        require_known("skill", filter(None, [self.last_learned]), SKILLS | MASTERIES)

    def stats(self) -> Stats:
        worn = tuple((item, self.items[item]) for item in self.equipped)
        return _total((*self.skills.items(), *self.masteries.items(), *self.upgrades.items()), worn)

    def power(self) -> int:
        return sum(ITEMS[item].power(self.items[item]) for item in self.equipped)

    def starts(self) -> list[int]:
        """Where a run may begin: in round 1, after a beaten boss, or after the outgrown rounds."""
        return sorted({*range(1, self.best_round + 1, BOSS_EVERY), self.outgrown + 1})

    def levels_of(self, skill: Training) -> dict[str, int]:
        return self.masteries if skill.needs else self.skills

    def in_slot(self, slot: str) -> str:
        return next((item for item in self.equipped if ITEMS[item].slot == slot), "")

    def card_level(self, card_id: str) -> int:
        return self.card_levels.get(card_id, 1)

    def card(self, card_id: str, stats: Stats) -> Card:
        return cards.empowered(card_id, self.card_level(card_id), stats)

    def copies(self, card_id: str) -> int:
        return self.deck.count(card_id) + self.storage.get(card_id, 0)

    def earn(self, gold: int) -> None:
        self.gold = min(LARGEST, self.gold + gold)

    def gain_card(self, card_id: str) -> None:
        """A first copy joins the deck. Further ones are stored, ready to merge."""
        if not self.copies(card_id) and len(self.deck) < cards.LARGEST_DECK:
            self.deck.append(card_id)
        else:
            self.storage[card_id] = self.storage.get(card_id, 0) + 1

    def gain_item(self, item_id: str) -> None:
        """Adds a piece of gear or a pet, and equips it if its slot is empty."""
        self.items[item_id] = 1
        if not self.in_slot(ITEMS[item_id].slot):
            self.equipped.append(item_id)

    def gain_xp(self, amount: int) -> list[Event]:
        events: list[Event] = []
        self.xp += amount
        while self.xp >= xp_to_leave(self.level):
            self.xp -= xp_to_leave(self.level)
            self.level += 1
            self.skill_points += 1
            events.append(LevelGained(self.level))
        return events

    def gain_win(self) -> list[Event]:
        self.wins = min(LARGEST, self.wins + 1)
        due = [card.id for card in CARDS.values() if 0 < card.unlock_wins <= self.wins]
        fresh = [card for card in due if card not in self.unlocked]
        self.unlocked += fresh
        for card in fresh:
            self.gain_card(card)
        return [CardUnlocked(card) for card in fresh]

    def record_run(self, round_number: int, day: str) -> None:
        record = Record(self.power(), round_number, self.level, day)
        self.records = sorted([*self.records, record], reverse=True)[:RECORDS_KEPT]
