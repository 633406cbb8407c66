"""Each game's busiest moment, over and over. Each yields a key to press and a time to watch."""

from functools import partial

from clashapp.rules.fight.inputs import SPECIAL
from tests.rules.ladder.tower.climbs import group
from tests.ui.standalone import pass_time


def meteor(player):
    player.patch(round=10, items={"void_dragon": 1}, equipped=["void_dragon"])
    while True:
        player.patch(hand=["meteor"] * 3, energy=4, enemy={"hp": 150})
        yield "1", 900


def pack_opening(player):
    player.patch(gold=100_000)
    player.key("S")
    while True:
        pass_time(400)
        player.game.menu.perform("buy_pack", "mythic_pack")
        yield None, 3200
        player.key("Escape")


def fury(player):
    while True:
        player.patch(battle=5, hand=["fury"] * 4, energy=3, strength=0, enemy={"hp": 62})
        yield "1", 900


def burst(buttons, player):
    for button in buttons:
        player.click(button)
    teams = {f"{side}_team": player.state[f"{side}_team"] for side in ("player", "enemy")}
    while True:
        player.game.skip()
        player.patch(**teams)
        yield "2", 2100


def sweep(player):
    while True:
        player.patch(floor=9, hand=["pinwheel"] * 4, energy=3, **group("imp", "inkling", "inkling"))
        yield "1", 900


def exchange(player):
    while True:
        player.patch(fighters=[{"x": 0.45, "health": 100}, {"x": 0.55, "health": 100}])
        yield "J", 700


def two_projectiles(player):
    player.click("Start Fight")
    while True:
        player.patch(
            fighters=[{"x": 0.1, "health": 110}, {"id": "glacier", "x": 0.9, "health": 120}]
        )
        duel = player.game.session.duel
        for body in duel.fighters:
            body.cooldowns.clear()
        cpu = duel.fighters[1]
        cpu.buffered, cpu.buffer_ticks = SPECIAL, 30
        yield "H", 1300


MOMENTS = {
    "card: Meteor": meteor,
    "card: pack opening": pack_opening,
    "ladder: Fury": fury,
    "tower: three enemies": sweep,
    "pocket: Burst": partial(burst, ["Start solo run"]),
    "league: Burst": partial(burst, ["Enter the League", "Battle!"]),
    "shadow: an exchange": exchange,
    "street: two projectiles": two_projectiles,
}
