import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

from clashapp.controllers.frontend import frontend_of
from clashapp.games import GAMES
from tests.controllers.bench import frames
from tests.ui.checks import SIZES, layout_faults
from tests.ui.test_fights import a_fight, me


def at_settings(start, *buttons, **options):
    player = start(**options)
    for button in ("Settings", *buttons):
        player.click(button)
    return player


def rebind(player, action, old, new):
    player.click(player.button(old, player.one(f"binding:{action}")))
    player.key(new)


def test_the_keys_of_a_line_that_has_gone_leave_it_alone(start):
    player = at_settings(start, "Keys")
    bindings = player.app.shell.property("bindings")
    bindings.open("tournament")
    lost_action = bindings.rows.rows[-1].action_id
    bindings.open("shadow")
    bindings.listen(player.window, lost_action, 0)
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    bindings.open("card")
    assert not player.sees("Press a key")


def test_volumes_apply_at_once_and_are_remembered(start):
    player = at_settings(start)
    music, effects = (item for item in player.items() if item.inherits("QQuickSlider"))
    for slider, presses in ((music, 10), (effects, 20)):
        slider.forceActiveFocus()
        for _ in range(presses):
            player.key("Left")
    assert player.music == ["lobby"]
    for audio in (player.app.audio, start().app.audio):
        assert (audio._music_gain, audio._effects_gain) == (0.25, 0)


def test_quality_applies_at_once_and_the_command_line_overrides_it_for_one_start(start):
    player = at_settings(start, "High", size=(360, 640))
    assert player.app.shell.preferences.highQuality
    start(quality="low").app.shell.preferences.change("music", False)
    assert start(quality=None, size=(360, 640)).app.shell.preferences.highQuality


def test_full_screen_is_remembered_and_follows_f11(start):
    def fills_screen(player):
        return player.window.width() == player.window.screen().size().width()

    player = at_settings(start, "Full screen")
    player.wait(lambda: fills_screen(player))
    player = start(size=None)
    player.wait(lambda: fills_screen(player))
    player.key("F11")
    player.wait(lambda: not fills_screen(player))
    assert not fills_screen(start(size=None))


@pytest.mark.parametrize(("speed", "wait"), [("1×", 260), ("2×", 130)])
def test_animation_speed_shortens_the_waits(start, speed, wait):
    at_settings(start, speed)
    player = start("pocket")
    player.click("Start solo run")
    player.patch(
        player_team=[{"id": "duskimp", "hp": 68}], enemy_team=[{"id": "mosshorn", "hp": 90}]
    )
    with player.time_held():
        player.key("1")
        assert player.game._timeline._timer.interval() == wait


def test_instant_speed_ends_a_round_at_once_but_leaves_the_fighters_clock(start):
    at_settings(start, "Instant")
    player = start("pocket")
    player.click("Start solo run")
    player.key("1")
    assert (player.state["busy"], player.sees("Round 2")) == (False, True)
    player = a_fight(start, "street")
    frames(player, 60)
    assert player.state["time_left"] == pytest.approx(59)


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_turns_off_shake_and_the_full_screen_flash(start, reduced):
    at_settings(start, *["Reduced motion"] * reduced)
    player = a_fight(start, "shadow")
    stage = player.one("stage")
    at_rest = player.box(stage)
    player.patch(fighters=[{"x": 0.48}, {"x": 0.52}])
    player.key("J")
    frames(player, 10)
    assert player.state["fighters"][1]["health"] < 100
    moved, flashed = player.box(stage) != at_rest, player.one("screenFlash").opacity() > 0
    assert (moved, flashed) == (not reduced, not reduced)


def test_a_rebound_key_replaces_the_old_one_in_a_fight_and_in_the_hints(start):
    rebind(at_settings(start, "Keys", "Street"), "punch", "F", "P")
    player = a_fight(start, "street")
    assert player.sees("P punch")
    for key, state in (("F", "idle"), ("P", "attack")):
        player.key(key)
        frames(player, 1)
        assert me(player)["state"] == state


def test_a_chosen_key_goes_by_its_label_on_any_layout(start):
    def press_azerty_a(player):
        event = QKeyEvent(QEvent.Type.KeyPress, ord("A"), Qt.KeyboardModifier.NoModifier, 24, 0, 0)
        QCoreApplication.sendEvent(player.window, event)

    player = at_settings(start, "Keys", "Shadow")
    rebind(player, "left", "A", "Backspace")
    player.click("K")
    press_azerty_a(player)
    assert "A" in player.texts(player.one("binding:guard"))
    player = a_fight(start, "shadow")
    press_azerty_a(player)
    frames(player, 1)
    assert me(player)["state"] == "block"


def test_a_conflict_is_shown_on_both_actions_and_the_first_keeps_the_key(start):
    player = at_settings(start, "Keys")
    rebind(player, "gear", "E", "S")
    assert {"Conflict: S is also “Gear”.", "Conflict: S is also “Shop”."} <= set(player.texts())
    player = start("card")
    player.key("E")
    player.key("S")
    player.wait_dialog("Shop")
    player = at_settings(start, "Keys", "Reset keys")
    assert not player.sees("Conflict")
    assert "E" in player.texts(player.one("binding:gear"))


def test_a_menus_key_is_refused_and_escape_only_cancels(start):
    player = at_settings(start, "Keys")
    rebind(player, "shop", "S", "Left")
    assert player.sees("The menus need Left.")
    player.key("Escape")
    player.wait_frames(12)
    assert "S" in player.texts(player.one("binding:shop"))


def test_each_games_rules_and_current_keys_can_be_read_from_the_launcher(start):
    player = at_settings(start, "Keys", "Ladder")
    rebind(player, "card1", "1", "Q")
    player.click("Close")
    player.wait_no_dialog()
    player.click("How to play")
    assert "Q" in player.texts(player.dialog)
    aims = set()
    for scheme in (scheme for game in GAMES.values() for scheme in frontend_of(game.id).schemes):
        player.click(player.button(scheme.title, player.dialog))
        texts = player.texts(player.dialog)
        assert {action.label for action in scheme.actions} <= set(texts)
        aims.add(texts[texts.index("Rules") + 3])
    assert len(aims) == len(GAMES)


@pytest.mark.parametrize("size", SIZES)
def test_the_settings_and_the_rules_fit(start, size):
    player = start(size=size)
    for button in (
        "Settings",
        "Keys",
        "Street",
        "Street for two",
        "Progress",
        "Close",
        "How to play",
        "Card",
    ):
        player.click(button)
        if button == "Close":
            player.wait_no_dialog()
        else:
            player.wait_still(player.dialog, *player.buttons(player.dialog))
            assert layout_faults(player, player.dialog) == []
