"""The keys that belong to the window. On macOS, Qt's Control is Cmd."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from clashapp.rules.fight.inputs import BITS
from tests.ui.test_fights import stop_the_clock

Standard = QKeySequence.StandardKey
CONTROL = Qt.KeyboardModifier.ControlModifier
SMALL = (480, 320)


def press(player, standard):
    if not (sequences := QKeySequence.keyBindings(standard)):
        pytest.skip("this desktop has no such key")
    QTest.keySequence(player.window, sequences[0])


def inputs(player):
    """What the player's keys give to the next tick."""
    return player.game._input.people[0].take(player.game.session.duel)


@pytest.mark.parametrize("standard", [Standard.Quit, Standard.Close])
def test_quit_and_close_work_over_a_dialog(start, standard):
    player = start(size=SMALL)
    player.click("Settings")
    player.wait_dialog("Settings")
    press(player, standard)
    player.wait(lambda: not player.window.isVisible())


def test_the_desktops_full_screen_key(start):
    player = start(size=SMALL)
    press(player, Standard.FullScreen)
    player.wait(lambda: player.app.shell.preferences.fullScreen)


def test_a_chord_is_no_move_in_a_fight(start):
    player = start("shadow", size=SMALL)
    for modifier in (CONTROL, Qt.KeyboardModifier.MetaModifier):
        QTest.keyClick(player.window, Qt.Key.Key_J, modifier)
        assert not inputs(player)
    QTest.keyPress(player.window, Qt.Key.Key_A)
    assert inputs(player)
    QTest.keyRelease(player.window, Qt.Key.Key_A, CONTROL)
    assert not inputs(player)
    QTest.keyClick(player.window, Qt.Key.Key_W, CONTROL)
    player.wait(lambda: not player.window.isVisible())


def test_a_chord_plays_no_card(start):
    player = start("ladder", size=SMALL)
    before = player.state
    QTest.keyClick(player.window, Qt.Key.Key_1, CONTROL)
    assert player.state == before
    player.key("1")
    assert player.state != before


def test_a_player_who_guards_with_control_still_jumps_with_w(start):
    player = start(size=SMALL)
    player.app.shell.preferences.change("keys", {"shadow.guard": ["Control"]})
    player.app.shell.host.open("shadow")
    stop_the_clock(player)
    QTest.keyClick(player.window, Qt.Key.Key_W, CONTROL)
    assert inputs(player) == BITS["guard"] | BITS["jump"]
    assert player.window.isVisible()
