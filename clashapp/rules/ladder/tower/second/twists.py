"""The twists and statuses that enemies have only in the Tower. Each boss has one of its own."""

from collections.abc import Mapping
from typing import Any

from clashapp.rules.deckplay.effects import Hook
from clashapp.rules.deckplay.events import Event
from clashapp.rules.deckplay.moments import (
    CardIsPlayed,
    EnemyFalls,
    EnemyHasActed,
    EnemyPlans,
    EnemySurvivesHit,
)
from clashapp.rules.ladder.events import TwistActed
from clashapp.rules.ladder.fight import Twist
from clashapp.rules.ladder.rows import HEX
from clashapp.rules.ladder.tower import moments as tower
from clashapp.rules.ladder.tower.fight import Fight
from clashapp.rules.ladder.tower.rows import BRITTLE, CHILL, DAZED, EXPOSED, MIGHT, POISON, Status
from clashapp.rules.phrases import phrase


def _mourn(fight: Fight, amount: int, _down: tower.EnemyIsDown) -> list[Event]:
    return fight.inflict(MIGHT, amount)


def _burst(fight: Fight, amount: int, _falls: EnemyFalls) -> list[Event]:
    """It never takes the last HP."""
    blow = fight.take_damage(min(amount, fight.block + fight.hp - 1), stoppable=amount)
    return [TwistActed("burst", blow.blocked + blow.damage)]


def _steal(fight: Fight, amount: int, acted: EnemyHasActed) -> list[Event]:
    return fight.gain_gold(-amount) if acted.damage else []


def _curl(fight: Fight, amount: int, _hit: EnemySurvivesHit) -> list[Event]:
    return fight.gain_enemy_block(amount)


def _keep_block(fight: Fight, _amount: int, fade: tower.EnemyBlockFades) -> None:
    fade.kept = fight.enemy_block


def _blot(fight: Fight, amount: int, _acted: EnemyHasActed) -> list[Event]:
    """The Hexes are moved to the top of the draw pile."""
    events = fight.gain_hexes(amount)
    fight.discard_pile, fight.draw_pile = (
        fight.discard_pile[:-amount],
        fight.draw_pile + [HEX] * amount,
    )
    return events


def _nova(fight: Fight, amount: int, _acted: EnemyHasActed) -> list[Event]:
    if fight.enemy_risen or fight.enemy.hp * 2 > fight.enemy_max_hp:
        return []
    fight.enemy_risen, events = True, list[Event]([TwistActed("nova", amount)])
    for status in (POISON, EXPOSED, CHILL):
        events += fight.inflict(status, -(fight.stacks(status) // 2))
    return events + fight.inflict(MIGHT, amount)


def _toll(fight: Fight, amount: int, _played: CardIsPlayed) -> list[Event]:
    return [] if fight.cards_in_fight % amount else fight.inflict(MIGHT, 1)


def _brood(fight: Fight, amount: int, plan: EnemyPlans) -> None:
    plan.attack += amount * (len(fight.standing) - 1)


def _twist(
    key: str, name: str, icon: str, text: str, on: Mapping[type, Hook], **more: Any
) -> Twist:
    return Twist(key, name, icon, text, on, 0, (), **more)


# fmt: off
TWISTS = (
    _twist("mourn", phrase("Vengeful"), "😡", phrase("It gains {amount} might when an ally dies."),
           {tower.EnemyIsDown: _mourn}),
    _twist("burst", phrase("Volatile"), "💥",
           phrase("When it dies, it deals {amount} damage to you. You can block that."),
           {EnemyFalls: _burst}, report=phrase("It bursts for {amount}."), sound="fire"),
    _twist("thief", phrase("Thief"), "💰", phrase("An attack that hurts you steals {amount} gold."),
           {EnemyHasActed: _steal}),
    _twist("curl", phrase("Shell"), "🐌", phrase("It gains {amount} block after each hit."),
           {EnemySurvivesHit: _curl}),
    _twist("brood", phrase("Brood"), "🕸️",
           phrase("Its hits deal {amount} more for each living ally."),
           {EnemyPlans: _brood}),
    _twist("plated", phrase("Plated"), "🔩", phrase("Its block stays from turn to turn."),
           {tower.EnemyBlockFades: _keep_block}),
    _twist("blot", phrase("Ink Blot"), "🖋️",
           phrase("After each move, it puts {amount} Hex on top of your draw pile."),
           {EnemyHasActed: _blot}),
    _twist("nova", phrase("Nova"), "🌟",
           phrase("Once at half its HP, it sheds half of its ailments and gains {amount} might."),
           {EnemyHasActed: _nova}, report=phrase("It flares up!"), sound="doom",
           is_spent=lambda fight: fight.enemy_risen),
    _twist("toll", phrase("Toll"), "⏰",
           phrase("It gains 1 might for every {amount} cards that you play."),
           {CardIsPlayed: _toll}),
)
STATUSES = (
    Status(DAZED, phrase("Dazed"), "💫",
           phrase("While you are dazed, your cards deal {dazed}% less damage. Drops by 1 each "
                  "turn."),
           {}, phrase("You are dazed."), "rattle", is_players=True),
    Status(BRITTLE, phrase("Brittle"), "🥚",
           phrase("While you are brittle, your cards give {brittle}% less block. Drops by 1 each"
                  " turn."),
           {}, phrase("You turn brittle."), "rattle", is_players=True),
)
# fmt: on
