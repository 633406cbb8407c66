"""The Tower's statuses. Each lasts for a fight at most."""

from clashapp.rules.catalogue import table
from clashapp.rules.deckplay.events import Event
from clashapp.rules.deckplay.fight import CardFight
from clashapp.rules.deckplay.moments import EnemyPlans, TurnEnds
from clashapp.rules.ladder.fight import STORED_ENERGY, STRENGTH
from clashapp.rules.ladder.tower.moments import PoisonBites, PoisonIsDue
from clashapp.rules.ladder.tower.rows import (
    CHILL,
    CHILL_PERCENT,
    ECHO,
    EXPOSED,
    MIGHT,
    POISON,
    Status,
)
from clashapp.rules.phrases import phrase


def bite(fight: CardFight) -> list[Event]:
    """The target's poison takes its HP, and then falls."""
    if not (fight.both_stand and (stacks := fight.stacks(POISON))):
        return []
    events = fight.harm_enemy(POISON, stacks) + fight.trigger(bitten := PoisonBites())
    return events + fight.inflict(POISON, bitten.change)


def _poison(fight: CardFight, _stacks: int, _ends: TurnEnds) -> list[Event]:
    events = fight.trigger(due := PoisonIsDue())
    return events + [event for _ in range(due.bites) for event in bite(fight)]


def _chill(_fight: CardFight, _stacks: int, plan: EnemyPlans) -> None:
    plan.attack -= plan.attack * CHILL_PERCENT // 100


# fmt: off
STATUSES = table(
    Status(STRENGTH, phrase("Attack"), "💪",
           phrase("Your attack bonus is added to every hit of your attack cards."),
           {}, phrase("You gain {amount} attack."), "power", is_players=True),
    Status(ECHO, phrase("Echo"), "🔔",
           phrase("An echo plays your next card twice, for the cost of one."),
           {}, phrase("Your next card plays twice."), "bell", is_players=True),
    Status(STORED_ENERGY, phrase("Stored energy"), "🔋",
           phrase("The extra energy is for the next turn only."),
           {}, phrase("You store {amount} energy for next turn."), "", is_players=True),
    Status(MIGHT, phrase("Might"), "👹", phrase("Might adds to the damage of each of the enemy’s "
                                               "hits."),
           {}, phrase("It gains {amount} might."), "power"),
    Status(POISON, phrase("Poison"), "☠️",
           phrase("Poison deals its damage before the enemy acts, ignoring block, then drops by "
                  "1."),
           {TurnEnds: _poison}, phrase("It gains {amount} poison."), "poison"),
    Status(EXPOSED, phrase("Exposed"), "🎯",
           phrase("An exposed enemy takes {exposed}% more damage from attack cards. Drops by 1 "
                  "each turn."),
           {}, phrase("It is exposed."), "rattle", fades=True),
    Status(CHILL, phrase("Chill"), "❄️",
           phrase("A chilled enemy deals {chill}% less damage. Drops by 1 each turn."),
           {EnemyPlans: _chill}, phrase("It is chilled."), "frost", fades=True),
)
# fmt: on
