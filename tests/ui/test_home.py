"""The launcher as a home: runs to continue, the present challenges, and the games' tiles."""

import sqlite3
import subprocess
import sys
from datetime import date
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QObject

from clashapp.controllers import periods
from clashapp.games import GAMES, main_games
from clashapp.rules.career.journal import Stop
from clashapp.rules.career.record import Ghost
from clashapp.rules.replay import Replay, Verdict
from tests.controllers.bench import climb
from tests.ui.checks import SIZES, layout_faults, overlapping_buttons
from tests.ui.test_gamepads import Gamepad
from tests.ui.test_saved_runs import STARTS, a_run, open_saved_runs

DESKTOP, PHONE = (1280, 720), (360, 640)


@pytest.fixture(autouse=True)
def sunday(monkeypatch):
    monkeypatch.setattr(periods, "today", lambda: date(2027, 1, 3))


def leave(player):
    player.app.shell.host.showLauncher()
    player.wait_frames(1)


def cards(player):
    return [player.texts(card)[1:] for card in player.all("continueCard", player.dialog)]


def race(player, name):
    """Makes one move against a friend's ghost, in the open Ladder."""
    ghost = Ghost(name, Verdict("enemy", 100), [Stop(1, 0, 100)])
    player.game.play(player.game.runs.start_beside(Replay("ladder", 7, rules=2), ghost))
    player.game.deck.play(0)


def with_many_runs(player):
    for game, patch in (("card", {"round": 7}), ("tower", {"hp": 9}), ("ladder", {"battle": 3})):
        player.app.shell.host.open(game)
        player.patch(**patch)
    for name in ("", "W" * 20):
        race(player, name)
    leave(player)
    return player


@pytest.mark.parametrize("game", STARTS)
def test_each_continue_resumes_exactly_its_run(start, game):
    _, key = STARTS[game]
    a_run(start, game, 3, seed=None)
    a_run(start, game, 2, seed=5)
    player = start(seed=None, size=DESKTOP)
    for is_seeded, place in ((False, 3), (True, 2)):
        shown = player.all("continueCard")
        assert [card.property("text") for card in shown] == [f"Continue {GAMES[game].title}"] * 2
        player.click(next(c for c in shown if ("Seed 5" in c.property("detail")) is is_seeded))
        player.wait(lambda: player.game)
        assert player.state[key] == place
        assert not player.state.get("setup")
        leave(player)


def test_an_arcade_run_continues_and_its_score_shows_on_streets_tile(start):
    player = start("arcade", seed=None, size=DESKTOP)
    for button in ("Start Arcade", "Fight!"):
        player.click(button)
    player.patch(winner="player")
    leave(player)
    shown = player.texts(player.button("Street Clash"))
    assert "No record yet" not in shown
    assert any("Best score" in text for text in shown)
    player.click("Continue Street Arcade")
    player.wait(lambda: player.game)
    assert player.state["run"]["fight"] == 1


def test_the_last_played_run_leads_and_a_pad_reaches_the_rest(start):
    player = with_many_runs(start(seed=None, size=PHONE))
    assert cards(player) == [["Continue Arcane Ladder", f"Against {'W' * 20} · A run in battle 1"]]
    pad = Gamepad(player)
    pad.choose(player.one("moreRuns"))
    player.wait_dialog("Saved runs")
    assert [detail for _, detail in cards(player)][1:3] == [
        *("Against a friend · A run in battle 1", "A run in battle 3")
    ]
    assert layout_faults(player, player.dialog) == []
    pad.choose(player.button("Continue Card Clash", player.dialog))
    player.wait_for("Round 7")
    player.wait_no_dialog()


def test_saved_runs_names_the_friend(start):
    player = start("ladder", seed=None)
    race(player, "<b>Ann</b>")
    race(player, "Bo")
    open_saved_runs(player)
    assert "Against <b>Ann</b>" in player.texts(player.dialog)


def test_one_press_starts_a_challenge_which_then_offers_to_resume_and_then_its_best(start):
    player = start(seed=None, size=DESKTOP)
    assert "3 Jan" in player.texts(player.one("challenge:daily"))
    player.click("Daily Ladder")
    player.wait(lambda: player.game)
    assert player.game.periodBoard.played == "2027-01-03"
    player.key("1")
    left = player.state
    leave(player)
    assert "▶ Resume" in player.texts(player.one("challenge:daily"))
    assert cards(player) == []
    player.click("Daily Ladder")
    player.wait(lambda: player.game)
    assert player.state == left
    score = climb(player)
    leave(player)
    assert f"Best {score:,} pts" in player.texts(player.one("challenge:daily"))


def test_at_midnight_the_challenges_move_on_and_an_unfinished_one_waits(start, monkeypatch):
    player = start(seed=None, size=DESKTOP)
    player.click("The week’s Tower")
    player.wait(lambda: player.game)
    player.game.enter(0)
    leave(player)
    assert "28 Dec – 3 Jan" in player.texts(player.one("challenge:tower"))
    monkeypatch.setattr(periods, "today", lambda: date(2027, 1, 4))
    clock = player.app.shell.home._clock
    assert clock.isActive()
    assert clock.interval() <= 60_000
    clock.start(0)
    player.wait_for("4 Jan – 10 Jan")
    assert "7 days left" in player.texts(player.one("challenge:tower"))
    assert cards(player) == [
        ["Continue Arcane Tower", "28 Dec – 3 Jan 2027 · Tallow · A run on floor 1"]
    ]
    player.click("The week’s Tower")
    player.wait(lambda: player.game)
    assert (player.game.periodBoard.played, clock.isActive()) == ("2027-W01", False)


def test_each_mode_is_on_its_games_tile_and_opens(start):
    player = start()
    for game in map(GAMES.get, main_games()):
        titles = [
            button.property("text") for button in player.buttons(player.one(f"tile:{game.id}"))
        ]
        assert titles == [game.title, *(GAMES[mode].title for mode in game.modes)]
    player.click("Street Training")
    player.wait(lambda: player.window.title().startswith("Street Training"))


def test_it_fits_with_many_runs_and_a_desktop_does_not_scroll(start):
    player = with_many_runs(start(seed=None))
    for size in (*SIZES, (1280, 600), (320, 568)):
        player.resize(*size)
        assert layout_faults(player) + overlapping_buttons(player) == []
        assert player.one("homeScroller").property("overflows") is (size[0] < 1280)


def test_on_a_phone_the_tower_is_large_and_above_the_fold(start):
    player = with_many_runs(start(seed=None, size=PHONE))
    tower = player.box(player.button("Arcane Tower"))
    assert tower.width() > 300
    assert player.box(player.one("homeScroller")).contains(tower)


@pytest.mark.parametrize("name", ["History", "Achievements", "Compendium", "Friend’s run"])
def test_a_career_button_opens_its_dialog(start, name):
    player = start(size=PHONE)
    assert not [o for o in player.window.findChildren(QObject) if o.inherits("QQuickPopup")]
    player.touch(name)
    player.wait_dialog(name)


def test_the_launcher_never_opens_the_history(start, monkeypatch):
    player = start("ladder")
    player.patch(hp=0)
    assert player.app.shell.keeper.games.history.path.exists()
    player.close()
    monkeypatch.setattr(sqlite3, "connect", connect := Mock())
    start().wait_frames()
    connect.assert_not_called()


def test_the_shell_imports_no_game_and_no_shelves():
    script = "import sys, clashapp.controllers.shell.shell; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    packages = {name.split(".")[2] for name in modules if name.startswith("clashapp.controllers.")}
    assert packages.isdisjoint([*GAMES, "shelves"])


@pytest.mark.parametrize("game", ["pocket", "tower"])
def test_the_focus_comes_back_to_the_game_that_was_left(start, game):
    player = with_many_runs(start(seed=None, size=DESKTOP))
    pad = Gamepad(player)
    pad.choose(GAMES[game].title)
    player.wait(lambda: player.game)
    player.key("Escape")
    player.wait(lambda: not player.game)
    player.key("Return")
    assert player.focused is player.button(GAMES[game].title)
