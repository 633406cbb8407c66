"""One fight: a card is played, a turn ends, and each enemy makes its move."""

from collections.abc import Sequence

from clashapp.rules.deckplay import moments
from clashapp.rules.deckplay.events import CardPlayed, Event
from clashapp.rules.deckplay.fight import blows_in
from clashapp.rules.ladder.events import EnemyRested
from clashapp.rules.ladder.fight import STORED_ENERGY, STRENGTH
from clashapp.rules.ladder.rows import HEX
from clashapp.rules.ladder.tower import events as own
from clashapp.rules.ladder.tower import moments as tower
from clashapp.rules.ladder.tower.events import Harm
from clashapp.rules.ladder.tower.floors import LARGEST_GROUP
from clashapp.rules.ladder.tower.rows import (
    BRITTLE,
    BRITTLE_PERCENT,
    CHILL,
    DAZED,
    DAZED_PERCENT,
    ECHO,
    EXPOSED,
    EXPOSED_PERCENT,
    MIGHT,
    POISON,
    Card,
    Move,
)
from clashapp.rules.ladder.tower.state import COLLAPSE_DAMAGE, FIGHT_COUNTS, Enemy
from clashapp.rules.ladder.tower.steps import Steps


class Fight(Steps):
    @property
    def intent(self) -> moments.EnemyPlans:
        """Each blow of the target's next move."""
        plan = moments.EnemyPlans(self.enemy_move.attack)
        if plan.attack:
            plan.attack += self.stacks(MIGHT)
            self.trigger(plan)
        return plan

    @property
    def has_played_enough(self) -> bool:
        return self.cards_played >= self.limits.most_cards

    @property
    def can_play(self) -> bool:
        is_affordable = any(self.card(card).cost <= self.energy for card in self.hand)
        return is_affordable and not self.has_played_enough

    @property
    def collapse(self) -> int:
        """The HP that the ceiling will take when this turn ends."""
        overdue = self.enemy_turns + 1 - self.limits.collapse_turn
        return COLLAPSE_DAMAGE << overdue if overdue >= 0 else 0

    def damage_of(self, card: Card) -> int:
        """What each of its hits would deal the target, once it has given its own strength."""
        return self._against_target(self._force_of(card))

    def block_of(self, card: Card) -> int:
        """Before any factor."""
        block = card.block + (card.amount * card.block_bonus.count(self) if card.block_bonus else 0)
        block = block * self._sizes().block_percent // 100
        return block - block * BRITTLE_PERCENT // 100 if self.brittle else block

    def start_fight(self, group: Sequence[str]) -> list[Event]:
        self.reset_figures()
        # Twins are a move apart.
        self.enemies = [
            Enemy(self.max_hp_of(key), key, offset=group[:place].count(key))
            for place, key in enumerate(group)
        ]
        self.aim(0)
        self.draw_pile = self.rng.shuffled(self.deck)
        started = own.FightStarted(self.hp, tuple(group))
        return [started, *self.trigger(moments.FightBegins()), *self.start_turn()]

    def reset_figures(self) -> None:
        super().reset_figures()
        self.hand, self.draw_pile, self.discard_pile = [], [], []
        self.played_pile, self.spent_pile, self.powers, self.enemy.statuses = [], [], [], {}
        for name in FIGHT_COUNTS:
            setattr(self, name, 0)
        self.gather_effects()

    def start_turn(self) -> list[Event]:
        self.cards_played = 0
        return self.turn_to_next() + super().start_turn() + self.turn_to_next()

    def play_card(self, index: int) -> list[Event]:
        card = self.card(self.hand.pop(index))
        self.energy -= card.cost
        is_echoed = self.echo > 0 and card.id != HEX
        events = [CardPlayed(index, card.id, self.energy), *self.gain(ECHO, -is_echoed)]
        if is_echoed:
            events += self.trigger_own(tower.CardIsEchoed())
        for _ in range(1 + is_echoed):
            if self.goes_on:
                events += self.turn_to_next() + self._apply(card) + self.turn_to_next()
            self.cards_played += 1
            self.cards_in_fight += 1
            events += self.trigger_if_both_stand(moments.CardIsPlayed(card.id))
        if not card.once:
            self.played_pile = [*self.played_pile, card.id]
        elif not card.power:
            self.spent_pile = [*self.spent_pile, card.id]
        return events + self.turn_to_next()

    def drink(self, slot: int) -> list[Event]:
        """A potion is no card: nothing echoes it, and neither attack nor a status changes it."""
        potion = self.catalogue.potions[self.potions[slot]]
        self.potions = self.potions[:slot] + self.potions[slot + 1 :]
        events = [own.PotionDrunk(slot, potion.id), *self._apply(potion, is_card=False)]
        return events + self.trigger_own(tower.PotionIsDrunk()) + self.turn_to_next()

    def end_turn(self) -> list[Event]:
        """Everything from the player's last card up to the next turn."""
        self.discard_pile += self.played_pile + self.hand
        self.hand, self.played_pile = [], []
        events = [own.TurnEnded(), *self.gain(DAZED, -min(1, self.dazed))]
        events += self.gain(BRITTLE, -min(1, self.brittle)) + self.loose_wisps()
        events += self.turn_to_next() + self.trigger(moments.TurnEnds())
        if self.fuse:
            self.fuse -= 1
            events += [] if self.fuse else self.burst_bomb()
        if self.collapse and self.goes_on:
            events += self.lose_hp(Harm.COLLAPSE, self.collapse)
        return events + self._let_enemies_move() if self.goes_on else events

    def _sizes(self) -> tower.CardIsSized:
        self.trigger_own(sizes := tower.CardIsSized())
        return sizes

    def _force_of(self, card: Card) -> int:
        damage = card.damage + self.strength + card.strength
        if card.bonus:
            damage += card.amount * card.bonus.count(self)
        damage = damage * self._sizes().damage_percent // 100
        return damage - damage * DAZED_PERCENT // 100 if self.dazed else damage

    def _against_target(self, force: int) -> int:
        return force * (100 + EXPOSED_PERCENT) // 100 if self.stacks(EXPOSED) else force

    def _apply(self, card: Card, is_card: bool = True) -> list[Event]:
        events = self.lose_hp(Harm.PRICE, card.hp_cost) if card.hp_cost else []
        force = self._force_of(card) if card.attacks and is_card else card.damage
        if card.strength:
            events += self.gain(STRENGTH, card.strength)
        if card.block or card.block_bonus:
            block = self.block_of(card) if is_card else card.block
            events += self.gain_block((self.block + block) * card.block_factor - self.block)
        if card.hits_all:
            events += self.for_each_enemy(lambda: self._strike(card, force, is_card))
        elif force or card.inflicts:
            events += self._strike(card, force, is_card)
        # Spoils and healing come even from the last blow.
        events += self.gain_gold(card.gold) if card.gold else []
        events += self.heal(card.heal) if card.heal and self.hp else []
        return events + self._give(card) if self.goes_on else events

    def _strike(self, card: Card, force: int, is_card: bool) -> list[Event]:
        events, damage = list[Event](), self._against_target(force)
        for _ in range(card.hits if force else 0):
            if self.both_stand:
                events += self.hit_enemy(damage) if is_card else self.damage_enemy(force)
                events += self.rise_if_fallen()
        if card.inflicts and self.both_stand:
            poison = (self.stacks(POISON) + card.poison) * card.poison_factor - self.stacks(POISON)
            for status, amount in ((POISON, poison), (EXPOSED, card.expose), (CHILL, card.chill)):
                events += self.inflict(status, amount) if amount else []
        return events

    def _give(self, card: Card) -> list[Event]:
        """What a card gives the player, once it has struck."""
        events: list[Event] = []
        for status, amount in ((ECHO, card.echo), (STORED_ENERGY, card.stored_energy)):
            events += self.gain(status, amount) if amount else []
        events += self.gain_energy(card.energy) if card.energy else []
        events += self.pack_bomb(card.bomb) if card.bomb else []
        events += self.light_wisps(card.wisps) if card.wisps else []
        events += self.gain_hexes(card.hexes) if card.hexes else []
        if card.power:
            self.powers = [*self.powers, card.id]
            self.gather_effects()
            events.append(own.PowerGained(card.id))
        if card.action and self.goes_on:
            events += self.turn_to_next() + card.action.do(self, card.amount)
        return events + self.draw(card.draw) if card.draw and self.goes_on else events

    def _let_enemies_move(self) -> list[Event]:
        """All lose their block first, so that what one gives another lasts the player's turn."""
        movers = [self.enemies[place] for place in self.standing]

        def move_if_due() -> list[Event]:
            return self._let_enemy_move() if any(self.enemy is each for each in movers) else []

        events = self.for_each_enemy(self._drop_block) + self.for_each_enemy(move_if_due)
        if not self.goes_on:
            return events
        self.enemy_turns += 1
        events += self.turn_to_next() + self.fade_block(blows_in(events)[0])
        return events + self.for_each_enemy(self._fade_statuses)

    def _drop_block(self) -> list[Event]:
        self.trigger(fade := tower.EnemyBlockFades())
        self.enemy.block = fade.kept
        return [self.figures()]

    def _fade_statuses(self) -> list[Event]:
        fading = (row.id for row, _ in self.active_statuses(self.catalogue.statuses) if row.fades)
        return [*self.fade_statuses(fading), self.figures()]

    def _let_enemy_move(self) -> list[Event]:
        move, plan = self.enemy_move, self.intent
        events: list[Event] = [own.EnemyWindsUp() if plan.attack else EnemyRested()]
        events += self.take_attack(plan, move.blows)
        if not self.both_stand:
            return events
        damage = blows_in(events)[1]
        events += self.for_each_enemy(lambda: self._aid(move)) if move.for_all else self._aid(move)
        events += self.gain(DAZED, move.dazes) + self.gain(BRITTLE, move.cracks)
        events += self.gain_hexes(move.hexes) + self._summon(move.summons)
        return events + self.trigger_if_both_stand(moments.EnemyHasActed(damage))

    def _aid(self, move: Move) -> list[Event]:
        events = self.gain_enemy_block(move.block) + self.inflict(MIGHT, move.might)
        if healed := move.heal and min(move.heal, self.enemy_max_hp - self.enemy.hp):
            self.enemy.hp += healed
            events.append(own.EnemyHealed(healed, self.enemy.hp))
        return events

    def _summon(self, kind: str) -> list[Event]:
        """It takes a fallen enemy's place or a free one, and begins its pattern next turn."""
        places = [place for place, enemy in enumerate(self.enemies) if not enemy.hp]
        places += range(len(self.enemies), LARGEST_GROUP)
        if not (kind and places and self.both_stand):
            return []
        offset = -(self.enemy_turns + 1) % len(self.catalogue.enemies[kind].pattern)
        self.enemies[places[0] : places[0] + 1] = [Enemy(self.max_hp_of(kind), kind, offset=offset)]
        return [own.EnemySummoned(places[0], kind, self.max_hp_of(kind))]
