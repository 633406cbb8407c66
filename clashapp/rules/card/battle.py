"""A hero in a run, and the small steps of which cards, perks and enemy moves are made."""

from dataclasses import dataclass
from functools import lru_cache

from clashapp.rules.card import enemies
from clashapp.rules.card import events as own
from clashapp.rules.card.boons import BOONS
from clashapp.rules.card.cards import BLOCK, Card, Payoff
from clashapp.rules.card.events import Event
from clashapp.rules.card.hero import Hero
from clashapp.rules.card.perks import GEAR_PERKS, Perk
from clashapp.rules.card.run import Run
from clashapp.rules.card.stats import Stats
from clashapp.rules.checks import LARGEST, require_range
from clashapp.rules.deckplay import events as shared
from clashapp.rules.deckplay import moments
from clashapp.rules.deckplay.effects import trigger


@lru_cache(maxsize=64)
def _with_boons(stats: Stats, boons: tuple[str, ...]) -> Stats:
    for boon in boons:
        stats = stats.plus(BOONS[boon].stats)
    return stats


@lru_cache(maxsize=64)
def _perks(*owned: str) -> list[tuple[Perk, int]]:
    table = GEAR_PERKS | BOONS
    return [(perk, perk.amount) for key, perk in table.items() if key in owned and perk.on]


def stats_of(hero: Hero, run: Run) -> Stats:
    return _with_boons(hero.stats(), tuple(run.boons))


@dataclass(slots=True)
class Battle:
    hero: Hero
    run: Run

    def __post_init__(self) -> None:
        require_range("hp", self.run.hp, 0, self.stats().max_hp)
        require_range("energy", self.run.energy, 0)

    def stats(self) -> Stats:
        return stats_of(self.hero, self.run)

    def card(self, card_id: str) -> Card:
        return self.hero.card(card_id, self.stats())

    def both_stand(self) -> bool:
        return self.run.hp > 0 and self.run.enemy.hp > 0

    def stacks(self, status: str) -> int:
        return self.run.enemy.statuses.get(status, 0)

    def enemy_health(self) -> tuple[int, int]:
        """Its HP, and its maximum."""
        return self.run.enemy.hp, enemies.enemy_hp(self.run.round)

    def worth_of(self, payoff: Payoff) -> int:
        """What it would give now."""
        source = self.run.block if payoff.source == BLOCK else self.stacks(payoff.source)
        return source * payoff.percent // 100

    def trigger(self, moment: object) -> list[Event]:
        """Statuses come before perks."""
        events = self.run.trigger(moment)
        return events + trigger(moment, self, _perks(*self.hero.equipped, *self.run.boons))

    def hit_enemy(self, damage: int) -> list[Event]:
        """A card's damage, which the shield absorbs first."""
        run, was_steady = self.run, bool(self.run.damage_to_stagger)
        events: list[Event] = []
        if absorbed := min(damage, run.shield):
            run.shield -= absorbed
            events.append(own.ShieldHit(absorbed, run.shield))
        run.damage_dealt = min(LARGEST, run.damage_dealt + damage)
        if damage := damage - absorbed:
            run.enemy.hp = max(0, run.enemy.hp - damage)
            events.append(shared.EnemyDamaged(damage, run.enemy.hp))
            if not run.enemy.hp:
                events += self.trigger(moments.EnemyFalls())
            if run.enemy.hp:
                events += self.trigger(moments.EnemySurvivesHit(damage))
        if run.enemy.hp and was_steady and not run.damage_to_stagger:
            events.append(own.EnemyStaggered())
        return events

    def harm_enemy(self, cause: str, damage: int) -> list[Event]:
        """A boon's damage, which passes the shield."""
        if not (damage and self.both_stand()):
            return []
        self.run.enemy.hp = max(0, self.run.enemy.hp - damage)
        return [own.BoonHurt(cause, damage, self.run.enemy.hp)]

    def inflict(self, status: str, amount: int) -> list[Event]:
        if not amount:
            return []
        stacks = self.run.enemy.statuses[status] = min(LARGEST, self.stacks(status) + amount)
        return [own.StatusGained(status, amount, stacks)]

    def lower_status(self, status: str, stacks: int) -> list[Event]:
        if stacks == self.stacks(status):
            return []
        self.run.enemy.statuses[status] = stacks
        if not stacks:
            del self.run.enemy.statuses[status]
        return [own.StatusSpent(status, stacks)]

    def gain_block(self, amount: int) -> list[Event]:
        self.run.block = min(LARGEST, self.run.block + amount)
        return [shared.BlockGained(amount, self.run.block)] if amount else []

    def gain_energy(self, amount: int) -> list[Event]:
        self.run.energy += amount
        return [own.EnergyRestored(amount, self.run.energy)]

    def restore_energy(self, amount: int) -> list[Event]:
        """Up to the maximum."""
        restored = max(0, min(amount, self.stats().energy - self.run.energy))
        self.run.energy += restored
        return [own.EnergyRestored(restored, self.run.energy, amount - restored)]

    def heal(self, amount: int) -> list[Event]:
        healed = min(amount, self.stats().max_hp - self.run.hp)
        self.run.hp += healed
        return [shared.Healed(healed, self.run.hp, amount - healed)]

    def earn(self, gold: int) -> None:
        self.hero.earn(gold)
        self.run.gold_earned = min(LARGEST, self.run.gold_earned + gold)
