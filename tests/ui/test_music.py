import pytest

from clashapp.assets.sounds.music import PIECES
from clashapp.games import GAMES
from tests.controllers.bench import frames
from tests.ui.test_fights import a_fight


def test_music_waits_for_the_first_touch_and_then_follows_the_screen(start):
    player = start()
    player.wait_frames()
    assert player.music == []
    player.key("Shift")
    assert player.music == ["lobby"]
    for game in GAMES:
        player.app.shell.host.open(game)
        assert player.music[-1] in PIECES or game == "shadow"
    assert player.music == ["lobby", "anthem", "ladder", "pocket", "", "street"]


def test_a_boss_brings_its_layer(start):
    player = start("card")
    player.key("Shift")
    for number in (10, 11):
        player.patch(round=number)
    assert player.music == ["anthem", "anthem-boss", "anthem"]


@pytest.mark.parametrize("game", [None, *(game for game in GAMES if game != "shadow")])
def test_music_is_one_tap_from_off_on_a_phone(start, game):
    player = start(game, size=(360, 640))
    assert player.shows_whole(player.button("Music"))
    player.touch("Music")
    assert player.music[-1] == ""


def test_music_stays_off(start):
    start().click("Music")
    player = start("ladder")
    player.key("Shift")
    assert player.music == []


def test_a_sound_comes_from_where_its_fighter_stands(start):
    player = a_fight(start, "street")
    for x in (0.1, 0.9):
        player.patch(fighters=[{"x": x}, {"x": 0.5}])
        player.key("F")
        frames(player, 1)
        assert player.pans["whoosh"] == pytest.approx(2 * x - 1, abs=0.02)
        frames(player, 20)
