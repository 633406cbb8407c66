"""What cards, relics and enemies can do in a fight. `Fight` puts these together into turns."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from clashapp.rules.checks import LARGEST
from clashapp.rules.deckplay.effects import Effect, trigger
from clashapp.rules.deckplay.events import BlockGained, CardDrawn, EnemyDamaged, Healed
from clashapp.rules.deckplay.moments import EnemyFalls
from clashapp.rules.ladder.events import Twisted
from clashapp.rules.ladder.tower.cards import CARDS, UPGRADES
from clashapp.rules.ladder.tower.enemies import TWISTS
from clashapp.rules.ladder.tower.events import (
    CardUpgraded,
    EnemyBlockChanged,
    Event,
    Harm,
    Harmed,
    MaxHpGained,
    Status,
    StatusChanged,
    Tallied,
)
from clashapp.rules.ladder.tower.moments import PlayerFalls
from clashapp.rules.ladder.tower.relics import RELICS
from clashapp.rules.ladder.tower.state import LARGEST_HAND, TowerState

Active = tuple[Effect[Any, Any], int]


@dataclass
class Battle(TowerState):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.gather_effects()

    def gather_effects(self) -> None:
        """Sorts the relics, powers and twists by moment. It must follow any change to them."""
        active: list[Active] = [(RELICS[relic], RELICS[relic].amount) for relic in self.relics]
        active += [(c.power, c.amount) for c in map(CARDS.__getitem__, self.powers) if c.power]
        active += [(TWISTS[twist], amount) for twist, amount in self.enemy_type.twists.items()]
        self._hooked: dict[type, list[Active]] = defaultdict(list)
        for effect, amount in active:
            for moment in effect.on:
                self._hooked[moment].append((effect, amount))

    def trigger(self, moment: object) -> list[Event]:
        if not (active := self._hooked.get(type(moment))):
            return []
        events: list[Event] = trigger(moment, self, active)
        if Twisted in map(type, events):
            events.append(self.tally())
        return events

    def tally(self) -> Tallied:
        return Tallied(self.hp, self.block, self.enemy.hp, self.enemy_block)

    @property
    def both_stand(self) -> bool:
        return self.hp > 0 and self.enemy.hp > 0

    def add(self, status: Status, change: int) -> list[Event]:
        before = self.level_of(status)
        total = min(max(0, before + change), LARGEST)
        setattr(self.holder_of(status), status, total)
        return [StatusChanged(status, total - before, total)] if total != before else []

    def gain_block(self, amount: int) -> list[Event]:
        self.block = min(self.block + amount, LARGEST)
        return [BlockGained(amount, self.block)]

    def heal(self, amount: int) -> list[Event]:
        healed = min(amount, self.max_hp - self.hp)
        self.hp += healed
        return [Healed(healed, self.hp)] if healed else []

    def gain_max_hp(self, amount: int) -> list[Event]:
        self.max_hp += amount
        self.hp += amount
        return [MaxHpGained(amount)]

    def upgrade_card(self, place: int) -> CardUpgraded:
        card = self.deck[place]
        self.deck[place] = UPGRADES[card]
        return CardUpgraded(card)

    def draw(self, count: int) -> list[Event]:
        room = min(count, LARGEST_HAND - len(self.hand))
        drawn = [card for _ in range(room) if (card := self.take_top_card(self.rng))]
        self.hand += drawn
        return [CardDrawn(card) for card in drawn]

    def damage_enemy(self, amount: int) -> list[Event]:
        if not self.enemy.hp:
            return []
        events: list[Event] = []
        if blocked := min(self.enemy_block, amount):
            self.enemy_block -= blocked
            events.append(EnemyBlockChanged(-blocked, self.enemy_block))
        if amount > blocked:
            self.enemy.hp = max(0, self.enemy.hp - amount + blocked)
            events.append(EnemyDamaged(amount - blocked, self.enemy.hp))
        return events if self.enemy.hp else events + self.trigger(EnemyFalls())

    def poison_enemy(self) -> list[Event]:
        self.enemy.hp = max(0, self.enemy.hp - self.enemy.poison)
        events: list[Event] = [Harmed(Harm.POISON, self.enemy.poison, self.enemy.hp)]
        return events if self.enemy.hp else events + self.trigger(EnemyFalls())

    def lose_hp(self, cause: Harm, amount: int) -> list[Event]:
        self.hp = max(0, self.hp - amount)
        return [Harmed(cause, amount, self.hp), *self.rise_if_fallen()]

    def rise_if_fallen(self) -> list[Event]:
        return [] if self.hp else self.trigger(PlayerFalls())
