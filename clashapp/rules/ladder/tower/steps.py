"""The steps of a Tower fight that cards, relics and enemies share, and the effects that hook in."""

from collections import defaultdict
from collections.abc import Callable
from typing import Self

from clashapp.rules.checks import LARGEST
from clashapp.rules.deckplay import moments
from clashapp.rules.deckplay.effects import Effect, trigger
from clashapp.rules.deckplay.events import BlowTaken, Event
from clashapp.rules.ladder.events import TwistActed
from clashapp.rules.ladder.fight import HandIsDealt
from clashapp.rules.ladder.rows import HEX
from clashapp.rules.ladder.tower import events as own
from clashapp.rules.ladder.tower import moments as tower
from clashapp.rules.ladder.tower.events import Harm
from clashapp.rules.ladder.tower.rows import (
    BOMB,
    FUSE_TURNS,
    MOST_WISPS,
    WISP_DAMAGE,
    WISPS,
    Relic,
)
from clashapp.rules.ladder.tower.state import (
    LARGEST_HAND,
    OFFER_COUNT,
    POTION_SLOTS,
    TowerState,
)

# Every enemy hears of these. Any other moment is only about the target.
_HEARD_BY_ALL = {moments.TurnEnds, moments.CardIsPlayed, HandIsDealt, tower.EnemyIsDown}


class Steps(TowerState):
    """They check nothing: `Climb` refuses what is not allowed."""

    _is_blind = False

    def gather_effects(self) -> None:
        """Sorts the player's effects by moment. Call it after any change to them."""
        catalogue, gift = self.catalogue, self.hero_row.gift
        relics = [*filter(None, [gift]), *map(catalogue.relics.__getitem__, self.relics)]
        rules = list(catalogue.ascensions.values())[: self.ascension]
        active: list[tuple[Effect, int]] = [(rule, rule.amount) for rule in rules]
        active += [(relic, relic.amount) for relic in relics]
        active += [(card.power, card.amount) for card in map(self.card, self.powers) if card.power]
        self._hooked: dict[type, list[tuple[Effect, int]]] = defaultdict(list)
        for effect, amount in active:
            for moment in effect.on:
                self._hooked[moment].append((effect, amount))
        self.limits = tower.LimitsAreRead(
            catalogue.most_cards or LARGEST, POTION_SLOTS, catalogue.collapse_turn, OFFER_COUNT
        )
        self.trigger_own(self.limits)

    def max_hp_of(self, enemy: str) -> int:
        kind = self.catalogue.enemies[enemy]
        self.trigger_own(appears := tower.EnemyAppears(kind.rank))
        return kind.hp * appears.hp_percent // 100

    def trigger(self, moment: object) -> list[Event]:
        """Relics come first, then powers, and then each enemy's twists and statuses."""
        events = self.trigger_own(moment)
        if len(self.enemies) > 1 and type(moment) in _HEARD_BY_ALL:
            return events + self.for_each_enemy(lambda: self._trigger_enemy(moment))
        return events + self._trigger_enemy(moment)

    def trigger_own(self, moment: object) -> list[Event]:
        events: list[Event] = []
        for effect, amount in self._hooked.get(type(moment), ()):
            events += self.fire(effect, amount, moment)
            if type(moment) in _HEARD_BY_ALL and not self.enemy.hp:
                events += self.turn_to_next()
        return events

    def fire(self, effect: Effect, amount: int, moment: object) -> list[Event]:
        hook = effect.on.get(type(moment))
        if not hook or (events := hook(self, amount, moment)) is None:
            return []
        return [own.RelicFired(effect.id), *events] if isinstance(effect, Relic) else [*events]

    def _trigger_enemy(self, moment: object) -> list[Event]:
        catalogue, events = self.catalogue, list[Event]()
        for twist, amount in catalogue.enemies[self.enemy.id].twists.items():
            events += self.fire(catalogue.twists[twist], amount, moment)
        if events and TwistActed in map(type, events):
            events.append(self.figures())
        if self.enemy.statuses:
            events += trigger(moment, self, self.active_statuses(catalogue.statuses))
        if type(moment) is moments.EnemyFalls and not self.enemy.hp and self.is_opposed:
            self.enemy.statuses, self.enemy.block = {}, 0
            fallen = self.target
            events += [own.EnemyFell(), *self.trigger(tower.EnemyIsDown()), *self.focus(fallen)]
        return events

    def focus(self, place: int) -> list[Event]:
        if place == self.target:
            return []
        self.aim(place)
        return [own.Focused(place)]

    def turn_to_next(self) -> list[Event]:
        standing = [] if self.enemy.hp else self.standing
        return self.focus(standing[0]) if standing else []

    def for_each_enemy(self, step: Callable[[], list[Event]]) -> list[Event]:
        """Takes a step with each standing enemy as the target, and then turns back."""
        before, events = self.target, list[Event]()
        for place in self.standing:
            if self.hp and self.enemies[place].hp:
                events += self.focus(place) + step()
        return events + self.focus(before) if self.is_opposed else events

    def damage_all(self, damage: int) -> list[Event]:
        return self.for_each_enemy(lambda: self.damage_enemy(damage))

    def inflict_all(self, status: str, change: int) -> list[Event]:
        return self.for_each_enemy(lambda: self.inflict(status, change))

    def figures(self) -> own.FiguresChanged:
        return own.FiguresChanged(self.hp, self.block, self.enemy.hp, self.enemy_block)

    def take_damage(self, damage: int, stoppable: int) -> BlowTaken:
        blow = super().take_damage(damage, stoppable)
        self.hp_lost = min(LARGEST, self.hp_lost + blow.damage)
        return blow

    def lose_hp(self, cause: Harm, amount: int) -> list[Event]:
        self.take_damage(amount, stoppable=0)
        events = [own.Harmed(cause, amount, self.hp), *self.rise_if_fallen()]
        if cause is Harm.PRICE and self.hp:
            self.hp_payments += 1
            events += self.trigger_own(tower.HpIsPaid()) + self.turn_to_next()
        return events

    def gain_max_hp(self, amount: int) -> list[Event]:
        """A loss takes only the HP that no longer fits."""
        self.max_hp = max(1, self.max_hp + amount)
        self.hp = min(self.max_hp, self.hp + max(0, amount))
        return [own.MaxHpGained(amount)]

    def gain_gold(self, change: int) -> list[Event]:
        change = max(change, -self.gold)
        if change > 0:
            change = max(0, change * self.limits.gold_percent // 100)
        self.gold = min(LARGEST, self.gold + change)
        return [own.GoldChanged(change, self.gold)] if change else []

    def upgrade_card(self, place: int) -> own.CardUpgraded:
        card = self.deck[place]
        self.deck[place] = self.catalogue.upgrades[card]
        return own.CardUpgraded(card)

    def upgrade_at_random(self, count: int) -> list[Event]:
        plain = [place for place, card in enumerate(self.deck) if card in self.catalogue.upgrades]
        return [self.upgrade_card(place) for place in self.rng.shuffled(plain)[:count]]

    def clone_without_piles(self) -> Self:
        """It draws nothing, and keeps only the Hexes of its piles, as some cards count them."""
        blind = self.clone()
        hexes = self.draw_pile.count(HEX) + self.discard_pile.count(HEX)
        blind.draw_pile, blind.discard_pile, blind._is_blind = [], [HEX] * hexes, True
        return blind

    def draw(self, count: int) -> list[Event]:
        if self._is_blind:
            return []
        held = len(self.hand)
        events = super().draw(min(count, LARGEST_HAND - held))
        for _ in range(self.hand[held:].count(HEX)):
            events += self.trigger_own(tower.HexIsDrawn()) + self.turn_to_next()
        return events

    def gain_hexes(self, count: int) -> list[Event]:
        self.discard_pile += [HEX] * count
        events: list[Event] = [own.Hexed(count)] if count else []
        for _ in range(count):
            events += self.trigger_own(tower.HexIsGained())
        return events

    def light_wisps(self, count: int) -> list[Event]:
        return self.gain(WISPS, min(count, MOST_WISPS - self.wisps))

    def spend_wisps(self) -> list[Event]:
        if not (count := self.wisps):
            return []
        self.wisps_spent += count
        return self.gain(WISPS, -count) + self.trigger_own(tower.WispsAreSpent(count))

    def wisp_strike(self) -> tower.WispsGather:
        self.trigger_own(strike := tower.WispsGather(WISP_DAMAGE))
        return strike

    def loose_wisps(self) -> list[Event]:
        """Together they strike the target."""
        strike, events = self.wisp_strike(), list[Event]()
        for _ in range(strike.strikes):
            if self.wisps and self.goes_on:
                events += [*self.turn_to_next(), own.WispsStruck(self.wisps)]
                events += self.damage_enemy(self.wisps * strike.damage)
        return events

    def pack_bomb(self, amount: int) -> list[Event]:
        self.fuse = self.fuse or FUSE_TURNS * (amount > 0)
        return self.gain(BOMB, amount)

    def burst_bomb(self) -> list[Event]:
        if not (self.bomb and self.goes_on):
            return []
        events = self.trigger_own(burst := tower.BombBursts(self.bomb))
        events += [*self.gain(BOMB, -self.bomb), own.BombBurst(burst.damage)]
        self.fuse = 0
        events += self.damage_all(burst.damage)
        return events + self.pack_bomb(burst.kept) if self.goes_on else events
