"""The manual's pictures: scripts/headless .venv/bin/python -m tests.ui.screenshots [NAME...]"""

import sys
from pathlib import Path

from PySide6.QtCore import QRect, Qt

from clashapp.rules.fight.body import FULL_METER
from tests.rules.ladder.tower.climbs import group
from tests.ui.standalone import Visit, pass_time

FOLDER = Path(__file__).parent.parent.parent / "docs/pictures"


def launcher(_player):
    """It needs no staging."""


def card(player):
    pet = {"items": {"coin_fox": 1}, "equipped": ["coin_fox"]}
    player.patch(round=5, wins=4, gold=214, hand=["fireball", "frost_hex", "strike"], **pet)
    player.patch(enemy={"hp": 38, "burn": 2}, hp=24)


def ladder(player):
    upgrades = ["fury", "damage", "venom", "focus"]
    player.patch(battle=5, hand=["fury", "guard", "venom", "focus"], upgrades=upgrades, score=742)
    player.patch(
        enemy={"hp": 49, "attack": 13}, hp=21, draw_pile=["strike"] * 3 + ["guard", "spark"]
    )


def pocket(player):
    player.click("Start solo run")
    for action in ("strike", "burst"):
        player.game.player.act(action)
        player.game.skip()


def freeze_after(player, key, ticks, places):
    player.game.setPaused(False)
    player.patch(fighters=[{"x": x, "health": health} for x, health in places])
    player.key(key)
    for _ in range(ticks):
        player.game.advance(1 / 60)
    # The figures still move, but no time passes in the fight.
    player.app.shell.replayPlayer.update(paused=True)


def shadow(player):
    freeze_after(player, "J", 10, ((0.44, 76), (0.54, 64)))


def street(player):
    player.click("Start Fight")
    freeze_after(player, "H", 27, ((0.3, 84), (0.7, 71)))


def tournament(player):
    player.click("Start Fight")
    for _ in range(120):
        player.game.advance(1 / 60)
    player.game.session.fighters[0].meter = FULL_METER
    freeze_after(player, "Y", 56, ((0.3, 131), (0.7, 96)))


def netplay(player):
    player.game.flow.room.rename("Ann")


def tower(player):
    foes = group("bookworm", "inkling", "quill")
    foes["enemies"][1] |= {"hp": 19, "exposed": 1}
    hand, relics = ["flare+", "lampshade", "halo", "jinx", "sunrise"], ["anchor", "moth_jar"]
    player.patch(hero="tallow", floor=11, wisps=5, gold=140, score=6250, hand=hand, **foes)
    player.patch(relics=relics, potions=["owl_tea"], draw_pile=["guard"] * 12, energy=3, hp=41)


def league(player):
    for button in ("Enter the League", "Battle!"):
        player.click(button)


def save(picture, name):
    picture.save(str(FOLDER / f"{name}.jpg"), quality=88)


CLOSE_UPS = {card: QRect(20, 60, 640, 450), pocket: QRect(10, 160, 660, 360)}
STAGES = launcher, card, ladder, tower, pocket, league, shadow, street, tournament, netplay
for stage in (each for each in STAGES if each.__name__ in sys.argv[1:] or not sys.argv[1:]):
    with Visit(None if stage is launcher else stage.__name__) as visitor:
        pass_time(1200)
        stage(visitor)
        pass_time(250 if stage in (shadow, street, tournament) else 2000)
        smoothly = Qt.TransformationMode.SmoothTransformation
        save(visitor.picture().scaledToWidth(960, smoothly), stage.__name__)
        for quality in ("low", "high") if stage in CLOSE_UPS else ():
            visitor.set_quality(quality)
            visitor.wait_frames(4)
            save(visitor.picture().copy(CLOSE_UPS[stage]), f"{stage.__name__}-{quality}")
