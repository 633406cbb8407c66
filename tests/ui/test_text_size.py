"""Larger text: its setting, its option, and every screen with it."""

import os
from argparse import ArgumentTypeError
from functools import partial

import pytest

from clashapp.cli.window import _text_scale
from tests.ui.checks import overlapping_labels
from tests.ui.player import PATIENCE_MS
from tests.ui.test_language import pattern_in, text_faults, translations
from tests.ui.tours import TOURS, check_every_screen

PHONE, DESKTOP = (360, 640), (1280, 720)
# At 200% a desktop has the layout of a phone on its side, which other tests tour.
SCREENS = [(game, PHONE, 150) for game in TOURS] + [
    (game, DESKTOP, 200) for game in TOURS if game == "ladder" or os.environ.get("ALL_LANGUAGES")
]


def faults(player, root):
    return text_faults(player, root) + overlapping_labels(player, root)


@pytest.mark.parametrize(("game", "size", "scale"), SCREENS, ids=str)
def test_every_screen_holds_larger_german_text(start, veteran, qtbot, game, size, scale):
    profile = "profile" if game else "veteran"
    player = start(game, profile, size=size, language="de", text_scale=scale)
    pattern = partial(pattern_in, translations("de"))
    check_every_screen(player, qtbot, game, faults, pattern, PATIENCE_MS // 5)


def height_of_text(player):
    (label,) = (each for each in player.labels() if each.property("text") == "Reduced motion")
    pixels = label.property("fontInfo").property("pixelSize").toInt()
    return pixels * player.box(label).height() / label.boundingRect().height()


@pytest.mark.parametrize(("size", "heights"), [(PHONE, (18, 21, 21)), (DESKTOP, (18, 21, 24.5))])
def test_the_setting_enlarges_text_at_once_and_is_remembered(start, size, heights):
    player = start(size=size)
    player.click("Settings")
    player.wait_dialog("Settings")
    assert height_of_text(player) == 14
    for percent, height in zip(("125%", "150%", "175%"), heights, strict=True):
        player.click(percent)
        player.wait_frames()
        assert height_of_text(player) == pytest.approx(height, abs=0.1)
    assert start(text_scale=110).app.shell.preferences.textScale == 110
    assert start().app.shell.preferences.textScale == 175


@pytest.mark.parametrize("typed", ["150", " 150 % ", "1.5", "1,5"])
def test_the_option_takes_a_percentage_or_a_factor(typed):
    assert _text_scale(typed) == 150


@pytest.mark.parametrize("typed", ["99", "2.5", "1%", "big"])
def test_the_option_names_its_range(typed):
    with pytest.raises(ArgumentTypeError, match="a percentage from 100 to 200"):
        _text_scale(typed)
