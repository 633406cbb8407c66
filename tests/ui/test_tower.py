import pytest
from PySide6.QtQuick import QQuickItem

from clashapp.rules.ladder.tower.enemies import ENEMIES
from clashapp.rules.ladder.tower.relics import RELICS
from clashapp.rules.ladder.twists import TWISTS
from tests.test_qml_source import QML
from tests.ui.checks import layout_faults
from tests.ui.player import PATIENCE_MS

PHONE, SIDEWAYS = (360, 640), (640, 360)
LAST_BLOW = {"hand": ["strike"], "energy": 3, "enemy_block": 0, "enemy_risen": True}


@pytest.fixture
def tower(start):
    def open_tower(size=PHONE):
        player = start("tower", size=size)
        player.set_speed("instant")
        return player

    return open_tower


def wait_phase(player, phase):
    player.wait(lambda: player.game.run.phase == phase and not player.game._timeline.running)


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_one_button_on_the_first_screen_leads_to_the_tower_and_one_back(start, size):
    player = start("ladder", size=size)
    assert player.shows_whole(player.button("Tower"))
    player.click("Tower")
    player.wait_for("The gate")
    player.click("Ladder")
    player.wait_for("Goblin Gambler blocks your climb")


def test_every_kind_of_room_by_touch_up_to_the_summit(tower):
    player = tower()
    player.touch(player.all("openDoor")[1])
    wait_phase(player, "player")
    player.touch("End Turn")
    player.wait(lambda: player.state["enemy_turns"] == 1)
    player.patch(floor=5, enemy={"hp": 1}, **LAST_BLOW)
    player.touch("Strike")
    wait_phase(player, "relic")
    relic = player.state["relic_offers"][2]
    player.touch(player.all("offer")[2])
    wait_phase(player, "reward")
    player.touch("Take no card")

    player.patch(trading=True, deck=["fang", "strike", "guard", "guard", "spark", "spark"])
    player.touch("Remove")
    player.wait_dialog("Remove a card")
    player.touch("Strike")
    player.touch("Remove it")
    player.wait_no_dialog()
    player.patch(resting=True, hp=1)
    player.touch("Sleep")
    player.wait(lambda: player.state["hp"] > 1)

    player.patch(floor=15, enemy={"id": "archmage", "hp": 1}, **LAST_BLOW)
    player.touch("Strike")
    player.wait_dialog("The summit is yours!")
    shown = player.texts(player.dialog)
    assert {RELICS[relic].name, "Fang", "Guard ×2"} <= set(shown)
    way = player.app.shell.summary.way
    assert ("Strike" in shown, way[-1]["label"]) == (False, "Floor 15")
    player.touch("Again")
    player.wait_for("The gate")


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_the_focus_follows_the_climb(tower, device):
    player = tower(SIDEWAYS)
    buttons = {"Return": "A", "E": "X", "D": "RB", "M": "LB", "Escape": "B"}

    def press(key):
        if device == "keyboard":
            return player.key(key)
        for down in (True, False):
            player.app.window_controller.gamepads.changed.emit(0, buttons.get(key, key), down)
        return None

    def confirm(name):
        player.wait(lambda: player.focused.objectName() == name)
        press("Return")

    press("Up")
    confirm("openDoor")
    wait_phase(player, "player")
    assert "It will attack for" in player.spoken[-1]
    press("M")
    player.wait(lambda: player.all("door"))
    press("M")
    press("E")
    player.wait(lambda: player.state["enemy_turns"] == 1)
    wait_phase(player, "player")
    player.patch(enemy={"hp": 1}, **LAST_BLOW | {"hand": ["strike"] * 4})
    confirm("handCard")
    confirm("offer")
    wait_phase(player, "map")
    player.wait(lambda: player.focused.objectName() == "openDoor")
    press("D")
    player.wait_dialog("Your deck")
    assert len(player.state["deck"]) == 10


def test_a_door_out_of_reach_tells_what_it_holds_and_is_not_entered(tower):
    player = tower()
    player.touch("Bone King")
    player.wait_for("Its moves: attack 9, block 6")
    assert player.state["floor"] == 0


def test_a_new_run_asks_first(tower):
    player = tower()
    player.patch(floor=3)
    player.click("New Run")
    player.wait_dialog("Give up this climb?")
    assert player.state["floor"] == 3
    player.click("Give up")
    player.wait_no_dialog()
    assert player.state["floor"] == 0


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_the_most_crowded_screens_fit_a_phone(tower, qtbot, size):
    def holds():
        assert layout_faults(player) == []

    player = tower(size)
    crowd = {"floor": 13, "relics": list(RELICS)[:11], "block": 120, "enemy_block": 25}
    hand = ["barrier+", "pact+", "brew+", "finale+", "miasma+", "fester+"]
    ailing = {"id": "warden", "hp": 100, "poison": 44, "exposed": 2, "chill": 1, "might": 3}
    for patch in (
        crowd | {"hand": hand, "enemy": ailing, "enemy_turns": 11, "powers": ["storm", "aegis"]},
        {"enemy": {"hp": 0}, "relic_offers": ["long_scroll", "paper_charm", "phoenix_egg"]},
        {"relic_offers": []},
    ):
        player.patch(**patch)
        qtbot.waitUntil(holds, timeout=PATIENCE_MS)


def test_every_enemy_is_drawn_in_parts_that_move(tower):
    player = tower()
    for enemy in ENEMIES:
        player.patch(floor=1, enemy={"id": enemy, "hp": 1})
        figure = player.one("enemy").property("figure")
        figure = figure if isinstance(figure, dict) else figure.toVariant()
        drawing = (QML / f"{figure['drawing']}.svg").read_text("utf-8")
        assert all(f'id="{part}"' in drawing for part, *_ in figure["rig"]), enemy
        assert sum(any(part[3:]) for part in figure["rig"]) >= 3, enemy


@pytest.mark.parametrize("game", ["ladder", "tower"])
def test_each_twist_that_is_reported_floats_a_text(start, game):
    (notes,) = filter(
        None, (item.property("notes") for item in start(game).window.findChildren(QQuickItem))
    )
    assert {twist.id for twist in TWISTS.values() if twist.report} <= set(notes.toVariant())
