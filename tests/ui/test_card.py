import json
import signal
import subprocess
import sys

import pytest
from PySide6.QtCore import QRect

from clashapp.controllers.card.preview import TO
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.items import ITEMS
from clashapp.services.storage import ini
from tests.ui.checks import SIZES, is_gold, layout_faults, share_of_pixels


def hand(player):
    def dealt():
        return len(player.all("handCard")) == len(player.state["hand"])

    player.wait(lambda: dealt() and player.sees(f"Round {player.state['round']}"))
    return player.all("handCard")


def open_menu(player, name):
    player.click(name)
    player.wait_dialog(name)
    player.wait(lambda: not player.game.menu._timeline.running)  # Until its shelves are full.
    player.wait_frames()


def close_menu(player):
    player.click(player.button("Close", player.dialog))
    player.wait_no_dialog()


def press(player, entry, label):
    tile = player.one(f"entry:{entry}")
    if tile.inherits("QQuickAbstractButton"):
        player.click(tile)
        tile = player.one("inspector")
    player.click(player.button(label, tile))


def win_a_round(player):
    number = player.state["round"]
    while (state := player.state)["round"] == number:
        if state["energy"]:
            choice = state["hand"].index("strike") if "strike" in state["hand"] else 0
            player.click(hand(player)[choice])
        else:
            player.click("End Turn")


def play_a_career(player):
    win_a_round(player)
    player.wait_for("Wins 1")
    player.patch(gold=20_000)

    open_menu(player, "Shop")
    packs = "starter_pack rare_pack mythic_pack gear_pack relic_pack cosmic_pack small_egg"
    for pack, size in zip(packs.split(), (3, 3, 4, 2, 2, 2, 1), strict=True):
        press(player, pack, "(Buy|Hatch).*")
        player.click("Skip")
        assert len(player.all("prize")) == size
        player.click("Collect")
        player.wait(lambda: not player.all("prize"))
    press(player, "power_rune", "Buy.*")
    close_menu(player)

    open_menu(player, "Deck")
    press(player, "strike", "Merge")
    press(player, "mend", "Store")
    close_menu(player)
    open_menu(player, "Skills")
    press(player, "vitality", "Learn")
    close_menu(player)
    open_menu(player, "Gear")
    idle = next(item for item in player.state["items"] if item not in player.state["equipped"])
    player.click(f"{ITEMS[idle].slot.title()}: .*")
    press(player, idle, "Equip")
    player.click("Pet: .*")
    press(player, player.game.gear.pet, "Upgrade.*")
    return player.state, idle


CAREER_AND_KILL = """
import json, pathlib, signal, sys
from tests.ui.standalone import Visit
from tests.ui.test_card import play_a_career
with Visit("card", profile=pathlib.Path(sys.argv[1]), quality="low") as player:
    print(json.dumps(play_a_career(player)), flush=True)
    signal.raise_signal(signal.SIGKILL)
"""


def test_a_whole_career_by_clicks_survives_a_kill(start, tmp_path, pytestconfig):
    command = [sys.executable, "-c", CAREER_AND_KILL, tmp_path / "profile"]
    killed = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert (killed.returncode, "qml" in killed.stderr) == (-signal.SIGKILL, False), killed.stderr
    state, idle = json.loads(killed.stdout)
    player = start("card", seed=None)
    pet = player.game.gear.pet
    assert player.state == state
    assert (state["card_levels"], state["skills"]) == ({"strike": 2}, {"vitality": 1})
    assert (state["upgrades"], state["items"][pet]) == ({"power_rune": 1}, 2)
    assert idle in state["equipped"]
    assert "mend" not in state["deck"]
    player.key("L")
    player.wait_dialog("Leaderboard")
    assert player.sees("Local")
    assert str(player.game.gear.power) in player.texts(player.one("rank"))


def test_the_hud_and_the_starter_gold_given_once(start):
    player = start("card", size=(1280, 720))
    assert {
        *("You · HP 30/30", "Energy 4/4", "Gold 50", "Wins 0", "Block 0", "Cards & Upgrades"),
        *("Training Dummy", "Round 1", "Next attack 7", "End Turn", "Shop", "Gear", "Deck"),
        *("Skills", "Music", "Leaderboard", "New Run"),
    } <= set(player.texts())
    player.patch(gold=7, round=4)
    assert start("card", seed=None).state["round"] == 4
    assert [start("card", seed=3).state[key] for key in ("gold", "round")] == [7, 1]


@pytest.mark.parametrize("quality", ["low", "high"])
def test_both_mages_are_drawn(start, quality):
    player = start("card", size=(1280, 720))
    player.set_quality(quality)
    left, right = QRect(400, 280, 70, 60), QRect(810, 280, 70, 60)
    player.wait(lambda: share_of_pixels(player.picture(), is_gold, right) > 0.3)
    assert share_of_pixels(player.picture(), lambda c: c.green() > c.red() + 60, left) > 0.3


def test_every_card_plays_out_and_statuses_show_as_chips(start):
    player = start("card", size=(1280, 720))
    player.patch(enemy={"hp": 5000}, energy=99, skills={"focus_core": 1}, hp=5)
    player.set_speed("instant")
    for card in CARDS.values():
        player.patch(hand=[card.id])
        player.key("1")
        player.wait(lambda card=card: player.one("message").property("text") != f"{card.name}!")
    assert player.sees("Chill 6")
    player.patch(enemy={"burn": 10, "doom": 4})
    assert {"Burn 10", "Doom 4"} <= set(player.texts())
    assert {"hit", "block", "heal", "gold", "fire", "frost", "doom"} <= set(player.sounds)


def test_a_pack_is_saved_before_it_opens_and_reveals_one_by_one(start):
    player = start("card")
    player.patch(gold=180)
    open_menu(player, "Shop")
    counts = []
    prizes = player.game.opening.prizes
    prizes.countChanged.connect(lambda: counts.append(prizes.count))
    player.double_click(player.button("Buy · 180g"))
    assert ini.read(player.folder / "card.ini")["progress"]["game"]["hero"]["gold"] == 0
    assert player.state["gold"] == 0
    player.button("Collect")
    assert counts == [1, 2, 3]


def test_a_button_says_what_it_changes_or_why_it_cannot(start):
    player = start("card")
    open_menu(player, "Shop")
    assert player.sees("You need 130 more gold.")
    press(player, "starter_pack", "Buy.*")
    assert player.state["gold"] == 50
    close_menu(player)
    player.patch(storage={"void_king": 1})
    open_menu(player, "Deck")
    player.click(player.one("entry:strike"))
    shown = set(player.texts(player.one("inspector")))
    assert {"Deal 5 damage.", "Deal 6 damage.", f"▲ Level 1{TO}2"} <= shown
    player.click(player.one("entry:void_king"))
    assert player.sees("you will not draw it")


def test_shortcuts_open_menus_and_enter_never_acts_behind_one(start):
    player = start("card")
    before = player.state
    for key, title in zip(
        "SEDKCL", ("Shop", "Gear", "Deck", "Skills", "Collection", "Leaderboard"), strict=True
    ):
        player.key(key)
        player.wait_dialog(title)
        player.key("1")
        player.key("Return")
        player.wait_no_dialog()
    assert player.state == before


def test_a_held_enter_ends_one_turn(start):
    player = start("card")
    player.key("Return")
    player.repeat_key("Return")
    player.repeat_key("Return")
    assert player.state["turn"] == 2


def test_taps_during_a_victory_do_not_reach_the_next_round(start):
    player = start("card")
    player.patch(hand=["strike"] * 3, enemy={"hp": 1})
    for key in ("1", "1", "Return"):
        player.key(key)
    assert [player.state[key] for key in ("round", "turn", "energy")] == [2, 1, 4]


@pytest.mark.parametrize("restarts", [False, True])
def test_a_death_keeps_the_gold_for_a_new_run(start, restarts):
    player = start("card")
    player.patch(hp=1, round=5, gold=70)
    player.click("End Turn")
    player.wait_dialog("Run over")
    if restarts:
        player = start("card", seed=None)
    else:
        player.click(player.button("New Run", player.dialog))
    player.wait_no_dialog()
    assert [player.state[key] for key in ("round", "hp", "gold")] == [1, 30, 70]


def test_new_run_in_mid_attack_is_untouched_by_it(start):
    player = start("card")
    player.click("New Run")
    spot = player.reach(player.button("New Run", player.dialog))
    player.patch(hp=1)
    player.game.endTurn()
    player.click_at(spot)
    player.game.run.skip()
    assert player.sees("You · HP 30/30")
    player.wait_no_dialog()


@pytest.mark.parametrize("size", SIZES)
def test_everything_fits_even_with_three_billion_gold(start, size):
    player = start("card", size=size)
    enemy = {"hp": 500, "burn": 12, "chill": 3, "doom": 8}
    player.patch(
        gold=3 * 10**9, round=30, enemy=enemy, hand=["absolute_zero", "goldstorm", "combust"]
    )
    player.patch(best_round=30, boons_due=1, enemy_block=40, second_phase_from=1)
    player.wait_for("Gold 3,000,000,000")
    player.wait_still(*hand(player))
    assert layout_faults(player) == []
    for name in ("Leaderboard", "Close", "Shop", "Gear", "Deck", "Skills", "Collection", "Enemies"):
        player.click(name)
        player.wait(lambda: not player.game.menu._timeline.running)
        if name == "Close":
            player.wait_no_dialog()
        else:
            player.wait(lambda: player.dialog and player.dialog.scale() == 1)
            player.wait_frames()
            assert layout_faults(player, player.dialog) == [], name


def test_starting_block_shows_and_counts_against_the_next_attack(start):
    player = start("card", size=(360, 640))
    player.patch(skills={"guard_mastery": 3}, block=1)
    through = int(player.game.run.enemyAttack) - 4
    assert {"1+3", f"{through} gets through"} <= set(player.texts())
    player.game.endTurn()
    assert player.state["hp"] == 30 - through


def test_worse_gear_is_marked_and_a_phone_shows_the_power(start):
    player = start("card", size=(360, 640))
    player.patch(items={"oak_wand": 1, "ember_blade": 1}, equipped=["ember_blade"])
    player.key("E")
    player.wait_dialog("Gear")
    assert "Power 24" in player.texts(player.dialog)
    player.click(player.one("entry:oak_wand"))
    hint = next(i for i in player.labels(player.one("inspector")) if "→" in i.property("text"))
    assert hint.property("text").startswith("▼")
    assert hint.property("color").red() > hint.property("color").green()


def test_a_cards_level_is_one_number_in_the_hand_and_in_the_deck(start):
    player = start("card")
    player.patch(card_levels={"strike": 3}, hand=["strike"])
    assert {"Strike", "Lv 3"} <= set(player.texts(hand(player)[0]))
    open_menu(player, "Deck")
    assert {"Strike", "Lv 3"} <= set(player.texts(player.one("entry:strike")))
