"""Most tests stop the screen's clock and hand out the frames, so that no machine is too slow."""

import pytest
from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QWindow
from PySide6.QtTest import QTest

from clashapp.rules.fight.inputs import BITS
from clashapp.rules.pocket.links import to_link
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.rng import Rng
from clashapp.rules.shadow.players import PLAYERS as SHADOW_PLAYERS
from clashapp.rules.street.players import PLAYERS as STREET_PLAYERS
from tests.controllers.bench import frames
from tests.ui.checks import SIZES, layout_faults

both = pytest.mark.parametrize("game", ["shadow", "street"])
KEYS = {
    "shadow": {"left": "A", "right": "D", "jump": "W", "punch": "J", "guard": "K"},
    "street": {"left": "A", "right": "D", "jump": "W", "punch": "F", "kick": "G", "special": "H"},
}


def stop_the_clock(player):
    player.page = player.one("page")
    player.page.findChild(QObject, "clock").setProperty("paused", True)


def a_fight(start, game, *choices, **options):
    player = start(game, **options)
    stop_the_clock(player)
    if game == "street":
        for button in (*choices, "Start Fight"):
            player.click(button)
    else:
        player.game.flow.seeds = Rng(1)
        player.patch(winner="draw")
        player.key("R")
    return player


def me(player):
    return player.state["fighters"][0]


def hold(player, name, down=True):
    (QTest.keyPress if down else QTest.keyRelease)(player.window, Qt.Key[f"Key_{name}"])


@pytest.mark.parametrize(
    ("game", "players", "words"),
    [("shadow", SHADOW_PLAYERS, "Ryuun VENCEU"), ("street", STREET_PLAYERS, "You Win!")],
)
def test_a_round_won_by_keys_and_a_rematch_by_r(start, game, players, words):
    player = a_fight(start, game)
    mind, before = players["good"](0, Rng(1)), 0
    while not player.state["winner"]:
        bits = mind(player.game.session.duel)
        for action, key in KEYS[game].items():
            if (bits ^ before) & BITS[action]:
                hold(player, key, bits & BITS[action])
        before = bits
        frames(player, 1)
    assert player.sees(words)
    health = me(player)["health"]
    player.key("R")
    assert player.state["winner"] is None
    assert me(player)["health"] >= 100
    assert start().sees(f"Won with {health} health")


@both
def test_the_real_clock_drives_the_fight(start, game):
    player = start(game)
    if game == "street":
        player.key("Return")
    player.wait(lambda: me(player)["health"] < 100)


@both
def test_three_fingers_move_jump_and_attack_and_sliding_off_releases(start, game):
    player = a_fight(start, game, size=(390, 844))
    spots = [player.spot(player.one(f"touch:{action}")) for action in ("right", "jump", "punch")]
    fingers, x = player.fingers(), me(player)["x"]
    for finger, spot in enumerate(spots):
        fingers.press(finger, spot)
    fingers.commit()
    frames(player, 1)
    assert me(player)["state"] == "attack"
    assert me(player)["y"] > 0
    assert me(player)["x"] > x
    fingers = player.fingers()
    for finger, spot in enumerate(spots):
        fingers.move(finger, spot - QPoint(0, 300))
    fingers.commit()
    player.wait(lambda: not player.one("touch:right").property("down"))
    assert player.game.session.take_inputs()[0] == 0
    player.fingers().release(0, spots[0]).release(1, spots[1]).release(2, spots[2]).commit()


@both
def test_one_script_ends_the_same_at_30_60_and_144_frames_a_second(start, game):
    endings = []
    for rate in (30, 60, 144):
        player = a_fight(start, game)
        for key in ["D", "D", "W", *[KEYS[game]["punch"], "D", "A"] * 3]:
            hold(player, key)
            frames(player, rate // 3, rate)
            hold(player, key, down=False)
        endings.append(player.state)
    assert endings[0] == endings[1] == endings[2]
    assert sum(fighter["health"] for fighter in endings[0]["fighters"]) < 200


def test_a_stall_is_not_made_up_for(start):
    player = a_fight(start, "street")
    player.game.advance(2)
    assert player.state["time_left"] == pytest.approx(60 - 1 / 60)


@both
def test_a_tap_shorter_than_a_tick_counts_and_a_repeat_does_not(start, game):
    player = a_fight(start, game)
    player.key(KEYS[game]["punch"])
    frames(player, 1)
    assert me(player)["state"] == "attack"
    hold(player, KEYS[game]["punch"])
    frames(player, 30)
    player.repeat_key(KEYS[game]["punch"])
    frames(player, 1)
    assert me(player)["state"] == "idle"


@both
def test_two_keys_for_one_direction_and_repeats_keep_walking(start, game):
    player = a_fight(start, game)
    hold(player, "A")
    hold(player, "Left")
    frames(player, 1)
    hold(player, "A", down=False)
    player.repeat_key("Left")
    frames(player, 20)
    assert me(player)["state"] == "walk"


@both
def test_losing_the_focus_releases_keys_and_holds_the_fight(start, game):
    player = a_fight(start, game)
    hold(player, "A")
    other = QWindow()
    other.show()
    other.requestActivate()
    player.wait_for("Paused")
    before = player.state
    frames(player, 60)
    assert player.state == before
    other.close()
    player.window.requestActivate()
    player.wait(lambda: not player.sees("Paused"))
    frames(player, 5)
    assert me(player)["state"] == "idle"


@both
def test_a_resize_in_mid_round_changes_no_rule(start, game):
    player = a_fight(start, game)
    frames(player, 60)
    before = player.state, player.game.stageWidth
    player.resize(390, 844)
    assert (player.state, player.game.stageWidth) == before


def test_a_tap_restarts_shadow_clash_only_after_0_7_s(start):
    player = a_fight(start, "shadow")
    player.patch(fighters=[{"health": 0}, {"health": 0}])
    assert player.sees("EMPATE")
    assert player.sees("Toque na tela ou pressione R para revanche.")
    for wait, winner in ((41, "draw"), (1, None)):
        frames(player, wait)
        player.click_at(QPoint(600, 300))
        assert player.state["winner"] == winner


def test_shadow_clashs_bars(start):
    player = start("shadow", size=(400, 800))
    boxes = [player.box(bar) for bar in player.all("healthBar")]
    assert [(round(box.x()), box.width(), box.height()) for box in boxes] == [
        (28, 140, 18),
        (232, 140, 18),
    ]


def test_street_clash_from_select_through_the_clock_and_back(start):
    player = start("street")
    assert {"Character Select", "∞", "Player", "CPU", "Speed 285 · Health 98"} <= set(
        player.texts()
    )
    player.click("Glacier")
    player.click("Start Fight")
    player.wait_for("Fight!")
    assert player.state["fighters"][1]["id"] != me(player)["id"] == "glacier"
    assert player.all("touch:kick") == []
    player.key("H")
    player.wait_for("Glacier: Ice Lance!")
    player.fingers().press(0, QPoint(600, 300)).commit()
    player.fingers().release(0, QPoint(600, 300)).commit()
    assert player.all("touch:kick")
    player.patch(fighters=[{"health": 5}, {"health": 90}], time_left=0)
    assert {"CPU Wins!", "Finish", "0"} <= set(player.texts())
    player.wait(player.button("Character Select").isEnabled)
    player.click("Character Select")
    assert player.sees("∞")


def test_a_link_never_ends_a_fight_unasked(start):
    player = a_fight(start, "shadow")
    player.app.take_request(to_link(Trainer("Ann")))
    player.wait_dialog("A challenge has arrived")
    assert player.game.paused
    player.click("Open challenge")
    player.wait_for("Challenge from Ann")


@both
@pytest.mark.parametrize("size", SIZES)
def test_every_step_fits(start, game, size):
    assert layout_faults(start(game, size=size)) == []
    player = a_fight(start, game, size=size)
    player.wait_frames()
    assert layout_faults(player) == []
    assert all(player.shows_whole(i) for i in player.items() if i.objectName().startswith("touch:"))
    player.patch(winner="enemy")
    player.wait_frames()
    assert layout_faults(player) == []


def test_shadow_clash_names_each_buttons_key_until_a_finger_is_used(start):
    player = start("shadow", size=(1280, 720))
    assert [cap.property("text") for cap in player.all("keyCap")] == [*"ADWJK"]
    player.touch(player.one("touch:guard"))
    assert player.all("keyCap") == []
