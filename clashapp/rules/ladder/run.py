"""One climb of the ladder, and the three commands that change it."""

from enum import Enum, auto
from typing import Self

from clashapp.rules.checks import allow
from clashapp.rules.deckplay import moments
from clashapp.rules.deckplay.effects import trigger
from clashapp.rules.deckplay.events import CardPlayed, Event, RunLost
from clashapp.rules.deckplay.fight import blows_in
from clashapp.rules.ladder.catalogue import CATALOGUES
from clashapp.rules.ladder.events import BattleStarted, EnemyDefeated, EnemyRested, EnemyWeakened
from clashapp.rules.ladder.fight import STORED_ENERGY, STRENGTH
from clashapp.rules.ladder.rows import HEX, OFFER_COUNT, Card, victory_points
from clashapp.rules.ladder.state import Enemy, Phase, RunState
from clashapp.rules.replay import Command
from clashapp.rules.rng import MASK, Rng


class Refusal(Enum):
    NO_SUCH_CARD = auto()
    NO_SUCH_OFFER = auto()
    TOO_LITTLE_ENERGY = auto()
    OUT_OF_TURN = auto()


class Run(RunState):
    @classmethod
    def start(cls, seed: int, level: int = 0, rules: int | None = None) -> Self:
        rules = CATALOGUES.or_newest(rules).version
        deck, rng = list(CATALOGUES[rules].starting_deck), Rng.seeded(seed)
        run = cls(
            [], deck, [], seed=seed & MASK, rules=rules, rng=rng, enemy=Enemy(1, 1), level=level
        )
        run._start_battle()
        return run

    @property
    def intent(self) -> moments.EnemyPlans:
        """An enemy that plans an attack of 0 rests."""
        self.trigger(plan := moments.EnemyPlans(self.enemy.attack))
        return plan

    def trigger(self, moment: object) -> list[Event]:
        if not self.level:
            return []
        return trigger(moment, self, ((twist, twist.amount) for twist in self.twists.values()))

    def obey(self, command: Command) -> list[Event]:
        """`[index]` takes a card or an offer. The enemy's turn is nobody's choice, and is `[]`."""
        if not command:
            return self.end_turn()
        return self.choose_upgrade(*command) if self.offers else self.play(*command)

    def play(self, index: int) -> list[Event]:
        allow(0 <= index < len(self.hand), Refusal.NO_SUCH_CARD)
        card = self.card(self.hand[index])
        allow(card.cost <= self.energy, Refusal.TOO_LITTLE_ENERGY)
        allow(self.phase is Phase.PLAYER_TURN, Refusal.OUT_OF_TURN)

        del self.hand[index]
        self.energy -= card.cost
        events: list[Event] = [CardPlayed(index, card.id, self.energy), *self._apply(card)]
        if card.id != HEX:
            self.discard_pile.append(card.id)
        return events + self.trigger_if_both_stand(moments.CardIsPlayed(card.id)) + self._settle()

    def end_turn(self) -> list[Event]:
        allow(self.phase is Phase.ENEMY_TURN, Refusal.OUT_OF_TURN)
        events = self.trigger(moments.TurnEnds())
        if self.both_stand:
            events += self._let_enemy_act()
        if self.both_stand:
            self.hand, self.discard_pile = [], self.discard_pile + self.hand
            events += self.start_turn()
        return events + self._settle()

    def choose_upgrade(self, index: int) -> list[Event]:
        allow(0 <= index < len(self.offers), Refusal.NO_SUCH_OFFER)
        upgrade = self.offered[index]
        self.offers, self.upgrades = [], [*self.upgrades, upgrade.id]
        self.max_hp += upgrade.max_hp
        self.hp += upgrade.max_hp
        if upgrade.card:
            self.discard_pile.append(upgrade.card.id)
        self.battle += 1
        return self._start_battle() + self._settle()

    def _apply(self, card: Card) -> list[Event]:
        damage, block = self.damage_of(card), self.block_of(card)
        self.score += damage + block
        events = self.gain(STRENGTH, card.strength)
        if damage:
            events += self.hit_enemy(damage) + self.rise_if_fallen()
        events += self.gain_block(block)
        if card.heal:
            events += self.heal(card.heal)
        if card.weaken:
            lost = min(card.weaken, self.enemy.attack - 1)
            self.enemy.attack -= lost
            events.append(EnemyWeakened(lost))
        return events + self.gain(STORED_ENERGY, card.stored_energy) + self.draw(card.draw)

    def _let_enemy_act(self) -> list[Event]:
        plan, self.enemy_block = self.intent, 0
        events = self.take_attack(plan) or [EnemyRested()]
        if not self.both_stand:
            return events
        blocked, damage = blows_in(events)
        events += self.trigger(moments.EnemyHasActed(damage))
        self.enemy_turns += 1
        return events + self.fade_block(blocked)

    def _start_battle(self) -> list[Event]:
        self.enemy = Enemy(self.enemy_type.hp, self.enemy_type.attack)
        self.rng = self._rng_for("shuffles")
        self.reset_figures()
        deck = [card for card in self.all_cards() if card != HEX]
        self.hand, self.draw_pile, self.discard_pile = [], self.rng.shuffled(deck), []
        events = [BattleStarted(self.battle), *self.trigger(moments.FightBegins())]
        return events + self.start_turn()

    def _settle(self) -> list[Event]:
        """Ends the run or the battle, if either side has fallen."""
        if self.hp == 0:
            return [RunLost()]
        if self.enemy.hp > 0:
            return []
        points = victory_points(self.battle)
        self.score += points
        if self.phase is Phase.UPGRADE:
            pool = list(self.catalogue.upgrades)
            self.offers = self._rng_for("offers").shuffled(pool)[:OFFER_COUNT]
        return [EnemyDefeated(points), *self.win_fight()]

    def _rng_for(self, purpose: str) -> Rng:
        if self.catalogue.has_one_generator:
            return self.rng
        return Rng.seeded(self.seed, f"{purpose} {self.battle}")
