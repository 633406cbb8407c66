import pytest

from clashapp.rules.ladder.players import good_player
from tests.controllers.bench import climb
from tests.profiles import FIXTURES, files_in
from tests.ui.checks import layout_faults
from tests.ui.test_gamepads import Gamepad


def test_a_resumed_ladder_run_is_recorded_and_plays_with_pause_speed_and_restart(start):
    climb(start("ladder", size=(360, 640)), good_player, steps=9)
    player = start("ladder", seed=None, size=(360, 640))
    score = climb(player, good_player)

    player = start(size=(360, 640))
    player.click("History")
    player.wait_for(f"{score:,} pts")
    player.click("Watch")
    player.click("Speed 1×")
    player.wait(lambda: player.state["score"] > 0)
    player.click("Pause")
    paused = player.state
    player.key("1")
    player.wait_frames(20)
    assert (player.state, layout_faults(player)) == (paused, [])
    player.click("Play")
    player.game.run.skip()
    assert player.state["score"] == score
    player.wait_dialog("Crown claimed!")
    player.click("Watch again")
    assert player.state["score"] == 0


def test_each_of_a_replays_four_speeds_has_its_own_label(start):
    player = start(str(FIXTURES / "replay-pocket-v1.json"))
    for speed in ("1", "2", "4", "0.5"):
        player.click(f"Speed {speed}×")
    player.wait_for("Speed 1×")


@pytest.mark.parametrize(
    ("game", "buttons"),
    [("pocket", ["Challenge QR", "New Run", "Burst"]), ("ladder", ["Daily Ladder", "New Run"])],
)
def test_a_replays_own_buttons_are_locked_and_the_way_out_is_not(start, veteran, game, buttons):
    before = files_in(veteran)
    player = start(str(FIXTURES / f"replay-{game}-v1.json"), "veteran")
    player.click("Pause")
    state = player.state
    for text in buttons:
        player.click(text)
        player.wait_frames()
        assert (player.state, player.dialog) == (state, None)
    player.click("Back to the arcade")
    player.wait(lambda: not player.game)
    assert files_in(veteran) == before


def test_a_pads_b_leaves_a_replay(start):
    player = start(str(FIXTURES / "replay-ladder-v1.json"))
    Gamepad(player).press("B")
    player.wait(lambda: not player.game)
