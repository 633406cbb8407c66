"""Card Clash's whole state, and the commands of a run."""

from dataclasses import dataclass
from typing import Self

from clashapp.rules.card import boons, enemies, turns
from clashapp.rules.card import events as own
from clashapp.rules.card.cards import Card
from clashapp.rules.card.fight import HeroFight, stats_of
from clashapp.rules.card.hero import Hero
from clashapp.rules.card.moments import CardIsPaid
from clashapp.rules.card.refusals import Refusal
from clashapp.rules.card.run import Enemy, Run
from clashapp.rules.checks import LARGEST, allow
from clashapp.rules.deckplay.events import CardPlayed, Event, RunLost
from clashapp.rules.deckplay.moments import CardIsPlayed, FightBegins
from clashapp.rules.rng import Rng


def follow_deck(hero: Hero, run: Run) -> None:
    """Brings a waiting run in step with the hero's changed deck or gear."""
    run.follow_deck(hero.deck, stats_of(hero, run).energy)


@dataclass(slots=True)
class Game(HeroFight):
    @classmethod
    def start(cls, seed: int, hero: Hero | None = None) -> Self:
        hero = hero or Hero(Rng(0))
        hero.pack_rng = Rng.seeded(seed, "packs")
        return cls.at_round_one(hero, Rng.seeded(seed))

    @classmethod
    def at_round_one(cls, hero: Hero, rng: Rng) -> Self:
        game = cls(hero, Run([], [], [], rng, Enemy(1), hp=0))
        game.new_run()
        return game

    @classmethod
    def resumed(cls, hero: Hero, run: Run) -> Self:
        """Carries on with a saved run. Its HP is capped, as the hero may have taken off armor."""
        run.hp = min(run.hp, stats_of(hero, run).max_hp)
        return cls(hero, run)

    def new_run(self, first_round: int = 1) -> list[Event]:
        run, hero = self.run, self.hero
        allow(first_round in hero.starts(), Refusal.START_NOT_OPEN)
        if run.round > run.first_round and not run.is_over:
            hero.record_run(run.round, run.day)
        run.boons, run.boons_due = [], boons.share_of_skipped(first_round, hero.outgrown)
        run.boon_seed, run.first_round = run.rng.state, first_round
        run.best_before, run.gold_earned, run.xp_earned = hero.best_round, 0, 0
        run.hp = self.stats().max_hp
        offered: list[Event] = [own.BoonOffered()] if run.boons_due else []
        return self._start_round(first_round, {}) + offered

    def play(self, index: int) -> list[Event]:
        run = self._living_run()
        allow(0 <= index < len(run.hand), Refusal.NO_SUCH_CARD)
        card = self.card(run.hand[index])
        allow(card.cost <= run.energy, Refusal.TOO_LITTLE_ENERGY, card=card.id, cost=card.cost)
        return self.resolve(index) + self._settle()

    def resolve(self, index: int) -> list[Event]:
        """All that a card does, short of ending the round."""
        run = self.run
        card = self.card(run.hand.pop(index))
        run.energy -= card.cost
        run.cards_played += 1
        run.attacks_played += card.is_attack
        events = [CardPlayed(index, card.id, run.energy), *run.refill_hand(self.stats().energy)]
        events += self.trigger(paid := CardIsPaid(card))
        for _ in range(paid.casts):
            events += turns.cast(self, card) if run.enemy.hp else []
        self._put_away(card)
        return events + self.trigger_if_both_stand(CardIsPlayed(card.id))

    def end_turn(self) -> list[Event]:
        self._living_run()
        return turns.end_turn(self) + self._settle()

    def _living_run(self) -> Run:
        allow(not self.run.is_over, Refusal.RUN_IS_OVER)
        return self.run

    def _put_away(self, card: Card) -> None:
        run = self.run
        if card.gold or card.rests:
            (run.spent if card.gold else run.resting).append(card.id)
        elif card.id in run.leaving:
            run.leaving.remove(card.id)
        else:
            run.discard_pile.append(card.id)

    def _settle(self) -> list[Event]:
        """Ends the round or the run if either side has fallen, and otherwise refills the hand."""
        if not self.run.enemy.hp:
            return self._win_round()
        if self.run.is_over:
            self.hero.record_run(self.run.round, self.run.day)
            return [RunLost()]
        return self.run.refill_hand(self.stats().energy)

    def _win_round(self) -> list[Event]:
        run, hero, stats, number = self.run, self.hero, self.stats(), self.run.round
        gold = (enemies.victory_gold(number) + stats.victory_gold) * (100 + stats.gold_percent)
        boss_gold = run.rng.pick(enemies.BOSS_GOLD) if enemies.is_boss(number) else 0
        xp = enemies.victory_xp(number) * (100 + stats.xp_percent)
        won = own.RoundWon(gold // 100, boss_gold, xp // 100)
        self.earn(won.gold + won.boss_gold)
        run.xp_earned = min(LARGEST, run.xp_earned + won.xp)
        events = [won, *self.win_fight(enemies.VICTORY_HEAL_PERCENT)]
        events += hero.gain_xp(won.xp) + hero.gain_win()
        if run.turn <= enemies.OUTGROWN_TURNS and not boss_gold and number < enemies.LAST_ROUND:
            hero.outgrown = max(hero.outgrown, number)
        if boss_gold and number >= hero.best_round:
            events.append(own.StartOpened(number + 1))
        events += self._start_round(min(enemies.LAST_ROUND, number + 1), run.enemy.statuses)
        if number % boons.WINS_A_BOON == 0 and number < enemies.LAST_ROUND:
            run.boons_due += 1
            events.append(own.BoonOffered())
        return events

    def _start_round(self, number: int, last_statuses: dict[str, int]) -> list[Event]:
        run = self.run
        run.round = number
        run.turn = run.block = run.energy = run.enemy_block = run.second_phase_from = 0
        run.enemy = Enemy(enemies.enemy_hp(number))
        self.hero.best_round = max(self.hero.best_round, number)
        # `RoundStarted` shows the whole round as it then stands, so these need no events.
        self.trigger(FightBegins(last_statuses))
        turns.start_turn(self)
        return [own.RoundStarted(number), *run.deal(self.hero.deck, self.stats().energy)]
