"""Tallow, who lights wisps. His builds are a swarm of them, spending them, and Hexes."""

from clashapp.rules.deckplay.events import Event
from clashapp.rules.deckplay.moments import CardIsPlayed, FightBegins, TurnBegins, TurnEnds
from clashapp.rules.ladder.rows import HEX
from clashapp.rules.ladder.tower import events as own
from clashapp.rules.ladder.tower import moments as tower
from clashapp.rules.ladder.tower.cards import power_card
from clashapp.rules.ladder.tower.fight import Fight
from clashapp.rules.ladder.tower.rows import (
    WISPS,
    Action,
    Bonus,
    Card,
    Hero,
    Power,
    Relic,
    School,
    Status,
)
from clashapp.rules.ladder.tower.second.alchemist import damage_all
from clashapp.rules.ladder.tower.second.making import (
    ATTACK,
    BLOCK,
    CLIMBS,
    COMMON,
    RARE,
    SKILL,
    UNCOMMON,
    pair,
)
from clashapp.rules.phrases import phrase

_SWARM, _FLARE, _HEX = School.SWARM, School.FLARE, School.HEX


def light_wisps(fight: Fight, amount: int, _moment: object) -> list[Event]:
    return fight.light_wisps(amount)


def feed_wisps(_fight: Fight, amount: int, strike: tower.WispsGather) -> None:
    strike.damage += amount


def _strike_again(_fight: Fight, amount: int, strike: tower.WispsGather) -> None:
    strike.strikes += amount


def _halo(fight: Fight, amount: int, _ends: TurnEnds) -> list[Event]:
    return fight.gain_block(amount * fight.wisps)


def _multiply_wisps(fight: Fight, _amount: int) -> list[Event]:
    return fight.light_wisps(fight.wisps)


def _afterglow(fight: Fight, amount: int, spent: tower.WispsAreSpent) -> list[Event]:
    return fight.gain_block(amount * spent.count)


def _hexes_in(fight: Fight) -> int:
    return fight.all_cards().count(HEX)


def _burn_hexes(fight: Fight, _amount: int) -> list[Event]:
    """Those in the hand stay, as the screen shows it while the card resolves."""
    count = (fight.draw_pile + fight.discard_pile).count(HEX)
    fight.draw_pile = [card for card in fight.draw_pile if card != HEX]
    fight.discard_pile = [card for card in fight.discard_pile if card != HEX]
    fight.spent_pile = fight.spent_pile + [HEX] * count
    return [own.HexesBurned(count)] if count else []


def _read_hex(fight: Fight, amount: int, _drawn: tower.HexIsDrawn) -> list[Event]:
    return fight.gain_block(amount) + fight.draw(1)


def _cast_hex(fight: Fight, amount: int, played: CardIsPlayed) -> list[Event]:
    return fight.gain_energy(1) + fight.damage_enemy(amount) if played.card == HEX else []


# fmt: off
HERO = Hero(
    "tallow", "Tallow", phrase("the Lamplighter"), 50,
    (*["strike"] * 3, *["guard"] * 4, "kindle", "flare", "jinx"), (_SWARM, _FLARE, _HEX),
    Relic("old_lamp", phrase("Old Lamp"), "🏮", phrase("Start each fight with a wisp."),
          {FightBegins: light_wisps}, 1),
    lock=CLIMBS[2],
)
STATUS = Status(WISPS, phrase("Wisps"), "✨",
                phrase("When your turn ends, each wisp deals {wisp} damage to your target. "
                       "At most {most_wisps} can burn at once."),
                {}, phrase("Your wisps grow by {amount}."), "reveal", is_players=True)
_HALO = Power("halo", phrase("Halo"), "😇", phrase("Each wisp gives {amount} block each turn."),
              {TurnEnds: _halo}, stops=1, is_per_wisp=True)
_OIL = Power("lamp_oil", phrase("Lamp Oil"), "🧴", phrase("Each wisp deals {amount} more damage."),
             {tower.WispsGather: feed_wisps}, adds=3)
_VIGIL = Power("vigil", phrase("Vigil"), "🌃", phrase("Light a wisp each turn."),
               {TurnBegins: light_wisps}, adds=8)
_BEACON = Power("beacon", phrase("Beacon"), "🗼", phrase("Your wisps strike once more."),
                {tower.WispsGather: _strike_again}, adds=8)
_REKINDLE = Power("rekindle", phrase("Rekindle"), "♻️",
                  phrase("After you spend wisps, light {amount}."),
                  {tower.WispsAreSpent: light_wisps},
                  adds=4)
_AFTERGLOW = Power("afterglow", phrase("Afterglow"), "🌇",
                   phrase("Gain {amount} block for each wisp you spend."),
                   {tower.WispsAreSpent: _afterglow}, stops=1.8)
_BLACK_CAT = Power("black_cat", phrase("Black Cat"), "🐈",
                   phrase("When you gain a Hex, deal {amount} damage to all."),
                   {tower.HexIsGained: damage_all}, adds=1.4)
_GRIMOIRE = Power("grimoire", phrase("Grimoire"), "📕",
                  phrase("When you draw a Hex, gain {amount} block and draw again."),
                  {tower.HexIsDrawn: _read_hex}, adds=0.6, stops=0.9)
_COVEN = Power("coven", phrase("Coven"), "🧙",
               phrase("A Hex that you play deals {amount} damage and returns its energy."),
               {CardIsPlayed: _cast_hex}, adds=0.8)
_SPEND = Action(phrase("Spend your wisps."), lambda fight, _: fight.spend_wisps())
_WISP_DAMAGE = Bonus(phrase("It deals {amount} more for each wisp."), lambda fight: fight.wisps)
_WISP_BLOCK = Bonus(phrase("Gain {amount} more for each wisp."), lambda fight: fight.wisps)
_PER_SPENT = Bonus(phrase("It deals {amount} more for each wisp spent."),
                   lambda fight: fight.wisps_spent)
_PER_HEX = Bonus(phrase("It deals {amount} more for each Hex you have."), _hexes_in)
_HEX_BLOCK = Bonus(phrase("Gain {amount} more for each Hex you have."), _hexes_in)

CARDS = (
    *pair(4, COMMON, Card("kindle", phrase("Kindle"), "🕯️", BLOCK, 1, _SWARM, block=4, wisps=1,
                          is_reward=False), wisps=2),
    *pair(5.5, COMMON, Card("candles", phrase("Candles"), "🕎", SKILL, 1, _SWARM, wisps=2),
          wisps=3),
    *pair(5, COMMON, Card("ember", phrase("Ember"), "🔥", ATTACK, 1, _SWARM, damage=7, wisps=1),
          damage=11),
    *pair(7, COMMON, Card("lampshade", phrase("Lampshade"), "🛋️", BLOCK, 1, _SWARM, block=7,
                          wisps=1), block=11),
    *pair(5.5, COMMON, Card("beckon", phrase("Beckon"), "👋", SKILL, 1, _SWARM, wisps=1,
                            action=Action(phrase("Your wisps strike now."),
                                          lambda fight, _: fight.loose_wisps())), cost=0),
    *pair(9, UNCOMMON, power_card(_HALO, 2, _SWARM, 1), cost=1),
    *pair(7.5, UNCOMMON, power_card(_OIL, 1, _SWARM, 2), amount=3),
    *pair(5.5, UNCOMMON, power_card(_VIGIL, 1, _SWARM, 1), cost=0),
    *pair(7, UNCOMMON, Card("fireflies", phrase("Fireflies"), "🐝", SKILL, 0, _SWARM, wisps=1,
                            draw=1), draw=2),
    *pair(7, RARE, Card("procession", phrase("Procession"), "🎏", SKILL, 2, _SWARM, wisps=1,
                        once=True, action=Action(phrase("Then double your wisps."), _multiply_wisps,
                                                 True), lock=CLIMBS[3]), cost=1),
    *pair(6, RARE, power_card(_BEACON, 1, _SWARM, 1), cost=0),

    *pair(4, COMMON, Card("flare", phrase("Flare"), "🎇", ATTACK, 1, _FLARE, damage=6,
                          bonus=_WISP_DAMAGE, amount=6, action=_SPEND), damage=8, amount=13),
    *pair(6, COMMON, Card("snuff", phrase("Snuff"), "💨", BLOCK, 1, _FLARE, block=10,
                          block_bonus=_WISP_BLOCK, amount=6, action=_SPEND, draw=1), block=13,
          amount=9),
    *pair(6, COMMON, Card("tinder", phrase("Tinder"), "🍂", SKILL, 0, _FLARE, wisps=2, once=True),
          wisps=3),
    *pair(6, COMMON, Card("scorch", phrase("Scorch"), "♨️", ATTACK, 1, _FLARE, damage=6, expose=2,
                          wisps=2), wisps=3),
    *pair(5.5, UNCOMMON, Card("bonfire", phrase("Bonfire"), "🏕️", ATTACK, 1, _FLARE, damage=6,
                              hits_all=True, bonus=_WISP_DAMAGE, amount=7, action=_SPEND), damage=8,
          amount=13),
    *pair(9, UNCOMMON, Card("long_wick", phrase("Long Wick"), "🧵", BLOCK, 2, _FLARE, block=9,
                            wisps=3), block=11, wisps=4),
    *pair(7, UNCOMMON, power_card(_REKINDLE, 1, _FLARE, 3), amount=4),
    *pair(6.5, COMMON, power_card(_AFTERGLOW, 0, _FLARE, 4), amount=6),
    *pair(6.5, RARE, Card("sunrise", phrase("Sunrise"), "🌅", ATTACK, 1, _FLARE, damage=9,
                          bonus=_PER_SPENT, amount=8, lock=CLIMBS[4]), amount=13),
    *pair(7.5, RARE, Card("lighthouse", phrase("Lighthouse"), "🔦", ATTACK, 2, _FLARE, damage=8,
                          hits=2, bonus=_WISP_DAMAGE, amount=9, action=_SPEND), amount=14),

    *pair(7.5, COMMON, Card("jinx", phrase("Jinx"), "🧿", ATTACK, 1, _HEX, damage=18, hexes=1),
          damage=30),
    *pair(9, COMMON, Card("salt_circle", phrase("Salt Circle"), "⭕", BLOCK, 1, _HEX, block=17,
                          hexes=1), block=23),
    *pair(6.5, UNCOMMON, Card("whisper", phrase("Whisper"), "🤫", SKILL, 0, _HEX, energy=1, draw=1,
                              hexes=1), draw=2),
    *pair(6, COMMON, Card("pyre", phrase("Pyre"), "⚱️", ATTACK, 1, _HEX, damage=11, bonus=_PER_HEX,
                          amount=15, action=Action(phrase("Burn the Hexes in your piles."),
                                                   _burn_hexes)), amount=26),
    *pair(7, UNCOMMON, Card("omen", phrase("Omen"), "🦅", ATTACK, 1, _HEX, damage=6, bonus=_PER_HEX,
                            amount=9, hexes=1), amount=16),
    *pair(6.5, UNCOMMON, Card("talisman", phrase("Talisman"), "📿", BLOCK, 1, _HEX, block=9,
                              hexes=1, block_bonus=_HEX_BLOCK, amount=5), block=12, amount=7),
    *pair(6, UNCOMMON, power_card(_BLACK_CAT, 0, _HEX, 14), amount=24),
    *pair(6, COMMON, power_card(_GRIMOIRE, 0, _HEX, 6), amount=9),
    *pair(5.5, COMMON, power_card(_COVEN, 0, _HEX, 20), amount=34),
    *pair(7.5, RARE, Card("witching_hour", phrase("Witching Hour"), "🕛", ATTACK, 2, _HEX,
                          damage=12, hits_all=True, bonus=_PER_HEX, amount=11, hexes=2,
                          lock=CLIMBS[1]), amount=17),
)
# fmt: on
