"""A double click counts once, and a deliberate second tap counts."""

from PySide6.QtCore import QDeadlineTimer, QPoint, Qt
from PySide6.QtTest import QTest

PHONE = (360, 640)


def click_after(player, milliseconds, spot):
    """A hand's pause between two clicks, on the clock and in the events' time stamps."""
    player.wait(QDeadlineTimer(milliseconds).hasExpired)
    QTest.mouseClick(player.window, Qt.MouseButton.LeftButton, pos=spot, delay=milliseconds)


def test_quick_taps_on_two_neighbours_both_count(start):
    player = start(size=PHONE)
    player.click("Settings")
    player.wait_dialog("Settings")
    player.reach("2×")
    box = player.box(player.button("2×"))
    edge = QPoint(round(box.right()), round(box.center().y()))
    for offset, speed in ((-4, "double"), (4, "instant")):
        click_after(player, 1, edge + QPoint(offset, 0))
        assert player.app.shell.preferences.animationSpeed == speed


def test_a_second_tap_skips_pockets_round_at_once(start):
    player = start("pocket", size=PHONE)
    player.click("Start solo run")
    spot = player.reach("Guard")
    with player.time_held():
        for busy in (True, False):
            click_after(player, 1, spot)
            assert player.state["busy"] is busy
    assert player.state["round"] == 2


def test_the_card_that_slides_under_the_pointer_takes_only_a_tap_that_was_meant(start):
    player = start("card", size=PHONE)
    player.set_speed("instant")
    spot = player.reach(player.all("handCard")[0])
    click_after(player, 1, spot)
    player.wait_frames()
    click_after(player, 1, spot)
    assert player.state["energy"] == 3
    for energy in (2, 1):
        click_after(player, 270, spot)
        assert player.state["energy"] == energy
