import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QWindow
from PySide6.QtTest import QTest

from clashapp.games import GAMES, main_games
from tests.ui.checks import SIZES, layout_faults


def test_each_tile_opens_its_game_and_each_game_has_a_way_back(start):
    player = start()
    for game in map(GAMES.get, main_games()):
        assert player.game is None
        assert player.sees(game.blurb)
        player.click(game.title)
        player.wait(lambda: player.game)
        assert game.title in player.window.title()
        player.click("Back to the arcade")
        player.wait(lambda: not player.game)
        assert player.all("stage") == []


@pytest.mark.parametrize("game", main_games())
def test_setting_the_state_that_was_got_changes_nothing_and_nonsense_is_refused(start, game):
    player = start(game)
    state = player.state
    assert player.game.setGameState(state)
    for patch in ({"nonsense": 1}, [], "text", None, dict.fromkeys(state, "?" * 99)):
        assert not player.game.setGameState(patch)
    assert player.state == state


@pytest.mark.parametrize("key", ["Escape", "Back"])
def test_escape_and_back_close_the_dialog_and_then_the_game(start, key):
    player = start("ladder")
    player.patch(hp=0)
    player.wait_dialog("Run ended")
    player.key(key)
    player.wait_no_dialog()
    assert player.game
    player.key(key)
    player.wait(lambda: not player.game)


def test_the_launcher_works_by_keyboard_with_a_visible_focus(start):
    player = start()
    player.key("Right")
    assert len(player.all("focusRing")) == 1
    player.key("Return")
    player.wait(lambda: player.game)


@pytest.mark.parametrize("size", SIZES)
def test_the_launcher_fits(start, size):
    assert layout_faults(start(size=size)) == []


def test_f11_is_full_screen_and_back(start):
    player = start()
    player.key("F11")
    player.wait(lambda: player.window.width() == player.window.screen().size().width())
    player.wait(player.window.isActive)
    player.key("F11")
    player.wait(lambda: player.window.width() == 960)


@pytest.mark.parametrize("game", main_games())
def test_a_minimised_game_stops_its_clocks(start, game):
    player = start(game)
    page = player.one("page")
    clocks = page.findChildren(QObject, "clock")
    assert any(clock.property("running") for clock in clocks)
    player.window.setVisibility(QWindow.Visibility.Minimized)
    player.wait(lambda: not any(clock.property("running") for clock in clocks))


def test_leaving_a_game_with_the_pointer_over_its_scene(start):
    player = start("ladder")
    QTest.mouseMove(player.window, player.spot(player.one("enemy")))
    player.wait_frames()
    QTest.keyClick(player.window, Qt.Key.Key_Escape)
    player.wait(lambda: not player.game)


def test_auto_quality_is_low_on_a_software_renderer(start, monkeypatch):
    for software in (True, False):
        monkeypatch.setattr("clashapp.services.graphics.is_software", lambda *_, s=software: s)
        assert start(quality="auto").app.shell.preferences.highQuality is not software


def test_the_player_is_told_of_a_damaged_save(start, tmp_path):
    (tmp_path / "profile").mkdir()
    (tmp_path / "profile/ladder.ini").write_text("nonsense")
    start("ladder").wait_for("The Arcane Ladder save was damaged.")


def test_play_goes_on_with_a_warning_when_nothing_can_be_saved(start, tmp_path):
    (tmp_path / "profile").touch()
    player = start("ladder")
    player.click(player.one("handCard"))
    player.wait_for("Progress is not being saved")
    assert player.state["score"] > 0
