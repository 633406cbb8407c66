"""A new player's hints, and tips that keep clear of the message line."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.ui.checks import layout_faults
from tests.ui.test_gamepads import Gamepad

PHONE = (360, 640)


def a_newcomer(start, game):
    player = start(game, size=PHONE)
    player.app.shell.preferences.update(hints=True)
    return player


@pytest.mark.parametrize(
    ("game", "button", "words"),
    [
        ("card", "", "Play a card."),
        ("ladder", "", "and the turn ends."),
        ("pocket", "Start solo run", "choose at the same time"),
        ("street", "Start Fight", "Your special is ready."),
    ],
)
def test_a_hint_covers_no_control(start, game, button, words):
    player = a_newcomer(start, game)
    if button:
        player.click(button)
    if game == "street":
        player.patch(time_left=50)
    player.wait_for(words)
    player.wait(lambda: player.one("hint").opacity() == 1)
    hint = player.box(player.one("hint"))
    covered = [item for item in player.buttons() if hint.intersects(player.box(item))]
    assert (covered, layout_faults(player)) == ([], [])


def test_what_appears_under_a_resting_pointer_hides_no_hint_with_its_tip(start):
    player = start("league", size=(1280, 720))
    player.app.shell.preferences.update(hints=True)
    player.click("Enter the League")
    resting = player.reach("Battle!")
    QTest.mouseMove(player.window, resting)
    player.click_at(resting)
    player.wait(lambda: player.one("hint").opacity() == 1)
    assert not player.all("tipBubble")
    QTest.mouseMove(player.window, resting + QPoint(-6, 0))
    player.wait(lambda: player.all("tipBubble"))


def test_a_hint_comes_when_it_matters_goes_when_followed_and_never_returns(start):
    player = a_newcomer(start, "card")
    player.patch(energy=0)
    player.wait_for("End the turn to refill your energy.")
    player.key("Return")
    player.wait(lambda: not player.sees("End the turn to refill"))

    player = a_newcomer(start, "card")
    player.patch(energy=0, gold=180)
    player.wait(lambda: player.all("hint"))
    assert player.texts(player.one("hint"))[1:] == ["You can afford a card pack in the shop.", "S"]
    Gamepad(player).press("LS")
    assert player.texts(player.one("hint"))[-1] == "Start"


@pytest.mark.parametrize("game", ["card", "ladder"])
@pytest.mark.parametrize("size", [PHONE, (640, 360)])
def test_no_tip_covers_the_message_line(start, game, size):
    player = start(game, size=size)
    player.wait_still(*player.all("handCard"))
    line = player.box(player.one("message"))
    for _ in player.all("tip"):
        player.key("I")
        assert not line.intersects(player.box(player.one("tipBubble")))
