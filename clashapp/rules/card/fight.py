"""A hero in a run, and what Card Clash adds to the steps of a card fight."""

from dataclasses import dataclass
from functools import lru_cache

from clashapp.rules.card import enemies
from clashapp.rules.card import events as own
from clashapp.rules.card.boons import BOONS
from clashapp.rules.card.cards import BLOCK, Card, Payoff
from clashapp.rules.card.hero import Hero
from clashapp.rules.card.perks import GEAR_PERKS, Perk, PerkFight
from clashapp.rules.card.run import Run
from clashapp.rules.card.stats import Stats
from clashapp.rules.card.statuses import STATUSES
from clashapp.rules.checks import LARGEST, require_range
from clashapp.rules.deckplay.effects import trigger
from clashapp.rules.deckplay.events import Event
from clashapp.rules.deckplay.fight import CardFight
from clashapp.rules.deckplay.moments import EnemyPlans

PERKS = GEAR_PERKS | BOONS


@lru_cache(maxsize=64)
def _with_boons(stats: Stats, boons: tuple[str, ...]) -> Stats:
    for boon in boons:
        stats = stats.plus(BOONS[boon].stats)
    return stats


@lru_cache(maxsize=64)
def _perks(*owned: str) -> list[tuple[Perk, int]]:
    return [(perk, perk.amount) for key, perk in PERKS.items() if key in owned and perk.on]


def stats_of(hero: Hero, run: Run) -> Stats:
    return _with_boons(hero.stats(), tuple(run.boons))


@dataclass(slots=True)
class HeroFight(PerkFight):
    hero: Hero
    run: Run

    def __post_init__(self) -> None:
        require_range("hp", self.run.hp, 0, self.stats().max_hp)
        require_range("energy", self.run.energy, 0)

    @property
    def sides(self) -> Run:
        return self.run

    @property
    def most_hp(self) -> int:
        return self.stats().max_hp

    @property
    def intent(self) -> EnemyPlans:
        run = self.run
        damage, move = enemies.enemy_damage(run.round), run.move
        attack = damage * (move.force + move.interest * (run.turn - 1)) // 100
        attack += run.attacks_played * (damage * move.riposte // 100)
        self.trigger(plan := EnemyPlans(attack // 2 if run.damage_to_stagger == 0 else attack))
        plan.piercing += plan.attack * move.piercing // 100
        # No status lessens rage, or Chill could hold a battle for ever.
        plan.attack += run.rage * max(2, damage * enemies.ENRAGE_PERCENT_A_TURN // 100)
        return plan

    def stats(self) -> Stats:
        return stats_of(self.hero, self.run)

    def card(self, card_id: str) -> Card:
        return self.hero.card(card_id, self.stats())

    def enemy_health(self) -> tuple[int, int]:
        return self.run.enemy.hp, enemies.enemy_hp(self.run.round)

    def worth_of(self, payoff: Payoff) -> int:
        """The damage or healing that a payoff would add now."""
        source = self.run.block if payoff.source == BLOCK else self.stacks(payoff.source)
        return source * payoff.percent // 100

    def trigger(self, moment: object) -> list[Event]:
        """Statuses come before perks."""
        events = trigger(moment, self, self.active_statuses(STATUSES))
        return events + trigger(moment, self, _perks(*self.hero.equipped, *self.run.boons))

    def hit_enemy(self, damage: int) -> list[Event]:
        run, was_steady = self.run, bool(self.run.damage_to_stagger)
        run.damage_dealt = min(LARGEST, run.damage_dealt + damage)
        events = CardFight.hit_enemy(self, damage)
        if run.enemy.hp and was_steady and not run.damage_to_stagger:
            events.append(own.EnemyStaggered())
        return events

    def earn(self, gold: int) -> None:
        self.hero.earn(gold)
        self.run.gold_earned = min(LARGEST, self.run.gold_earned + gold)
