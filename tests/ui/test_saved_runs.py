"""An unfinished run ends only when it is played out, or when the player agrees to give it up."""

from datetime import date

import pytest
from PySide6.QtCore import QPoint

from clashapp.controllers import periods
from tests.profiles import FIXTURES
from tests.ui.checks import layout_faults
from tests.ui.test_fights import a_fight
from tests.ui.test_gamepads import Gamepad

PHONE = (360, 640)
# What makes a run of each game, and the key that tells two of them apart.
STARTS = {
    "card": ([], "round"),
    "ladder": ([], "battle"),
    "tower": ([], "floor"),
    "pocket": (["Start solo run"], "round"),
    "league": (["Enter the League"], "stage"),
}


def a_run(start, game, place, seed):
    player = start(game, seed=seed, size=PHONE)
    buttons, key = STARTS[game]
    for button in buttons:
        player.click(button)
    player.patch(**{key: place})
    return player


def open_saved_runs(player):
    for button in ("Menu", "Saved runs.*"):
        player.touch(button)
    player.wait_dialog("Saved runs")


@pytest.mark.parametrize("game", STARTS)
def test_a_seeded_run_and_the_ordinary_one_can_both_be_resumed(start, game):
    _, key = STARTS[game]
    a_run(start, game, 3, seed=None)
    a_run(start, game, 2, seed=5)
    player = start(game, seed=None, size=PHONE)
    if game == "pocket":
        player.click("Resume battle")
    assert player.state[key] == 3
    for other, place in (("Seed 5", 2), ("Your run", 3)):
        open_saved_runs(player)
        assert other in player.texts(player.dialog)
        assert layout_faults(player, player.dialog) == []
        player.touch("Resume")
        player.wait_no_dialog()
        assert player.state[key] == place


def test_a_seed_for_one_game_leaves_anothers_run_alone(start):
    a_run(start, "card", 3, seed=None)
    player = start("tower", seed=5)
    player.key("Escape")
    player.click("Card Clash")
    player.wait_for("Round 3")
    assert start("card", seed=None).state["round"] == 3


def test_a_pad_gives_up_a_saved_run_only_after_the_question(start):
    a_run(start, "ladder", 2, seed=5)
    a_run(start, "ladder", 4, seed=6)
    player = start("ladder", seed=None)
    pad = Gamepad(player)
    pad.press("Start")
    pad.choose("Saved runs.*")
    for answer, count in (("Keep it", 1), ("Give up", 0)):
        player.wait_dialog("Saved runs")
        pad.choose("Give up")
        player.wait_dialog("Give up this run?")
        assert any("Seed 5" in text for text in player.texts(player.dialog))
        pad.choose(player.button(answer, player.dialog))
        assert len(player.game.saved_runs.rows) == count
    player.wait_no_dialog()
    assert start("ladder", seed=None).state["battle"] == 4


def test_the_question_opens_on_keep_it_whatever_was_answered_last(start):
    for seed in (5, 6, 7):
        a_run(start, "ladder", 2, seed)
    open_saved_runs(player := start("ladder", seed=None))
    pad = Gamepad(player)
    for _run in range(2):
        player.wait_dialog("Saved runs")
        pad.choose("Give up")
        player.wait_dialog("Give up this run?")
        assert player.focused is player.button("Keep it")
        pad.choose(player.button("Give up", player.dialog))


def test_two_clicks_on_give_up_cost_one_run(start):
    for seed in (5, 6, 7):
        a_run(start, "ladder", 2, seed)
    open_saved_runs(player := start("ladder", seed=None))
    player.click(player.buttons(player.dialog)[1])
    player.wait_dialog("Give up this run?")
    middle = player.spot(player.button("Give up", player.dialog))
    for offset in (-15, 15):
        player.click_at(middle + QPoint(offset, 0))
    assert len(player.game.saved_runs.rows) == 1


def test_pocket_clash_keeps_a_battle_that_is_left_and_asks_before_another(start):
    player = a_run(start, "pocket", 4, seed=None)
    left = player.state
    player.key("Escape")
    for button in ("Pocket Clash", "Start solo run"):
        player.click(button)
    player.wait_dialog("Give up this battle?")
    player.click("Keep it")
    player.wait_no_dialog()
    player.click("Resume battle")
    assert player.state | {"log": None} == left | {"log": None}


@pytest.mark.parametrize(
    ("request_", "title"),
    [("card", "Card Clash"), (str(FIXTURES / "replay-ladder-v1.json"), "Arcane Ladder")],
)
def test_a_second_start_asks_before_it_ends_a_fight(start, request_, title):
    player = a_fight(start, "street")
    for answer, open_game in (("Keep fighting", "Street Clash"), ("Leave", title)):
        player.app.take_request(request_)
        player.wait_dialog("Leave the game?")
        assert any(title in text for text in player.texts(player.dialog))
        player.click(answer)
        player.wait_no_dialog()
        player.wait(lambda open_game=open_game: player.window.title().startswith(open_game))


@pytest.mark.parametrize(
    ("game", "opener", "names", "period"),
    [
        ("ladder", "Daily Ladder", ("3 Jan 2027", "4 Jan 2027"), "2027-01-04"),
        ("tower", "This week", ("28 Dec – 3 Jan 2027", "4 Jan – 10 Jan 2027"), "2027-W01"),
    ],
)
def test_a_dialog_left_open_past_midnight_starts_what_it_names(
    start, monkeypatch, game, opener, names, period
):
    monkeypatch.setattr(periods, "today", lambda: date(2027, 1, 3))
    player = start(game)
    player.click(opener)
    player.wait_for(names[0])
    monkeypatch.setattr(periods, "today", lambda: date(2027, 1, 4))
    player.wait_for(names[1])
    player.key("Return")
    assert player.game.periodBoard.played == period


def test_new_run_leaves_a_daily_waiting(start):
    player = start("ladder", seed=None, size=(1280, 720))
    for button in ("Daily Ladder", "Climb today's ladder"):
        player.click(button)
    player.wait_no_dialog()
    player.key("1")
    daily = player.state
    player.click("New Run")
    assert (player.game.periodBoard.played, player.dialog) == ("", None)
    for button in ("Daily Ladder", "Resume run"):
        player.click(button)
    assert player.state == daily
