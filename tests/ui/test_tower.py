import pytest
from PySide6.QtQuick import QQuickItem
from PySide6.QtTest import QTest

from clashapp.rules.documents import to_data
from clashapp.rules.ladder.tower import loot
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.floors import RoomKind
from clashapp.rules.ladder.twists import TWISTS
from clashapp.rules.rng import Rng
from tests.rules.ladder.tower.climbs import group, place_of
from tests.test_qml_source import QML
from tests.ui.checks import layout_faults
from tests.ui.invariants import covered_figures
from tests.ui.player import PATIENCE_MS

PHONE, SIDEWAYS = (360, 640), (640, 360)
NEWEST = CATALOGUES.newest
LAST_BLOW = {"hand": ["strike"], "energy": 3} | group("bell", hp=1)


@pytest.fixture
def tower(start):
    def open_tower(size=PHONE, **options):
        player = start("tower", size=size, **options)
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
    player.patch(**place_of(player.game._climb, RoomKind.BOSS), **LAST_BLOW)
    player.touch("Strike")
    wait_phase(player, "relic")
    relic = player.state["relic_offers"][2]
    player.touch(player.all("offer")[2])
    wait_phase(player, "reward")
    player.touch("Take no card")

    wares = to_data(loot.stock(player.game._climb, Rng(1)))
    player.patch(trading=True, wares=wares, gold=500, deck=["fang", "strike", *["guard"] * 4])
    player.wait_dialog("Trader")
    player.touch("Remove")
    player.touch("Buy for 45")
    player.wait_dialog("Remove a card")
    player.touch(player.button("Strike", player.dialog))
    player.touch("Remove it")
    player.wait_for("Sold")
    player.touch(player.all("ware")[6])
    player.touch("Buy for .*")
    player.wait(lambda: wares[6]["id"] in player.state["potions"])
    player.wait(lambda: not player.game._timeline.running)
    player.touch(player.button("Walk on", player.dialog))
    player.wait_no_dialog()
    player.patch(dilemma="looking_glass", **place_of(player.game._climb, RoomKind.UNKNOWN))
    player.wait_for("Your reflection offers you something")
    player.touch("Reach through")
    wait_phase(player, "favour")
    player.touch("Copy")
    player.wait_dialog("Copy a card")
    player.touch("Guard")
    player.touch("Copy it")
    player.wait_no_dialog()
    player.patch(resting=True, hp=1)
    player.touch("Sleep")
    player.wait(lambda: player.state["hp"] > 1)

    player.patch(floor=24, **LAST_BLOW)
    player.touch("Strike")
    player.wait_dialog("The summit is yours!")
    shown = player.texts(player.dialog)
    assert {NEWEST.relics[relic].name, "Fang", "Guard ×5"} <= set(shown)
    way = player.app.shell.summary.way
    assert ("Strike" in shown, way[-1]["label"]) == (False, "Floor 24")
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
    player.patch(**LAST_BLOW | {"hand": ["strike"] * 4})
    confirm("handCard")
    confirm("offer")
    wait_phase(player, "map")
    player.wait(lambda: player.focused.objectName() == "openDoor")
    press("D")
    player.wait_dialog("Your deck")
    assert len(player.state["deck"]) == 11


def test_a_door_out_of_reach_tells_what_it_holds_and_is_not_entered(tower):
    player = tower()
    elite = next(door for door in player.all("door") if door.property("kind") == "elite")
    player.touch(elite)
    player.wait_for("Its moves: attack")
    room = player.game._climb.rooms[elite.property("floor") - 1][
        elite.property("room").property("door")
    ]
    titles = ["Elite", NEWEST.relics[room.relic].name, NEWEST.enemies[room.enemy].name]
    assert [note["title"] for note in elite.property("notes")] == titles
    assert player.sees("Win it for a relic")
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
    crowd = {"floor": 13, "relics": list(NEWEST.relics)[:11], "block": 120, "gold": 1234}
    hand = ["barrier+", "pact+", "brew+", "finale+", "miasma+", "fester+"]
    foes = group("acolyte", "harpy", "comet")
    for foe in foes["enemies"]:
        foe |= {"poison": 44, "exposed": 2, "chill": 1, "might": 3, "block": 25}
    for patch in (
        crowd | foes | {"hand": hand, "enemy_turns": 14, "powers": ["storm", "aegis"]},
        {"enemies": [{"id": "rat", "hp": 0}], "enemy": {"id": "rat", "hp": 0}}
        | {"relic_offers": ["gold_mask", "third_eye", "cracked_orb"]},
        {"relic_offers": [], "offers": ["last_drop", "finale+", "witching_hour", "glare"]},
        {"offers": []},
    ):
        player.patch(**patch)
        qtbot.waitUntil(holds, timeout=PATIENCE_MS)


def test_every_enemy_is_drawn_in_parts_that_move(tower):
    player = tower()
    for enemy in NEWEST.enemies:
        player.patch(floor=1, **group(enemy))
        figure = player.one("enemy").property("figure")
        figure = figure if isinstance(figure, dict) else figure.toVariant()
        drawing = (QML / f"{figure['drawing']}.svg").read_text("utf-8")
        assert all(f'id="{part}"' in drawing for part, *_ in figure["rig"]), enemy
        assert sum(any(part[3:]) for part in figure["rig"]) >= 3, enemy


@pytest.mark.parametrize("game", ["ladder", "tower"])
def test_each_twist_that_is_reported_floats_a_text(start, game):
    items = start(game).window.findChildren(QQuickItem)
    (notes,) = (item.property("notes") for item in items if item.property("shakePerDamage"))
    twists = TWISTS if game == "ladder" else NEWEST.twists
    assert {twist.id for twist in twists.values() if twist.report} <= set(notes.toVariant())


@pytest.mark.parametrize("way", ["tap", "drag", "key", "pad"])
def test_one_gesture_aims_at_another_enemy(tower, way):
    player = tower()
    player.patch(floor=1, hand=["strike", "guard"], energy=3, **group("quill", "bust", hp=30))
    bust = player.button("Marble Bust")
    if way == "tap":
        player.touch(bust)
    elif way == "key":
        player.key("T")
    elif way == "pad":
        for down in (True, False):
            player.app.window_controller.gamepads.changed.emit(0, "RT", down)
    if way == "drag":
        start, goal = player.reach("Strike"), player.spot(bust)
        player.fingers().press(0, start).commit()
        for share in (0.2, 0.5, 0.8, 1):
            player.fingers().move(0, start + (goal - start) * share).commit()
            player.wait_frames(1)
        player.fingers().release(0, goal).commit()
    else:
        player.touch("Strike")
    player.wait(lambda: [enemy["hp"] for enemy in player.state["enemies"]] == [30, 24])


def test_a_tap_explains_a_relic_an_intent_and_a_status(tower):
    player = tower()
    player.patch(floor=1, hand=["guard"], energy=3, dazed=1, **group("golem"))
    dazed = next(each for each in player.all("badge") if each.property("emoji") == "💫")
    tips = (dazed, "While you"), (player.one("intent"), "It will"), (player.one("relic"), "Every")
    for item, words in tips:
        spot = player.reach(item)
        for act in ("press", "release"):
            getattr(player.fingers(), act)(0, spot).commit()
            player.wait_frames(3)
        assert player.sees(words)


def test_a_potion_is_drunk_from_its_dialog(tower):
    player = tower()
    player.patch(floor=1, hand=["guard"], energy=3, potions=["granite_milk"], **group("rat"))
    player.key("Q")
    player.wait_dialog("Potions")
    player.key("Return")
    player.wait(lambda: (player.state["potions"], player.state["block"]) == ([], 16))


@pytest.mark.parametrize("game", ["tower", "card"])
def test_the_piles_open_on_a_tap_on_a_phone(start, game):
    player = start(game, size=PHONE)
    if game == "tower":
        player.patch(floor=1, hand=["guard"], discard_pile=["hex"], energy=3, **group("rat"))
    player.touch("Piles")
    player.wait_dialog("Piles")
    player.touch(r"Discard \d+")
    player.wait_for("Hex" if game == "tower" else "This pile is empty.")
    assert layout_faults(player, player.dialog) == []


def test_a_locked_hero_says_what_unlocks_it_and_an_unlocked_one_climbs(tower):
    player = tower()
    player.touch("Choose your hero")
    player.wait_dialog("Choose your hero")
    player.touch("Nettle the Alchemist")
    assert player.sees("Finish a climb")
    assert not player.button("Begin the climb").isEnabled()
    player.touch("Close")
    player.game.context.career.career.unlocked.append("tower/hero/nettle")
    player.wait_no_dialog()
    player.touch("Choose your hero")
    player.touch("Nettle the Alchemist")
    player.touch("Begin the climb")
    player.wait(lambda: player.state["hero"] == "nettle")


def test_every_card_is_readable_in_a_full_german_hand_on_a_phone(tower):
    player, faults = tower(language="de"), []
    cards = [*NEWEST.upgrades.values()]
    figures = {"floor": 1, "energy": 3, "wisps": 4, "bomb": 20, "fuse": 1} | group("golem")
    for first in range(0, len(cards), 6):
        player.patch(hand=(cards * 2)[first : first + 6], **figures)
        player.wait_frames()
        for card in player.all("handCard"):
            for label in player.labels(card):
                bottom = label.mapToItem(card, 0, label.property("contentHeight")).y()
                if bottom > card.height() + 1 or label.property("contentWidth") > card.width():
                    faults.append(label.property("text"))
    assert faults == []


def test_an_enemy_that_has_fallen_stays_down_in_a_resumed_fight(start):
    foes = group("bat", "bat")
    foes["enemies"][1] = foes["enemies"][1] | {"hp": 0}
    player = start("tower")
    player.patch(floor=1, hand=["guard"], energy=3, **foes)
    player.app.shell.host.showLauncher()
    player.app.shell.host.open("tower")
    player.game.savedRuns.resume(0)
    player.wait(lambda: [bat.property("presence") for bat in player.all("enemy")] == [1, 0])


def test_escape_closes_the_map_before_it_leaves_the_tower(tower):
    player = tower()
    player.patch(floor=1, hand=["guard"], energy=3, **group("rat"))
    player.key("M")
    player.wait(lambda: player.all("door"))
    player.key("Escape")
    player.wait(lambda: player.all("handCard"))
    player.key("Escape")
    player.wait(lambda: not player.game)


def test_a_reward_lists_the_spoils_and_a_number_key_takes_a_card(tower):
    player = tower()
    player.patch(floor=1, **LAST_BLOW)
    player.key("1")
    wait_phase(player, "reward")
    assert player.one("story").property("text").startswith("You find")
    player.wait_still(*player.all("offer"))
    offered = player.state["offers"][1]
    player.key("2")
    player.wait(lambda: player.state["deck"][-1] == offered)


def test_the_weeks_tower_shows_no_other_record_and_no_choice_of_hero(tower):
    player = tower((1280, 720))
    player.patch(floor=3, score=3350, hp=0)
    player.game.periodBoard.play(player.game.periodBoard.present())
    player.wait_no_dialog()
    player.wait_for("The gate")
    assert (player.sees("3,350"), player.sees("Choose your hero")) == (False, False)


def test_an_event_keeps_its_title_when_it_refuses_and_a_favour_opens_the_deck(tower):
    player = tower()
    player.patch(floor=1, **group("rat"))
    player.patch(enemy={"hp": 0}, enemies=[{"id": "rat", "hp": 0}], dilemma="collector")
    player.touch("Sell it")
    player.wait_for("You cannot pay that price.")
    assert player.sees("The Collector")
    player.patch(dilemma="anvil")
    player.touch("Guide the hammer")
    player.wait(lambda: player.dialog and "Strike" in player.texts(player.dialog))


def test_a_card_under_the_pointer_leaves_the_players_hp_clear_on_a_phone(tower):
    player = tower()
    player.patch(floor=1, hand=["strike", "guard"], energy=3, **group("rat"))
    card = player.all("handCard")[0]
    QTest.mouseMove(player.window, player.reach(card))
    player.wait(lambda: card.property("lift") == 1)
    assert covered_figures(player.window) == []
