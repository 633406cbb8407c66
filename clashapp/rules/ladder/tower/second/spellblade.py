"""Wren, whose cards echo. Her builds are many sharp hits, a wall of block, and long turns."""

from dataclasses import replace

from clashapp.rules.deckplay.events import Event
from clashapp.rules.deckplay.moments import BlockFades, CardIsPlayed, TurnBegins
from clashapp.rules.ladder.fight import STRENGTH
from clashapp.rules.ladder.tower import moments as tower
from clashapp.rules.ladder.tower import powers
from clashapp.rules.ladder.tower.cards import CARDS as FIRST
from clashapp.rules.ladder.tower.cards import PER_BLOCK, power_card
from clashapp.rules.ladder.tower.fight import Fight
from clashapp.rules.ladder.tower.rows import ECHO, Action, Bonus, Card, Hero, Power, Relic, School
from clashapp.rules.ladder.tower.second.making import (
    ATTACK,
    BLOCK,
    CLIMBS,
    COMMON,
    RARE,
    SKILL,
    UNCOMMON,
    kept,
    pair,
)
from clashapp.rules.ladder.tower.state import FIRST_HERO
from clashapp.rules.phrases import phrase

_BLADE, _WALL, _FLOW = School.BLADE, School.WALL, School.FLOW


def _chime(fight: Fight, amount: int, _played: CardIsPlayed) -> list[Event] | None:
    return fight.gain(ECHO, 1) if fight.cards_in_fight % amount == amount - 1 else None


def _cards_to_chime(fight: Fight, amount: int) -> int:
    return amount - 1 - fight.cards_in_fight % amount


def _multiply_strength(fight: Fight, amount: int) -> list[Event]:
    return fight.gain(STRENGTH, fight.strength * (amount - 1))


def _keep_block(_fight: Fight, amount: int, fade: BlockFades) -> list[Event]:
    fade.kept = min(fade.left, fade.kept + fade.left * amount // 100)
    return []


def _echo(fight: Fight, amount: int, _begins: TurnBegins) -> list[Event]:
    return fight.gain(ECHO, amount)


# fmt: off
HERO = Hero(
    FIRST_HERO, "Wren", phrase("the Spellblade"), 45,
    (*["strike"] * 4, *["guard"] * 4, "spark", "sunder"), (_BLADE, _WALL, _FLOW),
    Relic("silver_chime", phrase("Silver Chime"), "🔔",
          phrase("Every seventh card of a fight is played twice. Its echo counts as a card."),
          {CardIsPlayed: _chime}, 7, countdown=_cards_to_chime),
)
_KEYSTONE = Power("keystone", phrase("Keystone"), "🧱",
                  phrase("Keep {amount}% of your block from turn to turn."),
                  {BlockFades: _keep_block}, adds=0.04, stops=0.06)
_ENCORE = Power("encore", phrase("Encore"), "🎼",
                phrase("Your first card of each turn is played twice."), {TurnBegins: _echo},
                adds=14, stops=2)
_OVERTONE = Power("overtone", phrase("Overtone"), "🎶",
                  phrase("Gain {amount} attack whenever a card echoes."),
                  {tower.CardIsEchoed: powers.gain_strength}, adds=6)
_PER_TURN_CARD = Bonus(phrase("Gain {amount} more for each card played this turn."),
                       lambda fight: fight.cards_played)
_ATTACK_BLOCK = Bonus(phrase("Gain your attack as extra block."), lambda fight: fight.strength)
_DOUBLE_STRENGTH = Action(phrase("Multiply your attack by {amount}."), _multiply_strength, True)

CARDS = (
    *pair(5.5, COMMON, replace(FIRST["frost"], school=_BLADE, damage=9), damage=12, chill=3),
    *pair(6.5, COMMON, replace(FIRST["parry"], school=_BLADE, block=7, block_bonus=_ATTACK_BLOCK,
                               amount=1), damage=8, block=10),
    *kept(6, COMMON, "fury", block=8),
    *kept(5, COMMON, "sunder"),
    *kept(5, COMMON, "flurry", damage=4, block=2),
    *pair(5, UNCOMMON, replace(FIRST["meteor"], damage=25, chill=2), damage=34),
    *pair(5, COMMON, replace(FIRST["reap"], damage=10), damage=13, amount=12),
    *pair(8, RARE, power_card(powers.RALLY, 1, _BLADE, 2), amount=3),
    *pair(6.5, UNCOMMON, Card("pinwheel", phrase("Pinwheel"), "🌪️", ATTACK, 1, _BLADE, damage=6,
                              chill=1, hits=2, hits_all=True), hits=3),
    *pair(7, UNCOMMON, Card("hone", phrase("Hone"), "🗜️", SKILL, 0, _BLADE, strength=2, block=5,
                            once=True), strength=3, block=8),
    *pair(7, RARE, Card("zenith", phrase("Zenith"), "🌞", SKILL, 1, _BLADE, strength=1, amount=2,
                        action=_DOUBLE_STRENGTH, once=True, lock=CLIMBS[1]), amount=3),
    *pair(6.5, RARE, Card("starfall", phrase("Starfall"), "🌠", ATTACK, 2, _BLADE, damage=5,
                          hits=6), hits=8),

    *kept(6.5, COMMON, "barrier"),
    *pair(7, COMMON, replace(FIRST["bash"], damage=10), hits=2),
    *kept(6, UNCOMMON, "mirror"),
    *pair(8, UNCOMMON, power_card(powers.AEGIS, 1, _WALL, 3), amount=5),
    *pair(7, UNCOMMON, power_card(powers.BRIAR, 1, _WALL, 11), amount=15),
    *pair(6.5, COMMON, Card("stonework", phrase("Stonework"), "🗿", BLOCK, 1, _WALL, block=14),
          block=19),
    *pair(7, UNCOMMON, Card("landslide", phrase("Landslide"), "⛰️", ATTACK, 1, _WALL, damage=7,
                            bonus=PER_BLOCK, amount=1, hits_all=True, lock=CLIMBS[3]), hits=2),
    *pair(6, RARE, power_card(_KEYSTONE, 0, _WALL, 75), amount=100),

    *pair(6.5, COMMON, replace(FIRST["focus"], block=2), block=5),
    *pair(6, COMMON, replace(FIRST["jab"], damage=2), damage=5),
    *kept(6.5, UNCOMMON, "scry", once=True),
    *kept(5, UNCOMMON, "pact", hp_cost=2),
    *pair(6, COMMON, replace(FIRST["echo"], block=2), cost=0),
    *pair(6.5, UNCOMMON, replace(FIRST["finale"], amount=5), damage=5, amount=7),
    *kept(7, UNCOMMON, "storm"),
    *pair(7, COMMON, Card("cadence", phrase("Cadence"), "💃", BLOCK, 1, _FLOW, block=4,
                          block_bonus=_PER_TURN_CARD, amount=3), block=7, amount=4),
    *pair(6.5, RARE, power_card(_OVERTONE, 1, _FLOW, 1, lock=CLIMBS[4]), amount=2),
    *pair(4.5, RARE, power_card(_ENCORE, 1, _FLOW, 1), cost=0),
)
# fmt: on
