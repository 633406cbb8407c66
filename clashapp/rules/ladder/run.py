"""One climb of the ladder, and the three commands that change it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from clashapp.rules.checks import allow, require_range
from clashapp.rules.deckplay import moments
from clashapp.rules.deckplay.effects import trigger
from clashapp.rules.deckplay.events import (
    BlockGained,
    CardDrawn,
    CardPlayed,
    EnemyAttacked,
    EnemyDamaged,
    Healed,
    RunLost,
    TurnStarted,
)
from clashapp.rules.ladder.content import (
    CARDS,
    ENEMIES,
    HAND_SIZE,
    HEX,
    MAX_ENERGY,
    NEWEST_RULES,
    OFFER_COUNT,
    STARTING_DECK,
    UPGRADES,
    Card,
    victory_points,
)
from clashapp.rules.ladder.events import (
    BattleStarted,
    EnemyBlocked,
    EnemyDefeated,
    EnemyRested,
    EnemyWeakened,
    EnergyStored,
    Event,
    StrengthGained,
)
from clashapp.rules.ladder.state import Enemy, Phase, RunState
from clashapp.rules.ladder.twists import HIGHEST_LEVEL, HandIsDealt, Twist, twists_of
from clashapp.rules.replay import Command
from clashapp.rules.rng import Rng


class Refusal(Enum):
    NO_SUCH_CARD = auto()
    NO_SUCH_OFFER = auto()
    TOO_LITTLE_ENERGY = auto()
    OUT_OF_TURN = auto()


@dataclass(slots=True)
class Run(RunState):
    @classmethod
    def start(cls, seed: int, level: int = 0, rules: int = NEWEST_RULES) -> Self:
        deck, enemy = [card.id for card in STARTING_DECK], Enemy(ENEMIES[0].hp, ENEMIES[0].attack)
        run = cls([], deck, [], Rng.seeded(seed), enemy, level=level, rules=rules)
        run._start_battle()
        return run

    def __post_init__(self) -> None:
        require_range("level", self.level, 0, HIGHEST_LEVEL)
        RunState.__post_init__(self)

    @property
    def twists(self) -> dict[str, Twist]:
        return twists_of(self.enemy_type.id, self.level)

    @property
    def intent(self) -> moments.EnemyPlans:
        """An enemy that plans an attack of 0 rests."""
        self._trigger(plan := moments.EnemyPlans(self.enemy.attack))
        return plan

    def obey(self, command: Command) -> list[Event]:
        """`[index]` takes a card or an offer. The enemy's turn is nobody's choice, and is `[]`."""
        if not command:
            return self.end_turn()
        return self.choose_upgrade(*command) if self.offers else self.play(*command)

    def play(self, index: int) -> list[Event]:
        allow(0 <= index < len(self.hand), Refusal.NO_SUCH_CARD)
        card = CARDS[self.hand[index]]
        allow(card.cost <= self.energy, Refusal.TOO_LITTLE_ENERGY)
        allow(self.phase is Phase.PLAYER_TURN, Refusal.OUT_OF_TURN)

        del self.hand[index]
        self.energy -= card.cost
        events: list[Event] = [CardPlayed(index, card.id, self.energy), *self._apply(card)]
        if card is not HEX:
            self.discard_pile.append(card.id)
        if self._both_stand():
            events += self._trigger(moments.CardIsPlayed(card.id))
        return events + self._settle()

    def end_turn(self) -> list[Event]:
        allow(self.phase is Phase.ENEMY_TURN, Refusal.OUT_OF_TURN)
        events = self._trigger(moments.TurnEnds())
        if self._both_stand():
            events += self._let_enemy_act()
        if self._both_stand():
            events += self._start_turn()
        return events + self._settle()

    def choose_upgrade(self, index: int) -> list[Event]:
        allow(0 <= index < len(self.offers), Refusal.NO_SUCH_OFFER)
        upgrade = UPGRADES[self.offers[index]]
        self.offers = []
        self.upgrades.append(upgrade.id)
        self.max_hp += upgrade.max_hp
        self.hp += upgrade.max_hp
        if upgrade.card:
            self.discard_pile.append(upgrade.card.id)
        self.battle += 1
        return self._start_battle() + self._settle()

    def _trigger(self, moment: object) -> list[Event]:
        if not self.level:
            return []
        return trigger(moment, self, ((twist, twist.amount) for twist in self.twists.values()))

    def _both_stand(self) -> bool:
        return self.hp > 0 and self.enemy.hp > 0

    def _apply(self, card: Card) -> list[Event]:
        events: list[Event] = []
        damage, block = self.damage_of(card), self.block_of(card)
        self.score += damage + block
        if card.strength:
            self.strength += card.strength
            events.append(StrengthGained(card.strength))
        if damage:
            events += self._hit_enemy(damage)
        if block:
            self.block += block
            events.append(BlockGained(block, self.block))
        if card.heal:
            healed = min(card.heal, self.max_hp - self.hp)
            self.hp += healed
            events.append(Healed(healed, self.hp))
        if card.weaken:
            lost = min(card.weaken, self.enemy.attack - 1)
            self.enemy.attack -= lost
            events.append(EnemyWeakened(lost))
        if card.stored_energy:
            self.stored_energy += card.stored_energy
            events.append(EnergyStored(card.stored_energy))
        return events + self._draw(card.draw)

    def _hit_enemy(self, damage: int) -> list[Event]:
        blocked = min(self.enemy_block, damage)
        self.enemy_block -= blocked
        self.enemy.hp = max(0, self.enemy.hp - damage + blocked)
        events: list[Event] = [EnemyBlocked(blocked)] if blocked else []
        if damage > blocked:
            events.append(EnemyDamaged(damage - blocked, self.enemy.hp))
        if not self.enemy.hp:
            events += self._trigger(moments.EnemyFalls())
        if self.enemy.hp:
            events += self._trigger(moments.EnemySurvivesHit(damage - blocked))
        return events

    def _let_enemy_act(self) -> list[Event]:
        plan = self.intent
        blocked = plan.blocked_by(self.block)
        damage = plan.attack - blocked
        self.hp, self.block, self.enemy_block = max(0, self.hp - damage), 0, 0
        act = EnemyAttacked(blocked, damage, self.hp) if plan.attack else EnemyRested()
        twisted = self._trigger(moments.EnemyHasActed(damage))
        self.enemy_turns += 1
        return [act, *twisted] if self.hp else [act]

    def _draw(self, count: int) -> list[Event]:
        drawn = [card for _ in range(count) if (card := self.take_top_card(self.rng))]
        self.hand += drawn
        return [CardDrawn(card) for card in drawn]

    def _start_turn(self) -> list[Event]:
        turn, deal = moments.TurnBegins(MAX_ENERGY + self.stored_energy), HandIsDealt(HAND_SIZE)
        events = self._trigger(turn) + self._trigger(deal)
        self.turns += 1
        self.energy, self.stored_energy = max(0, turn.energy), 0
        self.discard_pile += self.hand
        self.hand = []
        return [*events, TurnStarted(self.energy), *self._draw(deal.cards)]

    def _start_battle(self) -> list[Event]:
        self.enemy = Enemy(self.enemy_type.hp, self.enemy_type.attack)
        self.block = self.strength = self.stored_energy = 0
        self.enemy_turns, self.enemy_block, self.enemy_risen = 0, 0, False
        deck = [card for card in self.all_cards() if card != HEX.id]
        self.hand, self.draw_pile, self.discard_pile = [], self.rng.shuffled(deck), []
        return [BattleStarted(self.battle), *self._start_turn()]

    def _settle(self) -> list[Event]:
        """Ends the run or the battle, if either side has fallen."""
        if self.hp == 0:
            return [RunLost()]
        if self.enemy.hp > 0:
            return []
        points = victory_points(self.battle)
        self.score += points
        if self.phase is Phase.UPGRADE:
            pool = [upgrade.id for upgrade in UPGRADES.values() if upgrade.since <= self.rules]
            self.offers = self.rng.shuffled(pool)[:OFFER_COUNT]
        return [EnemyDefeated(points)]
