"""The Tower's cards. Each row gives a rating, a card, and the figures that its upgrade changes."""

from dataclasses import replace
from typing import Any

from clashapp.rules.catalogue import table
from clashapp.rules.ladder import content as ladder
from clashapp.rules.ladder import rows as ladder_rows
from clashapp.rules.ladder.rows import Kind
from clashapp.rules.ladder.tower import powers
from clashapp.rules.ladder.tower.rows import POISON, UPGRADED, Bonus, Card, Power, School
from clashapp.rules.phrases import phrase


def paired(rating: float, card: Card, **upgrade: Any) -> tuple[Card, Card]:
    card = replace(card, rating=rating)
    return card, replace(card, id=card.id + UPGRADED, **upgrade)


def power_card(power: Power, cost: int, school: School, amount: int, **more: Any) -> Card:
    face = power.id, power.name, power.icon, Kind.POWER
    return Card(*face, cost, school, power=power, amount=amount, once=True, **more)


def _from_ladder(card: ladder_rows.Card, school: School | None = None, **figures: Any) -> Card:
    return Card(card.id, card.name, card.icon, card.kind, card.cost, school, **figures)


PER_BLOCK = Bonus(phrase("It deals your block as extra damage."), lambda fight: fight.block)
PER_CARD = Bonus(
    phrase("It deals {amount} more for each card played this turn."),
    lambda fight: fight.cards_played,
)
IF_WOUNDED = Bonus(
    phrase("It deals {amount} more to an enemy at half HP."),
    lambda fight: fight.enemy.hp * 2 <= fight.enemy_max_hp,
)
PER_POISON = Bonus(
    phrase("It deals their poison as extra damage."), lambda fight: fight.stacks(POISON)
)

_ATTACK, _BLOCK, _SKILL = Kind.ATTACK, Kind.BLOCK, Kind.SKILL
_BLADE, _POISON, _WALL, _FLOW, *_ = School

# fmt: off
CARDS = table(
    *paired(1, _from_ladder(ladder.STRIKE, damage=6, is_reward=False), damage=9),
    *paired(2, _from_ladder(ladder.GUARD, block=6, is_reward=False), block=9),
    *paired(2, _from_ladder(ladder.SPARK, _FLOW, damage=3, is_reward=False), damage=6),

    *paired(5, _from_ladder(ladder.FURY, _BLADE, strength=2, damage=5), strength=3, damage=7),
    *paired(4, Card("sunder", phrase("Sunder"), "🔨", _ATTACK, 1, _BLADE, damage=5, expose=2),
            damage=7, expose=3),
    *paired(6, Card("flurry", phrase("Flurry"), "🗡️", _ATTACK, 1, _BLADE, damage=3, hits=3),
            hits=4),
    *paired(6, Card("meteor", phrase("Meteor"), "☄️", _ATTACK, 2, _BLADE, damage=19), damage=26),
    *paired(6, Card("reap", phrase("Reap"), "🌙", _ATTACK, 1, _BLADE, damage=7, bonus=IF_WOUNDED,
                    amount=7), damage=9, amount=10),
    *paired(7, power_card(powers.RALLY, 1, _BLADE, 1), amount=2),

    *paired(6, Card("fang", phrase("Fang"), "🐍", _ATTACK, 1, _POISON, damage=4, poison=3),
            damage=5, poison=5),
    *paired(6, Card("blight", phrase("Blight"), "☠️", _SKILL, 2, _POISON, poison=8), poison=11),
    *paired(7, Card("smog", phrase("Smog"), "🍄", _BLOCK, 1, _POISON, block=6, poison=2),
            block=8, poison=3),
    *paired(3, Card("brew", phrase("Brew"), "⚗️", _SKILL, 1, _POISON, poison=2, poison_factor=2,
                    once=True), poison_factor=3),
    *paired(3, Card("fester", phrase("Fester"), "🕷️", _ATTACK, 1, _POISON, damage=6,
                    bonus=PER_POISON, amount=1), damage=10),
    *paired(7, power_card(powers.MIASMA, 1, _POISON, 2), amount=3),

    *paired(6, _from_ladder(ladder.BARRIER, _WALL, block=13, stored_energy=1), block=18),
    *paired(7, Card("parry", phrase("Parry"), "🤺", _ATTACK, 1, _WALL, damage=5, block=5),
            damage=7, block=7),
    *paired(3, Card("bash", phrase("Bash"), "💥", _ATTACK, 1, _WALL, damage=4, bonus=PER_BLOCK,
                    amount=1), cost=0),
    *paired(5, Card("mirror", phrase("Mirror"), "💠", _BLOCK, 1, _WALL, block=3, block_factor=2),
            block=5),
    *paired(7, Card("frost", phrase("Frost"), "❄️", _ATTACK, 1, _WALL, damage=6, chill=2),
            damage=8, chill=3),
    *paired(8, power_card(powers.AEGIS, 1, _WALL, 3), amount=5),
    *paired(6, power_card(powers.BRIAR, 1, _WALL, 4), amount=6),

    *paired(7, _from_ladder(ladder.FOCUS, _FLOW, block=3, draw=1), block=6),
    *paired(6, Card("jab", phrase("Jab"), "👊", _ATTACK, 0, _FLOW, damage=3, draw=1), damage=6),
    *paired(5, Card("scry", phrase("Scry"), "🔮", _SKILL, 0, _FLOW, draw=2), draw=3),
    *paired(5, Card("pact", phrase("Pact"), "💔", _SKILL, 0, _FLOW, hp_cost=1, energy=1, draw=2),
            energy=2),
    *paired(4, Card("echo", phrase("Echo"), "🔔", _SKILL, 1, _FLOW, echo=1, draw=1), cost=0),
    *paired(5, Card("finale", phrase("Finale"), "🎆", _ATTACK, 1, _FLOW, damage=4, bonus=PER_CARD,
                    amount=3), damage=5, amount=4),
    *paired(8, power_card(powers.STORM, 1, _FLOW, 2), amount=3),

    _from_ladder(ladder.HEX, once=True),
)
# fmt: on

STARTING_DECK = (*["strike"] * 4, *["guard"] * 3, "spark", "sunder")
