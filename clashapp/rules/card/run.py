"""The state of one Card Clash run, and how cards move between its piles."""

from collections import Counter
from dataclasses import dataclass, field

from clashapp.rules.card import boons, enemies
from clashapp.rules.card.cards import CARDS, HAND_SIZE, LARGEST_DECK
from clashapp.rules.card.hero import require_day
from clashapp.rules.card.patterns import Move
from clashapp.rules.card.statuses import STATUSES
from clashapp.rules.checks import require_known, require_range
from clashapp.rules.deckplay.enemy import BaseEnemy
from clashapp.rules.deckplay.events import CardDrawn, Event
from clashapp.rules.deckplay.piles import Piles
from clashapp.rules.rng import Rng

COUNTS = ("block", "enemy_block", "damage_dealt", "gold_earned", "xp_earned", "best_before")


class Enemy(BaseEnemy):
    STATUS_IDS = STATUSES


@dataclass(slots=True)
class Run(Piles):
    rng: Rng
    enemy: Enemy
    hp: int
    energy: int = 0
    block: int = 0
    round: int = 1
    turn: int = 1
    # Energy cards sit out the rest of the turn, and gold cards the rest of the battle.
    resting: list[str] = field(default_factory=list)
    spent: list[str] = field(default_factory=list)
    # Cards that cost more than the player's maximum energy.
    set_aside: list[str] = field(default_factory=list)
    # Cards in the hand that have left the deck. They go once played, or when the turn ends.
    leaving: list[str] = field(default_factory=list)
    # The screen calls it a shield. It lasts until the enemy next acts.
    enemy_block: int = 0
    # The turn in which a boss's second phase began, or 0.
    second_phase_from: int = 0
    # Counted in this turn alone.
    cards_played: int = 0
    attacks_played: int = 0
    damage_dealt: int = 0
    boons: list[str] = field(default_factory=list)
    boons_due: int = 0
    boon_seed: int = 0
    # For the summary at the run's end.
    first_round: int = 1
    best_before: int = 0
    gold_earned: int = 0
    xp_earned: int = 0
    # The date for its record. Rules have no clock, so whoever gives a command sets it.
    day: str = ""

    def __post_init__(self) -> None:
        require_day(self.day)
        require_range("round", self.round, 1, enemies.LAST_ROUND)
        require_range("turn", self.turn, 1)
        require_range("enemy hp", self.enemy.hp, 1)
        for name in COUNTS:
            require_range(name, getattr(self, name), 0)
        for name in ("cards_played", "attacks_played", "boons_due", "first_round"):
            require_range(name, getattr(self, name), 0, enemies.LAST_ROUND)
        require_range("boons", len(self.boons), 0, enemies.LAST_ROUND)
        require_range("second_phase_from", self.second_phase_from, 0)
        require_known("boon", self.boons, boons.BOONS)
        require_range("cards in hand", len(self.hand), 0, HAND_SIZE)
        require_range("cards in play", len(self.cards_in_play()), 0, 20 * LARGEST_DECK)
        require_known("card", self.cards_in_play(), CARDS)

    @property
    def is_over(self) -> bool:
        return self.hp == 0

    @property
    def rage(self) -> int:
        return max(0, self.turn - enemies.ENRAGE_TURN + 1)

    @property
    def offer(self) -> list[str]:
        return boons.offer(self.boon_seed, self.boons) if self.boons_due else []

    @property
    def move(self) -> Move:
        """The enemy's next move."""
        return self.move_after(0)

    def move_after(self, turns: int) -> Move:
        phases = enemies.enemy_type(self.round).phases
        cycle = phases[-1 if self.second_phase_from else 0]
        return cycle[(self.turn + turns - max(1, self.second_phase_from)) % len(cycle)]

    @property
    def blows(self) -> int:
        move = self.move
        return move.blows + (self.attacks_played if move.riposte else 0)

    @property
    def damage_to_stagger(self) -> int | None:
        """What cards must still deal in this turn. It is None for a move that is not staggered."""
        if not (percent := self.move.stagger):
            return None
        return max(0, enemies.enemy_hp(self.round) * percent // 100 - self.damage_dealt)

    def cards_in_play(self) -> list[str]:
        return self.all_cards() + self.resting + self.spent + self.set_aside

    def deal(self, deck: list[str], max_energy: int) -> list[Event]:
        self.hand, self.draw_pile, self.discard_pile = [], self.rng.shuffled(deck), []
        self.resting, self.spent, self.set_aside, self.leaving = [], [], [], []
        return self.refill_hand(max_energy)

    def refill_hand(self, max_energy: int) -> list[Event]:
        events: list[Event] = []
        while len(self.hand) < HAND_SIZE and (card := self.take_top_card(self.rng)):
            if CARDS[card].cost > max_energy:
                self.set_aside.append(card)
            else:
                self.hand.append(card)
                events.append(CardDrawn(card))
        return events

    def follow_deck(self, deck: list[str], max_energy: int) -> list[Event]:
        """Brings the piles in step with a changed deck or maximum energy.

        The hand stays as it is, or a change would be a free draw. Resting and spent copies stay
        counted, so storing and re-adding one cannot play it again.
        """
        wanted, held = Counter(deck), Counter(self.cards_in_play())
        self.discard_pile += (wanted - held).elements()
        self.leaving = []
        for card in (held - wanted).elements():
            piles = (self.set_aside, self.discard_pile, self.draw_pile)
            if pile := next((pile for pile in piles if card in pile), None):
                pile.remove(card)
            elif self.leaving.count(card) < self.hand.count(card):
                self.leaving.append(card)
        self.discard_pile += [card for card in self.set_aside if CARDS[card].cost <= max_energy]
        self.set_aside = [card for card in self.set_aside if CARDS[card].cost > max_energy]
        return self.refill_hand(max_energy)

    def release_hand(self, max_energy: int) -> None:
        """Lets go of the cards that have left the deck, or now cost too much."""
        for card in self.leaving:
            if card in self.hand:
                self.hand.remove(card)
        self.leaving = []
        self.set_aside += [card for card in self.hand if CARDS[card].cost > max_energy]
        self.hand = [card for card in self.hand if CARDS[card].cost <= max_energy]
