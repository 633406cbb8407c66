"""One fight: a card is played, a turn ends, and the enemy makes its move."""

from dataclasses import dataclass
from typing import Self

from clashapp.rules.deckplay import moments
from clashapp.rules.deckplay.events import CardPlayed, TurnStarted
from clashapp.rules.ladder.content import HAND_SIZE, MAX_ENERGY
from clashapp.rules.ladder.events import EnemyRested
from clashapp.rules.ladder.tower.battle import Battle
from clashapp.rules.ladder.tower.cards import CARDS, HEX, Card
from clashapp.rules.ladder.tower.enemies import ENEMIES
from clashapp.rules.ladder.tower.events import (
    BlowTaken,
    EnemyBlockChanged,
    EnemyWindsUp,
    EnergyGained,
    Event,
    FightStarted,
    Harm,
    Hexed,
    PowerGained,
    Status,
    TurnEnded,
)
from clashapp.rules.ladder.tower.moments import BlockFades, BlowLands, FightBegins, PoisonBites
from clashapp.rules.ladder.tower.state import CHILL_PERCENT, Enemy
from clashapp.rules.ladder.twists import HandIsDealt
from clashapp.rules.rng import Rng


@dataclass
class Fight(Battle):
    """It checks nothing: `Climb` refuses what is not allowed."""

    @property
    def intent(self) -> moments.EnemyPlans:
        """Each blow of the enemy's next move."""
        plan = moments.EnemyPlans(self.enemy_move.attack)
        if plan.attack:
            plan.attack += self.enemy.might
            self.trigger(plan)
        if self.enemy.chill:
            plan.attack -= plan.attack * CHILL_PERCENT // 100
        return plan

    @property
    def can_play(self) -> bool:
        return any(CARDS[card].cost <= self.energy for card in self.hand)

    def twin(self) -> Self:
        """A copy to try a turn on. It shares what no fight changes, such as the rooms."""
        twin, enemy = object.__new__(type(self)), self.enemy
        twin.__dict__ = self.__dict__.copy()
        twin.hand, twin.played_pile = self.hand.copy(), self.played_pile.copy()
        twin.draw_pile, twin.discard_pile = self.draw_pile.copy(), self.discard_pile.copy()
        twin.rng = Rng(self.rng.state)
        twin.enemy = Enemy(
            enemy.id, enemy.hp, enemy.might, enemy.poison, enemy.exposed, enemy.chill
        )
        return twin

    def start_fight(self, enemy: str) -> list[Event]:
        self.enemy = Enemy(enemy, ENEMIES[enemy].hp)
        self.clear_table()
        self.draw_pile = self.rng.shuffled(self.deck)
        return [FightStarted(self.hp), *self.trigger(FightBegins()), *self.start_turn()]

    def clear_table(self) -> None:
        self.hand, self.draw_pile, self.discard_pile = [], [], []
        self.played_pile, self.powers = [], []
        self.energy = self.stored_energy = self.block = self.strength = self.echo = 0
        self.cards_played, self.enemy_turns, self.enemy_block, self.enemy_risen = 0, 0, 0, False
        self.enemy = Enemy(self.enemy.id, self.enemy.hp)
        self.gather_effects()

    def start_turn(self) -> list[Event]:
        turn, deal = moments.TurnBegins(MAX_ENERGY + self.stored_energy), HandIsDealt(HAND_SIZE)
        self.turns += 1
        self.cards_played = self.stored_energy = 0
        events = self.trigger(turn) + self.trigger(deal)
        self.energy = max(0, turn.energy)
        return (
            [*events, TurnStarted(self.energy), *self.draw(deal.cards)] if self.enemy.hp else events
        )

    def play_card(self, index: int) -> list[Event]:
        card = CARDS[self.hand.pop(index)]
        self.energy -= card.cost
        events: list[Event] = [CardPlayed(index, card.id, self.energy)]
        is_echoed = self.echo > 0 and card is not HEX
        if is_echoed:
            events += self.add(Status.ECHO, -1)
        for _ in range(1 + is_echoed):
            if self.both_stand:
                events += self._apply(card)
            self.cards_played += 1
            if self.both_stand:
                events += self.trigger(moments.CardIsPlayed(card.id))
        if not card.once:
            self.played_pile.append(card.id)
        return events

    def end_turn(self) -> list[Event]:
        """Everything from the player's last card up to the next turn."""
        self.discard_pile += self.played_pile + self.hand
        self.hand, self.played_pile = [], []
        events = [TurnEnded(), *self.trigger(moments.TurnEnds())]
        if self.enemy.poison and self.both_stand:
            events += self.poison_enemy() + self.trigger(bite := PoisonBites())
            events += self.add(Status.POISON, bite.change)
        if self.collapse and self.both_stand:
            events += self.lose_hp(Harm.COLLAPSE, self.collapse)
        if self.both_stand:
            events += self._let_enemy_move()
        if self.both_stand:
            self.enemy_turns += 1
            events += self._let_time_pass()
        return events

    def _apply(self, card: Card) -> list[Event]:
        events = self.lose_hp(Harm.PRICE, card.hp_cost) if card.hp_cost else []
        damage = self.damage_of(card) if card.attacks else 0
        if card.strength:
            events += self.add(Status.STRENGTH, card.strength)
        if card.block:
            events += self.gain_block((self.block + card.block) * card.block_factor - self.block)
        for _ in range(card.hits if damage else 0):
            events += self._hit(damage)
        if not self.both_stand:
            return events
        if card.poison:
            poison = self.enemy.poison
            events += self.add(Status.POISON, (poison + card.poison) * card.poison_factor - poison)
        for status, amount in (
            (Status.EXPOSED, card.expose),
            (Status.CHILL, card.chill),
            (Status.ECHO, card.echo),
            (Status.STORED_ENERGY, card.stored_energy),
        ):
            if amount:
                events += self.add(status, amount)
        if card.energy:
            self.energy += card.energy
            events.append(EnergyGained(card.energy, self.energy))
        if card.power:
            self.powers = [*self.powers, card.id]
            self.gather_effects()
            events.append(PowerGained(card.id))
        return events + self.draw(card.draw) if card.draw else events

    def _hit(self, damage: int) -> list[Event]:
        events = self.damage_enemy(damage) if self.hp else []
        if self.both_stand:
            events += self.trigger(moments.EnemySurvivesHit(damage)) + self.rise_if_fallen()
        return events

    def _let_enemy_move(self) -> list[Event]:
        move, plan, lost = self.enemy_move, self.intent, 0
        self.enemy_block = 0
        events: list[Event] = [self.tally(), EnemyWindsUp() if plan.attack else EnemyRested()]
        for _ in range(move.blows if plan.attack else 0):
            blocked = plan.blocked_by(self.block)
            damage = plan.attack - blocked
            self.hp, self.block, lost = (
                max(0, self.hp - damage),
                self.block - blocked,
                lost + damage,
            )
            events += [BlowTaken(blocked, damage, self.hp, self.block), *self.rise_if_fallen()]
            if self.hp:
                events += self.trigger(BlowLands())
            if not self.both_stand:
                return events
        if move.block:
            self.enemy_block += move.block
            events.append(EnemyBlockChanged(move.block, self.enemy_block))
        if move.might:
            events += self.add(Status.MIGHT, move.might)
        if move.hexes:
            self.discard_pile += [HEX.id] * move.hexes
            events.append(Hexed(move.hexes))
        return events + self.trigger(moments.EnemyHasActed(lost))

    def _let_time_pass(self) -> list[Event]:
        events = self.trigger(fade := BlockFades(self.block))
        self.block = fade.kept
        if self.enemy.exposed:
            events += self.add(Status.EXPOSED, -1)
        if self.enemy.chill:
            events += self.add(Status.CHILL, -1)
        return [*events, self.tally()]
