"""One fight: a card is played, a turn ends, and the enemy makes its move."""

from collections import defaultdict

from clashapp.rules.deckplay import moments
from clashapp.rules.deckplay.effects import Effect, trigger
from clashapp.rules.deckplay.events import CardPlayed, Event
from clashapp.rules.deckplay.fight import blows_in
from clashapp.rules.ladder.events import EnemyRested, TwistActed
from clashapp.rules.ladder.fight import STORED_ENERGY, STRENGTH
from clashapp.rules.ladder.rows import HEX
from clashapp.rules.ladder.tower import events as own
from clashapp.rules.ladder.tower.events import Harm
from clashapp.rules.ladder.tower.rows import CHILL, ECHO, EXPOSED, MIGHT, POISON, Card, Relic
from clashapp.rules.ladder.tower.state import LARGEST_HAND, Enemy, TowerState


class Fight(TowerState):
    """The steps of a Tower fight. They check nothing: `Climb` refuses what is not allowed."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.gather_effects()

    @property
    def intent(self) -> moments.EnemyPlans:
        """Each blow of the enemy's next move."""
        plan = moments.EnemyPlans(self.enemy_move.attack)
        if plan.attack:
            plan.attack += self.stacks(MIGHT)
            self.trigger(plan)
        return plan

    @property
    def can_play(self) -> bool:
        return any(self.card(card).cost <= self.energy for card in self.hand)

    def gather_effects(self) -> None:
        """Sorts the relics, powers and twists by moment. Call it after any change to them."""
        relics, twists = map(self.catalogue.relics.__getitem__, self.relics), self.catalogue.twists
        active: list[tuple[Effect, int]] = [(relic, relic.amount) for relic in relics]
        active += [(card.power, card.amount) for card in map(self.card, self.powers) if card.power]
        active += [(twists[twist], amount) for twist, amount in self.enemy_type.twists.items()]
        self._hooked: dict[type, list[tuple[Effect, int]]] = defaultdict(list)
        for effect, amount in active:
            for moment in effect.on:
                self._hooked[moment].append((effect, amount))

    def trigger(self, moment: object) -> list[Event]:
        """Relics come first, then powers, twists and statuses."""
        events: list[Event] = []
        for effect, amount in self._hooked.get(type(moment), ()):
            events += self.fire(effect, amount, moment)
        if events and TwistActed in map(type, events):
            events.append(self._figures())
        if self.enemy.statuses:
            events += trigger(moment, self, self.active_statuses(self.catalogue.statuses))
        return events

    def fire(self, effect: Effect, amount: int, moment: object) -> list[Event]:
        hook = effect.on.get(type(moment))
        if not hook or (events := hook(self, amount, moment)) is None:
            return []
        return [own.RelicFired(effect.id), *events] if isinstance(effect, Relic) else [*events]

    def draw(self, count: int) -> list[Event]:
        return super().draw(min(count, LARGEST_HAND - len(self.hand)))

    def gain_max_hp(self, amount: int) -> list[Event]:
        self.max_hp += amount
        self.hp += amount
        return [own.MaxHpGained(amount)]

    def upgrade_card(self, place: int) -> own.CardUpgraded:
        card = self.deck[place]
        self.deck[place] = self.catalogue.upgrades[card]
        return own.CardUpgraded(card)

    def start_fight(self, enemy: str) -> list[Event]:
        self.enemy = Enemy(self.catalogue.enemies[enemy].hp, enemy)
        self.reset_figures()
        self.draw_pile = self.rng.shuffled(self.deck)
        return [own.FightStarted(self.hp), *self.trigger(moments.FightBegins()), *self.start_turn()]

    def reset_figures(self) -> None:
        super().reset_figures()
        self.hand, self.draw_pile, self.discard_pile = [], [], []
        self.played_pile, self.powers, self.enemy.statuses = [], [], {}
        self.echo = self.cards_played = 0
        self.gather_effects()

    def start_turn(self) -> list[Event]:
        self.cards_played = 0
        return super().start_turn()

    def play_card(self, index: int) -> list[Event]:
        card = self.card(self.hand.pop(index))
        self.energy -= card.cost
        is_echoed = self.echo > 0 and card.id != HEX
        events = [CardPlayed(index, card.id, self.energy), *self.gain(ECHO, -is_echoed)]
        for _ in range(1 + is_echoed):
            if self.both_stand:
                events += self._apply(card)
            self.cards_played += 1
            events += self.trigger_if_both_stand(moments.CardIsPlayed(card.id))
        if not card.once:
            self.played_pile = [*self.played_pile, card.id]
        return events

    def end_turn(self) -> list[Event]:
        """Everything from the player's last card up to the next turn."""
        self.discard_pile += self.played_pile + self.hand
        self.hand, self.played_pile = [], []
        events = [own.TurnEnded(), *self.trigger(moments.TurnEnds())]
        if self.collapse and self.both_stand:
            events += self._lose_hp(Harm.COLLAPSE, self.collapse)
        return events + self._let_enemy_move() if self.both_stand else events

    def _apply(self, card: Card) -> list[Event]:
        events = self._lose_hp(Harm.PRICE, card.hp_cost) if card.hp_cost else []
        damage = self.damage_of(card) if card.attacks else 0
        if card.strength:
            events += self.gain(STRENGTH, card.strength)
        if card.block:
            events += self.gain_block((self.block + card.block) * card.block_factor - self.block)
        for _ in range(card.hits if damage else 0):
            events += self.hit_enemy(damage) + self.rise_if_fallen() if self.both_stand else []
        if not self.both_stand:
            return events
        poison = (self.stacks(POISON) + card.poison) * card.poison_factor - self.stacks(POISON)
        for status, amount in ((POISON, poison), (EXPOSED, card.expose), (CHILL, card.chill)):
            events += self.inflict(status, amount) if amount else []
        for status, amount in ((ECHO, card.echo), (STORED_ENERGY, card.stored_energy)):
            events += self.gain(status, amount) if amount else []
        if card.energy:
            events += self.gain_energy(card.energy)
        if card.power:
            self.powers = [*self.powers, card.id]
            self.gather_effects()
            events.append(own.PowerGained(card.id))
        return events + self.draw(card.draw) if card.draw else events

    def _let_enemy_move(self) -> list[Event]:
        move, plan, self.enemy_block = self.enemy_move, self.intent, 0
        events: list[Event] = [
            self._figures(),
            own.EnemyWindsUp() if plan.attack else EnemyRested(),
        ]
        events += self.take_attack(plan, move.blows)
        if not self.both_stand:
            return events
        blocked, damage = blows_in(events)
        events += self.gain_enemy_block(move.block) + self.inflict(MIGHT, move.might)
        if move.hexes:
            self.discard_pile += [HEX] * move.hexes
            events.append(own.Hexed(move.hexes))
        events += self.trigger(moments.EnemyHasActed(damage))
        self.enemy_turns += 1
        fading = (row.id for row, _ in self.active_statuses(self.catalogue.statuses) if row.fades)
        return [*events, *self.fade_block(blocked), *self.fade_statuses(fading), self._figures()]

    def _lose_hp(self, cause: Harm, amount: int) -> list[Event]:
        self.take_damage(amount, stoppable=0)
        return [own.Harmed(cause, amount, self.hp), *self.rise_if_fallen()]

    def _figures(self) -> own.FiguresChanged:
        return own.FiguresChanged(self.hp, self.block, self.enemy.hp, self.enemy_block)
