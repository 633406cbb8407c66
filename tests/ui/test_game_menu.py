"""The menu of four games, the pause of the fifth, and what asks before it throws anything away."""

import pytest

from clashapp.rules.fight.inputs import BITS
from tests.controllers.bench import climb, frames
from tests.ui.checks import layout_faults
from tests.ui.test_fights import a_fight
from tests.ui.test_gamepads import Gamepad
from tests.ui.test_settings import rebind
from tests.ui.test_window_keys import SMALL, inputs

PHONE = (360, 640)


def is_held(player):
    before = player.game.session.duel.age
    frames(player, 3)
    return player.game.session.duel.age == before


def in_a_battle(start, game):
    if game == "street":
        return a_fight(start, game, size=PHONE)
    player = start(game, size=PHONE)
    player.click("Start solo run")
    return player


@pytest.mark.parametrize(
    ("game", "title", "rule"),
    [
        ("card", "Card Clash", "End the turn"),
        ("ladder", "Arcane Ladder", "Play card 4"),
        ("pocket", "Pocket Clash", "Send out creature 1"),
        ("street", "Street Clash", "Punch"),
    ],
)
def test_the_menu_has_this_games_rules_and_leads_out(start, game, title, rule):
    player = start(game, size=PHONE)
    player.touch("Menu")
    player.wait_dialog(title)
    assert layout_faults(player, player.dialog) == []
    player.key("P")
    player.wait_no_dialog()
    player.key("P")
    player.click("How to play")
    player.wait_for(rule)
    player.key("Escape")
    player.wait_dialog(title)
    player.click("Leave")
    player.wait(lambda: not player.game)


def test_the_menu_holds_a_fight_and_its_settings_apply_on_resume(start):
    player = a_fight(start, "street")
    player.key("P")
    assert is_held(player)
    for button in ("Settings", "Keys"):
        player.click(button)
    assert not player.sees("Progress")
    rebind(player, "punch", "F", "P")
    player.key("Escape")
    player.wait_dialog("Street Clash")
    player.click("Resume")
    player.wait_no_dialog()
    player.key("P")
    assert (inputs(player), player.sees("P punch"), player.dialog) == (BITS["punch"], True, None)
    assert not is_held(player)


def test_the_settings_leave_a_games_music_playing(start):
    player = start("card")
    for button in ("Menu", "Settings"):
        player.click(button)
    next(item for item in player.items() if item.inherits("QQuickSlider")).forceActiveFocus()
    player.key("Left")
    player.key("Escape")
    assert (player.app.shell.preferences.musicVolume, player.music) == (95, ["anthem"])


def test_shadow_clash_only_pauses(start):
    player = a_fight(start, "shadow", size=SMALL)
    pad = Gamepad(player)
    for toggle in (
        lambda: player.key("P"),
        lambda: pad.press("Start"),
        lambda: player.touch("Pause"),
    ):
        toggle()
        assert (is_held(player), player.sees("Paused"), player.dialog) == (True, True, None)
        player.click("Resume")
        assert not is_held(player)


def test_start_or_back_opens_the_menu_whichever_is_free(start):
    player = a_fight(start, "street", size=SMALL)
    pad = Gamepad(player)
    pad.press("Start")
    player.wait_dialog("Street Clash")
    pad.press("Start")
    player.wait_no_dialog()
    player.patch(winner="enemy")
    pad.press("Start")
    assert (player.state["winner"], player.dialog) == (None, None)
    player.app.shell.host.open("card")
    pad.press("Back")
    player.wait_dialog("Card Clash")


@pytest.mark.parametrize("game", ["shadow", "street"])
def test_unplugging_a_pad_holds_a_fight(start, game):
    player = a_fight(start, game, size=SMALL)
    Gamepad(player).unplug()
    assert is_held(player)
    player.click("Resume")
    player.wait(lambda: not is_held(player))


def test_leaving_a_fight_asks_first(start):
    player = in_a_battle(start, "street")
    for leave in (lambda: player.key("Escape"), lambda: player.click("Back to the arcade")):
        leave()
        player.wait_dialog("Leave the game?")
        player.key("Return")
        player.wait_no_dialog()
        assert player.game
    player.key("Back")
    player.click("Leave")
    player.wait(lambda: not player.game)


def test_new_run_asks_in_a_pocket_battle(start):
    player = in_a_battle(start, "pocket")
    player.click("New Run")
    player.wait_dialog("Give up this battle?")
    assert not player.game.setup
    player.click(player.button("New Run", player.dialog))
    assert player.game.setup


def test_card_clashs_new_run_asks_but_restart_does_not(start):
    player = start("card", size=PHONE)
    player.patch(round=7)
    player.click("New Run")
    player.wait_dialog("Give up this run?")
    assert player.state["round"] == 7
    player.click(player.button("New Run", player.dialog))
    assert player.state["round"] == 1
    player.patch(round=7)
    player.game.run.restart()
    assert player.state["round"] == 1


def test_the_ladders_new_run_asks_only_when_a_run_is_at_stake(start):
    player = start("ladder", size=PHONE)
    player.set_speed("instant")
    climb(player, steps=12)
    before = player.state
    player.click("New Run")
    player.wait_dialog("Give up this run?")
    player.key("Return")
    player.wait_no_dialog()
    assert player.state == before
    player.click("New Run")
    player.click(player.button("New Run", player.one("dialogPanel")))
    player.wait_no_dialog()
    player.click("New Run")
    assert (player.state["score"], player.dialog) == (0, None)
