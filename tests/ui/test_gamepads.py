"""SDL's virtual gamepads stand in for real ones, from the driver up."""

import re
from importlib import import_module

from PySide6.QtCore import QObject
from PySide6.QtQml import QQmlProperty, qmlContext

from clashapp.rules.fight.inputs import BITS
from clashapp.rules.rng import Rng
from clashapp.rules.street.players import PLAYERS
from clashapp.services.input.gamepads import BUTTONS
from tests.careers import replay_files
from tests.controllers.bench import frames
from tests.profiles import FIXTURES
from tests.ui.checks import layout_faults
from tests.ui.test_fights import a_fight, hold, me, stop_the_clock

FIGHT_BUTTONS = {
    "left": "Left",
    "right": "Right",
    "jump": "A",
    "punch": "X",
    "kick": "B",
    "special": "Y",
}


class Gamepad:
    def __init__(self, player):
        self._player, self._pads = player, player.app.window_controller.gamepads
        player.wait(lambda: self._pads.ready)
        self._sdl = sdl = import_module("sdl2")
        count = len(self._pads._pads)
        self._device = sdl.SDL_JoystickAttachVirtual(sdl.SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0)
        self._stick = sdl.SDL_JoystickOpen(self._device)
        for trigger in (4, 5):  # A virtual one starts half pressed.
            sdl.SDL_JoystickSetVirtualAxis(self._stick, trigger, -32768)
        player.wait(lambda: len(self._pads._pads) > count)

    def hold(self, button, down=True):
        self._sdl.SDL_JoystickSetVirtualButton(self._stick, BUTTONS.index(button), bool(down))
        self._pads.poll()

    def press(self, button):
        self.hold(button)
        self.hold(button, down=False)

    def tilt(self, share, axis=0):
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, axis, round(share * 32767))
        self._pads.poll()

    def choose(self, target):
        self._player.steer_to(target, self.press)
        self.press("A")

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(self._device)
        self._pads.poll()


def test_a_street_match_from_the_launcher_and_back_by_gamepad_alone(start):
    player = start()
    pad = Gamepad(player)
    player.wait_for("Gamepad 1 connected.")
    pad.choose("Street Clash")
    player.wait(lambda: player.game)
    stop_the_clock(player)
    for button in ("Glacier", "Best of 3", "Start Fight"):
        pad.choose(button)
    mind = PLAYERS["good"](0, Rng(1))
    while not player.state["winner"]:
        bits = mind(player.game.session.duel)
        for action, button in FIGHT_BUTTONS.items():
            pad.hold(button, bits & BITS[action])
        frames(player, 1)
    assert (me(player)["id"], player.game.tally[0], player.sees("You Win!")) == ("glacier", 2, True)
    frames(player, 60)
    player.wait(player.button("Rematch").isEnabled)
    pad.choose("Character Select")
    assert player.sees("∞")
    pad.press("Back")
    player.wait_dialog("Street Clash")
    pad.choose("Leave")
    player.wait(lambda: not player.game)


def test_two_gamepads_play_one_seat_each(start):
    player = a_fight(start, "street", "2 players")
    first, second = Gamepad(player), Gamepad(player)
    first.hold("A")
    second.hold("X")
    frames(player, 2)
    assert [fighter["state"] for fighter in player.state["fighters"]] == ["jump", "attack"]


def test_start_pauses_a_street_replay_and_x_changes_its_speed(start):
    player = a_fight(start, "street")
    hold(player, "D")
    while not player.state["winner"]:
        frames(player, 60)
    player = start(str(replay_files(player)[0]))
    pad, replay_player = Gamepad(player), player.app.shell.property("replayPlayer")
    pad.press("X")
    pad.press("Start")
    assert (replay_player.speed, replay_player.paused) == (2, True)


def test_the_stick_has_a_dead_zone_and_unplugging_lets_go(start):
    player = a_fight(start, "shadow")
    pad = Gamepad(player)
    for share, state in ((-0.3, "idle"), (-0.9, "walk"), (-0.45, "walk")):
        pad.tilt(share)
        frames(player, 12)
        assert me(player)["state"] == state
    pad.unplug()
    player.key("P")
    frames(player, 12)
    assert me(player)["state"] == "idle"
    pad = Gamepad(player)
    player.patch(winner="enemy")
    frames(player, 60)
    pad.press("A")
    assert player.state["winner"] is None


def test_card_clash_and_its_shop_by_gamepad(start):
    player = start("card")
    pad = Gamepad(player)
    for _ in range(2):
        pad.press("A")
    assert player.state["energy"] == 3
    pad.press("X")
    assert player.state["turn"] == 2
    player.patch(gold=240)
    pad.press("Start")
    player.wait_dialog("Shop")
    player.wait(lambda: player.all("entry:power_rune"))
    pad.choose(player.button("Buy.*", player.one("entry:power_rune")))
    assert player.state["upgrades"] == {"power_rune": 1}
    pad.press("B")
    player.wait_no_dialog()
    pad.press("B")
    assert player.game


def test_the_ladder_pocket_clash_and_the_settings_by_gamepad(start):
    player = start("ladder")
    pad = Gamepad(player)
    player.patch(hand=["guard", "strike"], enemy={"hp": 1})
    pad.choose(player.all("handCard")[1])
    player.wait_dialog("Choose an upgrade")
    pad.choose(player.all("offer")[2])
    assert player.state["battle"] == 2

    player.app.take_request("pocket")
    for button in ("Duskimp", "Start solo run"):
        pad.choose(button)
    with player.time_held():
        pad.choose("Guard")
        pad.press("A")
    assert (player.state["round"], player.state["busy"]) == (2, False)
    assert player.focused is player.button("Guard")

    pad.press("Back")
    player.wait_dialog("Pocket Clash")
    pad.choose("Settings")
    player.wait_dialog("Settings")
    pad.choose("Reduced motion")
    assert player.app.shell.preferences.reducedMotion


def test_a_rebound_button_works_and_the_hints_name_it(start):
    player = start()
    pad = Gamepad(player)
    for button in ("Settings", "Keys", "Street", "Gamepad"):
        player.click(button)
    player.click(player.button("X", player.one("binding:punch")))
    pad.tilt(1, axis=5)
    pad.tilt(-1, axis=5)
    player.click(player.button("B", player.one("binding:kick")))
    pad.press("B")
    player = a_fight(start, "street")
    pad = Gamepad(player)
    assert player.sees("F punch")
    for button in ("X", "B"):
        pad.press(button)
    frames(player, 1)
    assert me(player)["state"] == "idle"
    pad.tilt(1, axis=5)
    frames(player, 1)
    assert (me(player)["state"], player.sees("RT punch  ·  – kick")) == ("attack", True)
    player.key("A")
    assert player.sees("F punch")


def test_the_shoulder_buttons_seek_in_a_tower_replay(start):
    player = start(str(FIXTURES / "replay-tower-v1.json"))
    pad = Gamepad(player)
    for button in ("Start", "RB", "RB", "LB"):
        pad.press(button)
    assert (player.state["floor"], player.dialog) == (2, None)


def type_by_pad(player, pad, field, *keys):
    player.wait_frames()
    player.steer_to(field, pad.press)
    pad.press("A")
    player.one("typed")
    player.wait_dialog(QQmlProperty.read(field, "Accessible.name", qmlContext(field)))
    assert layout_faults(player, player.dialog) == []
    for key in keys:
        pad.press("X") if key == "⌫" else pad.choose(player.button(re.escape(key), player.dialog))
    pad.press("Start")
    player.wait(lambda: not player.all("typed"))


def fields(player):
    return [item for item in player.items(player.dialog) if item.inherits("QQuickTextField")]


def test_a_pad_types_a_name_that_is_kept(start):
    player = start("pocket", size=(360, 640))
    pad, (field,) = Gamepad(player), fields(player)
    erasing = "⌫" * len(field.property("text"))
    type_by_pad(player, pad, field, *erasing, "Capitals", "B", "a", "⌫", "Other letters", "é")
    assert player.focused is player.button("Start solo run")
    assert fields(start("pocket"))[0].property("text") == "Bé"


def test_a_pad_types_an_address_and_a_code(start):
    player = start()
    pad = Gamepad(player)
    player.click("Settings")
    player.wait_dialog("Settings")
    field = player.one("stunServer")
    type_by_pad(player, pad, field, *"⌫" * len(field.property("text")), *"a.b:9")
    assert player.app.shell.preferences.stunServer == "a.b:9"
    player.app.shell.host.open("netplay")
    player.click("Room code")
    type_by_pad(player, pad, player.one("codeField"), *"AB")
    player.wait_for("A code has 8 letters and digits.")


def test_a_screen_that_a_pad_opens_shows_its_focus_at_once(start):
    player = start()
    pad = Gamepad(player)
    pad.choose("Card Clash")
    player.wait(lambda: player.game and player.all("focusRing"))
    pad.press("A")
    assert player.state["energy"] == 3


def test_the_launcher_shows_its_focus_after_the_question_that_led_to_it(start):
    player = start("street")
    pad = Gamepad(player)
    pad.choose("Start Fight")
    pad.press("Start")
    pad.choose("Leave.*")
    player.wait_dialog("Leave the game?")
    pad.choose(player.button("Leave", player.dialog))
    player.wait(lambda: not player.game and player.focused is player.button("Street Clash"))


def test_a_pad_has_the_focus_in_the_settings_and_is_never_left_in_a_file_dialog(start):
    player = start()
    pad = Gamepad(player)
    pad.choose("Settings")
    player.wait(lambda: player.focused is player.button("General"))
    for button in ("Progress", "Export.*"):
        pad.choose(button)
    player.wait_for("Use a mouse, a keyboard or a touch screen to choose a file.")
    assert player.window.findChild(QObject, "fileDialog") is None
    player.click("Export.*")
    player.wait(lambda: player.window.findChild(QObject, "fileDialog"))
