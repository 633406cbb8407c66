"""Nettle, who packs a bomb. Her builds are poison, the bomb, and cards paid for in HP."""

from dataclasses import replace

from clashapp.rules.deckplay.events import Event
from clashapp.rules.deckplay.moments import FightBegins, TurnBegins
from clashapp.rules.ladder.tower import moments as tower
from clashapp.rules.ladder.tower import powers, statuses
from clashapp.rules.ladder.tower.cards import CARDS as FIRST
from clashapp.rules.ladder.tower.cards import power_card
from clashapp.rules.ladder.tower.events import Harm
from clashapp.rules.ladder.tower.fight import Fight
from clashapp.rules.ladder.tower.rows import (
    BOMB,
    POISON,
    Action,
    Bonus,
    Card,
    Hero,
    Power,
    Relic,
    School,
    Status,
)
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
from clashapp.rules.phrases import phrase

_POISON, _BOMB, _BLOOD = School.POISON, School.BOMB, School.BLOOD


def pack_bomb(fight: Fight, amount: int, _moment: object) -> list[Event]:
    return fight.pack_bomb(amount)


def damage_all(fight: Fight, amount: int, _moment: object) -> list[Event]:
    return fight.damage_all(amount)


def _bite_now(fight: Fight, amount: int) -> list[Event]:
    return fight.for_each_enemy(lambda: [e for _ in range(amount) for e in statuses.bite(fight)])


def _bite_again(_fight: Fight, amount: int, due: tower.PoisonIsDue) -> None:
    due.bites += amount


def _multiply_bomb(fight: Fight, amount: int) -> list[Event]:
    return fight.pack_bomb(fight.bomb * (amount - 1))


def _keep_bomb(_fight: Fight, amount: int, burst: tower.BombBursts) -> None:
    burst.kept = min(burst.damage, burst.kept + burst.damage * amount // 100)


def _burn_blood(fight: Fight, amount: int, turn: TurnBegins) -> list[Event]:
    """It never takes the last HP."""
    if fight.hp <= 1:
        return []
    turn.energy += amount
    return fight.lose_hp(Harm.PRICE, 1)


# fmt: off
HERO = Hero(
    "nettle", "Nettle", phrase("the Alchemist"), 74,
    (*["strike"] * 4, *["guard"] * 4, "cracker", "fang"), (_POISON, _BOMB, _BLOOD),
    Relic("powder_horn", phrase("Powder Horn"), "🧨",
          phrase("Start each fight with a bomb of {amount}."), {FightBegins: pack_bomb}, 10),
    lock=CLIMBS[0],
)
STATUS = Status(BOMB, phrase("Bomb"), "💣",
                phrase("Your bomb bursts at the end of the turn after it was made, and deals its "
                       "size to every enemy."),
                {}, phrase("Your bomb grows by {amount}."), "rattle", is_players=True)
_BLOOM = Power("black_bloom", phrase("Black Bloom"), "🥀",
               phrase("Poison bites once more each turn."), {tower.PoisonIsDue: _bite_again},
               adds=10)
_SALTPETRE = Power("saltpetre", phrase("Saltpetre"), "🧂",
                   phrase("Add {amount} to your bomb each turn."), {TurnBegins: pack_bomb},
                   adds=1.4)
_CHAIN = Power("chain_blast", phrase("Chain Blast"), "⛓️",
               phrase("A bomb leaves a new one of {amount}% its size."),
               {tower.BombBursts: _keep_bomb}, adds=0.16)
_FEVER = Power("fever", phrase("Fever"), "🌡️",
               phrase("When you pay HP, deal {amount} damage to all."),
               {tower.HpIsPaid: damage_all},
               adds=1.3)
_CLOT = Power("clot", phrase("Clot"), "🔴", phrase("When you pay HP, gain {amount} block."),
              {tower.HpIsPaid: powers.gain_block}, stops=0.9)
_HEARTFIRE = Power("heartfire", phrase("Heartfire"), "💓",
                   phrase("Each turn, pay 1 HP for {amount} energy."), {TurnBegins: _burn_blood},
                   adds=11, stops=1)
_HALF_POISON = Bonus(phrase("Gain half their poison as extra block."),
                     lambda fight: fight.stacks(POISON) // 2)
_BOMB_DAMAGE = Bonus(phrase("It deals your bomb as extra damage."), lambda fight: fight.bomb)
_BOMB_BLOCK = Bonus(phrase("Gain half your bomb as extra block."), lambda fight: fight.bomb // 2)
_PER_PAYMENT = Bonus(phrase("It deals {amount} more for each time you paid HP."),
                     lambda fight: fight.hp_payments)
_PER_WOUND = Bonus(phrase("It deals your missing HP as extra damage."),
                   lambda fight: fight.max_hp - fight.hp)
_BURST = Action(phrase("Your bomb bursts now."), lambda fight, _: fight.burst_bomb())

CARDS = (
    *pair(5, COMMON, replace(FIRST["fang"], poison=4), damage=5, poison=6),
    *pair(6, COMMON, replace(FIRST["blight"], poison=13), poison=18),
    *pair(7, COMMON, replace(FIRST["smog"], block=7, poison=4), block=10, poison=6),
    *kept(6.5, UNCOMMON, "brew"),
    *pair(5, UNCOMMON, FIRST["fester"], hits=2),
    *pair(7, UNCOMMON, power_card(powers.MIASMA, 1, _POISON, 4), amount=6),
    *pair(5.5, COMMON, Card("spores", phrase("Spores"), "🌫️", SKILL, 1, _POISON, poison=6,
                            hits_all=True), poison=9),
    *pair(6.5, UNCOMMON, Card("tincture", phrase("Tincture"), "💧", BLOCK, 1, _POISON, block=6,
                              block_bonus=_HALF_POISON, amount=1), block=10),
    *pair(6, RARE, Card("quicken", phrase("Quicken"), "⏩", SKILL, 0, _POISON, poison=3, amount=1,
                        action=Action(phrase("All poison bites now."), _bite_now), lock=CLIMBS[1]),
          poison=8),
    *pair(5, RARE, power_card(_BLOOM, 1, _POISON, 1), cost=0),

    *pair(3, COMMON, Card("cracker", phrase("Cracker"), "🧨", SKILL, 1, _BOMB, bomb=10,
                          is_reward=False), bomb=14),
    *pair(5, COMMON, Card("powder_keg", phrase("Powder Keg"), "🛢️", SKILL, 2, _BOMB, bomb=25),
          bomb=33),
    *pair(5.5, COMMON, Card("sparkler", phrase("Sparkler"), "🎇", SKILL, 0, _BOMB, bomb=4, draw=1),
          bomb=7),
    *pair(7, COMMON, Card("sandbags", phrase("Sandbags"), "🎒", BLOCK, 1, _BOMB, block=8, bomb=5),
          block=11, bomb=7),
    *pair(4.5, COMMON, Card("flint", phrase("Flint"), "🗻", ATTACK, 1, _BOMB, damage=7, bomb=6),
          damage=9, bomb=9),
    *pair(5, UNCOMMON, Card("short_fuse", phrase("Short Fuse"), "✂️", SKILL, 0, _BOMB, draw=1,
                            action=_BURST), draw=2),
    *pair(5, UNCOMMON, Card("shrapnel", phrase("Shrapnel"), "🔩", ATTACK, 1, _BOMB, damage=3,
                            bonus=_BOMB_DAMAGE, amount=1), cost=0),
    *pair(7, UNCOMMON, Card("bunker", phrase("Bunker"), "⛑️", BLOCK, 1, _BOMB, block=5,
                            block_bonus=_BOMB_BLOCK, amount=1), block=9),
    *pair(6, UNCOMMON, power_card(_SALTPETRE, 1, _BOMB, 8), amount=12),
    *pair(6.5, UNCOMMON, Card("big_bang", phrase("Big Bang"), "🌋", SKILL, 1, _BOMB, bomb=4,
                              amount=2, action=Action(phrase("Then multiply it by {amount}."),
                                                      _multiply_bomb, True)), amount=3),
    *pair(7, RARE, power_card(_CHAIN, 1, _BOMB, 75, lock=CLIMBS[3]), amount=100),

    *pair(6, COMMON, Card("lancet", phrase("Lancet"), "💉", ATTACK, 1, _BLOOD, hp_cost=1,
                          damage=19), damage=32),
    *pair(7.5, COMMON, Card("scab", phrase("Scab"), "🐚", BLOCK, 1, _BLOOD, hp_cost=1, block=14),
          block=19),
    *pair(5.5, COMMON, Card("red_mist", phrase("Red Mist"), "🎈", ATTACK, 1, _BLOOD, hp_cost=1,
                            damage=14, hits_all=True), damage=23),
    *pair(5, COMMON, Card("bitters", phrase("Bitters"), "🍶", SKILL, 0, _BLOOD, hp_cost=1, energy=1,
                          draw=1), energy=2),
    *pair(5.5, COMMON, Card("grudge", phrase("Grudge"), "😤", ATTACK, 1, _BLOOD, damage=7,
                            bonus=_PER_PAYMENT, amount=8), amount=16),
    *pair(8.5, UNCOMMON, Card("leech_jar", phrase("Leech Jar"), "🐛", ATTACK, 1, _BLOOD, damage=9,
                              heal=6, once=True), damage=12, heal=9),
    *pair(5.5, UNCOMMON, power_card(_FEVER, 0, _BLOOD, 11), amount=20),
    *pair(6, UNCOMMON, power_card(_CLOT, 1, _BLOOD, 7), amount=10),
    *pair(9, RARE, Card("last_drop", phrase("Last Drop"), "❣️", ATTACK, 1, _BLOOD, hp_cost=1,
                        damage=16, bonus=_PER_WOUND, amount=1, lock=CLIMBS[4]), hits=2),
    *pair(6, RARE, power_card(_HEARTFIRE, 0, _BLOOD, 1), amount=2),
)
# fmt: on
