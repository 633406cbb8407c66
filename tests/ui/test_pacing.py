"""Fewer frames while idle, and the step down from high quality. The benchmarks measure them."""

import pytest
from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QWindow
from PySide6.QtTest import QTest

from clashapp.controllers.shell import idle_throttle
from tests.profiles import FIXTURES

SMALL = (360, 360)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(idle_throttle, "THROTTLE_AFTER", 0.1)
    monkeypatch.setattr(idle_throttle, "IDLE_AFTER", 0.1)


def throttle_of(player):
    return player.app.window_controller.throttle


def clock_of(player):
    return player.window.findChild(QObject, "clock")


@pytest.mark.usefixtures("impatient")
def test_a_game_left_alone_rests_still_moves_and_wakes_at_the_first_input(start):
    player = start("card", size=SMALL)
    for wake in (
        lambda: player.key("Shift"),
        lambda: QTest.mouseMove(player.window, QPoint(9, 99)),
    ):
        player.wait(lambda: throttle_of(player)._held.isActive())
        time, frames = clock_of(player).property("time"), player.frames
        player.wait(lambda frames=frames: player.frames > frames + 2)
        assert clock_of(player).property("time") > time
        wake()
        assert not throttle_of(player).is_throttled
        assert not throttle_of(player)._held.isActive()


@pytest.mark.usefixtures("impatient")
def test_a_game_without_the_focus_stands_still_until_it_returns(start):
    player, other = start("ladder", size=SMALL), QWindow()
    other.show()
    other.requestActivate()
    player.wait(lambda: not clock_of(player).property("running"))
    other.close()
    player.window.requestActivate()
    player.wait(lambda: clock_of(player).property("running"))


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize(
    "game", ["shadow", str(FIXTURES / "replay-ladder-v1.json")], ids=["fight", "replay"]
)
def test_a_fight_and_a_replay_get_every_frame(start, game):
    player = start(game, size=SMALL)
    for _ in range(40):
        player.wait_frames(1)
        assert not throttle_of(player).is_throttled


def on_a_gpu(start, name, game="ladder", quality=None):
    player = start(game, size=SMALL, quality=quality)
    player.wait(lambda: player.app.window_controller.gamepads.ready)
    player.app.shell.preferences.note_gpu(name)
    return player, player.app.shell.preferences, player.app.window_controller.frame_rate_monitor


def test_auto_steps_down_for_a_slow_gpu_and_remembers_that_one(start):
    player, preferences, watch = on_a_gpu(start, "Slow")
    for gap in [0.0167] * 600 + [0.03] * 100 + [0.0167] * 200 + [0.9, 0.0167] + [0.0167] * 200:
        watch.note(gap)
    assert preferences.highQuality
    for gap in [0.03] * 200 + [0.004] * 5000:
        watch.note(gap)
    assert not preferences.highQuality
    player.wait_for("The quality is now Low")
    assert not on_a_gpu(start, "Slow")[1].highQuality
    assert on_a_gpu(start, "New")[1].highQuality


@pytest.mark.parametrize(("game", "quality"), [("ladder", "high"), ("street", None), (None, None)])
def test_a_chosen_quality_and_a_flat_screen_are_not_on_trial(start, game, quality):
    _, preferences, watch = on_a_gpu(start, "Slow", game, quality)
    for _ in range(400):
        watch.note(0.03)
    assert (preferences.highQuality, preferences.view.slow_gpus) == (True, [])
