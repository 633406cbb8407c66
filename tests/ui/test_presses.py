"""A press does what the player meant, and nothing that was meant for the screen before."""

import sys
from textwrap import fill

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest

from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.reach import Reach
from clashapp.rules.pocket.links import to_link
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.street.netplay.invitation import Invitation
from clashapp.services.input.keys import identity
from tests.ui.test_fights import a_fight
from tests.ui.test_gamepads import Gamepad

LAST_BLOW = {"enemy_team": [{"id": "duskimp", "hp": 1}], "enemy_active": 0}
LINKS = {
    "Challenge from Mira": to_link(Trainer("Mira", ["duskimp", "mosshorn", "emberwing"])),
    "You are invited to a match.": Invitation(
        Reach((Address("127.0.0.1", 7777),)), bytes(range(16))
    ).link,
}


def paste(player, text):
    QGuiApplication.clipboard().setText(text)
    QTest.keySequence(player.window, QKeySequence.StandardKey.Paste)


def test_a_replay_chosen_from_the_list_plays_in_front(start, veteran):
    player = start(None, "veteran")
    for button in ("History", "Watch"):
        player.click(button)
    player.wait(lambda: player.game)
    assert player.dialog is None


def test_a_space_too_many_leaves_pocket_clashs_result_on_screen(start):
    player = start("pocket")
    player.click("Start solo run")
    player.patch(**LAST_BLOW)
    player.key("1")
    for _ in range(4):
        player.key("Space")
    assert player.state["winner"] == "player"
    player.wait_for("Press Enter to go on.")
    player.key("Return")
    assert player.state["winner"] is None


def test_enter_goes_on_after_a_league_battle_played_by_number_keys(start):
    player = start("league")
    for button in ("Enter the League", "Battle!"):
        player.click(button)
    player.patch(**LAST_BLOW, enemy_heals=0)
    player.key("1")
    player.key("Space")
    player.button("Continue")
    player.key("Return")
    player.wait_for("A fork in the road")


def test_a_click_on_a_skills_name_selects_that_skill(start):
    player = start("card", size=(1280, 720))
    player.patch(level=3, skill_points=2)
    player.click("Skills")
    player.wait_for("Focus Core")
    name = next(label for label in player.labels() if label.property("text") == "Focus Core")
    player.wait_still(name)
    player.click_at(player.spot(name))
    player.click("Learn.*")
    assert player.state["skills"] == {"focus_core": 1}


@pytest.mark.parametrize(
    ("across", "down", "ways"),
    [(0.53, -0.53, {"Right", "Up"}), (0.75, 0.2, {"Right"}), (0.3, 0.3, set())],
)
def test_a_sticks_dead_zone_is_round(start, across, down, ways):
    player = a_fight(start, "street")
    pad = Gamepad(player)
    pad.tilt(across)
    pad.tilt(down, axis=1)
    assert [each.held for each in pad._pads._pads.values()] == [ways]
    pad.unplug()


def test_two_keys_are_told_apart_on_macos_which_has_no_scan_codes(monkeypatch):
    def key(code, virtual_key):
        return QKeyEvent(
            QEvent.Type.KeyPress, code, Qt.KeyboardModifier.NoModifier, 0, virtual_key, 0
        )

    monkeypatch.setattr(sys, "platform", "darwin")
    one, shifted_one, two = key(Qt.Key.Key_1, 18), key(Qt.Key.Key_Exclam, 18), key(Qt.Key.Key_2, 19)
    assert identity(one) == identity(shifted_one) != identity(two)


@pytest.mark.parametrize("sign", LINKS)
@pytest.mark.parametrize(
    ("game", "dialog", "field"),
    [
        (None, "", ""),
        (None, "Settings", ""),
        ("card", "Shop", ""),
        ("pocket", "", "trainerName"),
        ("netplay", "", "name"),
    ],
)
def test_a_link_from_a_mail_opens_wherever_it_is_pasted(start, sign, game, dialog, field):
    player = start(game)
    if dialog:
        player.click(dialog)
        player.wait(lambda: player.dialog)
    if field:
        player.click(player.one(field))
    paste(player, fill(LINKS[sign], 40, initial_indent="> ", subsequent_indent="> "))
    player.wait_for(sign)
    typed = [item.property("text") for item in player.items() if item.inherits("QQuickTextInput")]
    assert not any("clash" in text for text in typed)
    assert player.dialog is None


def test_other_text_is_still_pasted_into_a_field(start):
    player = start("netplay")
    player.click(player.one("name"))
    paste(player, "my_pc:7777")
    assert player.one("name").property("text") == "my_pc:7777"


@pytest.mark.parametrize("link", LINKS.values())
def test_a_damaged_link_is_explained_where_it_is_pasted(start, link):
    player = start("ladder")
    paste(player, link[:40])
    player.wait_for("cut short")
    assert player.sees("Goblin Gambler")


def test_end_turn_after_a_tower_turn_has_ended_itself_spares_the_next(start):
    player = start("tower")
    player.set_speed("instant")
    player.patch(floor=1, enemy={"id": "imp", "hp": 30}, hand=["strike"], energy=1)
    pause = player.window.findChild(QObject, "afterOwnEnd")
    pause.setProperty("interval", 3_600_000)
    player.key("1")
    next_turn = player.state
    player.key("E")
    assert player.state == next_turn
    pause.setProperty("running", False)
    player.key("E")
    assert player.state["turns"] == next_turn["turns"] + 1


def test_a_player_who_plays_on_unaware_does_not_dismiss_the_result(start, monkeypatch):
    monkeypatch.setattr("clashapp.controllers.shell.hotkeys.BURST_MS", 60_000)
    player = start("card")
    player.set_speed("instant")
    player.patch(hp=1)
    player.key("Return")
    player.wait_dialog("Run over")
    for key in ("1", "2", "Return"):
        player.key(key)
    assert player.state["hp"] == 0
