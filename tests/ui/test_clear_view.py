"""Nothing covers a fight's intent, HP, energy or banner. The driver checks that at every step."""

import pytest
from PySide6.QtCore import QObject, QUrl
from PySide6.QtQml import QQmlComponent

from clashapp.rules.pocket.links import to_link
from clashapp.rules.pocket.trainer import Trainer
from tests.ui.checks import SIZES
from tests.ui.invariants import covered_figures, painted


def watch(player, until):
    """Checks every frame."""
    while not until():
        player.wait_frames(1)
        player.check_screen()


def shown_toast(player):
    panel = player.one("toast").parentItem()
    player.wait(lambda: any(each.item is panel for each in painted(player.window.contentItem())))
    return panel


def test_the_driver_notices_a_covered_figure(start):
    player = start("ladder")
    label = QQmlComponent(player.app._engine)
    label.setData(b'import QtQuick; Text { text: "In the way"; z: 9 }', QUrl())
    (cover := label.create()).setParentItem(player.window.contentItem())
    cover.setPosition(player.box(player.all("keepClear")[0]).topLeft())
    assert any("In the way" in fault for fault in covered_figures(player.window))


def test_the_driver_notices_a_dialog_that_outlives_its_page(start):
    player = start()
    player.click("Settings")
    player.wait_dialog("Settings")
    player._note_open_dialogs()
    with pytest.raises(AssertionError, match="outlived"):
        player.key("Shift")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", ["card", "ladder", "tower", "pocket", "shadow"])
def test_a_toast_steps_aside(start, game, size):
    player = start(to_link(Trainer("Ann")) if game == "pocket" else game, size=size)
    if game == "pocket":
        player.game.startChallenge()
    if game == "tower":
        player.patch(floor=1, enemy={"id": "imp", "hp": 9})
    player.app.shell.notifier.show(
        "A notice that is long enough to need two lines on a phone's screen."
    )
    shown_toast(player)
    assert player.all("keepClear")
    assert covered_figures(player.window) == []


@pytest.mark.parametrize("size", SIZES)
def test_card_clashs_toasts_after_a_boss_leave_the_next_fight_clear(start, size):
    player = start("card", size=size)
    player.set_speed("instant")
    player.patch(round=10, enemy={"hp": 1}, hand=["strike"] * 3, wins=1)
    player.key("1")
    player.click("Fight on")
    player.wait_no_dialog()
    shown_toast(player)
    assert (player.state["round"], covered_figures(player.window)) == (11, [])


@pytest.mark.parametrize("size", SIZES)
def test_the_towers_floating_texts_rise_beside_its_figures(start, size):
    player = start("tower", size=size)
    player.patch(
        floor=1, enemy={"id": "imp", "hp": 30, "poison": 2}, hand=["strike", "guard"], energy=1
    )
    player.key("1")
    player.wait(lambda: player.all("pop"))
    watch(player, lambda: not (player.game._timeline.running or player.all("pop")))


@pytest.mark.parametrize("size", SIZES)
def test_trainings_banner_shows_below_the_lesson(start, size):
    player = start("training", size=size)
    player.click("Start the lessons")
    player.game.bannered.emit("Lesson passed!", False)
    assert player.box(player.one("banner")).top() > player.box(player.one("advice")).bottom()


@pytest.mark.parametrize("size", SIZES)
def test_a_tournaments_countdown_stands_below_its_banner(start, size):
    player = start("tournament", size=size)
    player.click("Start Fight")
    player.game.bannered.emit("Round 1", True)
    call = player.window.findChild(QObject, "call")
    banner = player.one("banner")
    assert call.y() >= banner.y() + banner.height()
