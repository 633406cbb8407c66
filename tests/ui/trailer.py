"""The README's animation, of real play: scripts/headless .venv/bin/python -m tests.ui.trailer"""

from itertools import pairwise
from pathlib import Path
from time import perf_counter

from PIL import Image
from PySide6.QtGui import QImage

from clashapp.controllers.seats import Computer
from clashapp.rules.rng import Rng
from clashapp.rules.street.tournament.players import PLAYERS
from tests.ui.standalone import Visit, pass_time

FILE = Path(__file__).parent.parent.parent / "docs/pictures/play.webp"
WINDOW, SIZE, FRAME_MS = (1280, 720), (704, 396), 55


def card(player):
    pet = {"items": {"void_dragon": 1}, "equipped": ["void_dragon"]}
    player.patch(round=5, hand=["frost_hex", "meteor", "fireball"], energy=4, **pet)
    yield None, 200
    yield "1", 900
    yield "2", 1500


def tower(player):
    hand, relics = ["fury+", "fang", "strike", "barrier"], ["anchor", "scorpion"]
    player.patch(floor=9, enemy={"id": "imp", "hp": 31}, hand=hand, relics=relics, energy=3)
    yield None, 100
    yield "1", 900
    yield "1", 1100


def pocket(player):
    player.click("Start solo run")
    yield None, 100
    yield "2", 2200


def tournament(player):
    player.click("Start Fight")
    session = player.game.session
    session.seats = tuple(Computer(PLAYERS["good"](seat, Rng(seat))) for seat in (0, 1))
    pass_time(2500)
    yield None, 3200


def film(player, scene):
    """Each picture, with the milliseconds until the next. The screen is read, so play goes on."""
    shots = []
    for number, (key, duration) in enumerate(scene(player)):
        pass_time(0 if number else 1500)
        if key:
            player.key(key)
        end = perf_counter() + duration / 1000
        while (now := perf_counter()) < end:
            shots.append((now, player.window.screen().grabWindow(player.window.winId())))
            pass_time(max(1, round(FRAME_MS - 1000 * (perf_counter() - now))))
    for (at, shot), (after, _) in pairwise(shots):
        picture = shot.toImage().convertToFormat(QImage.Format.Format_RGB888)
        yield Image.frombytes("RGB", WINDOW, picture.constBits()).resize(SIZE), 1000 * (after - at)


frames = []
for scene in (card, tower, pocket, tournament):
    with Visit(scene.__name__, size=WINDOW) as visitor:
        frames += film(visitor, scene)
first, *rest = (picture for picture, _ in frames)
durations = [round(milliseconds) for _, milliseconds in frames]
first.save(FILE, save_all=True, append_images=rest, duration=durations, quality=55)
