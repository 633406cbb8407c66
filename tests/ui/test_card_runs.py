"""Card Clash's patterns, boons, later starts, pages and big moments, through the window."""

import shutil
from datetime import date

from PySide6.QtCore import QRect

from clashapp import text
from clashapp.rules.card.events import Found
from clashapp.rules.card.packs import PACKS
from clashapp.services.storage import ini
from tests.profiles import FIXTURES
from tests.ui.checks import layout_faults, share_of_pixels
from tests.ui.test_card import hand, open_menu
from tests.ui.test_gamepads import Gamepad

PHONE = (360, 640)


def win_at(player, number, **more):
    player.patch(round=number, enemy={"hp": 1}, hand=["strike"], **more)
    player.key("1")


def tiles(player):
    player.wait(lambda: not player.game.menu._timeline.running)
    names = (item.objectName() for item in player.items(player.dialog))
    return [name.removeprefix("entry:") for name in names if name.startswith("entry:")]


def test_the_intent_follows_each_card_and_is_spoken(start):
    player = start("card", size=PHONE)
    player.set_speed("instant")
    player.patch(round=4, enemy={"hp": 50}, hand=["spark", "spark", "guard"])
    assert player.sees("Wind-up: Crush comes next.")
    player.key("Return")
    assert player.sees("Crush: Deal 13 more with cards to halve it.")
    assert "Deal 13 more" in player.spoken[-1]
    for _ in range(3):
        player.key("1")
    assert {"Next attack 10", "6 gets through"} <= set(player.texts(player.one("intent")))


def test_a_boon_waits_through_play_and_a_restart_and_is_taken_by_touch(start):
    player = start("card", size=PHONE)
    player.set_speed("instant")
    win_at(player, 5)
    player.key("1")
    assert (player.state["energy"] < 4, player.dialog) == (True, None)
    player = start("card", size=PHONE, seed=None)
    player.touch("Boons")
    player.wait_dialog("Choose a boon")
    assert layout_faults(player, player.dialog) == []
    name = player.all("offer")[1].property("text")
    player.touch(name)
    player.wait_no_dialog()
    assert player.state["boons"] == [name.lower().replace(" ", "_")]


def test_a_boss_enters_and_falls_and_a_tap_skips_it(start):
    player = start("card", size=PHONE)
    win_at(player, 9)
    player.wait(lambda: "Hoard Tyrant" in player.texts(player.one("herald")))
    win_at(player, 10, xp=144)
    player.wait_for("Hoard Tyrant falls!")
    player.click_at(player.spot(player.one("herald")))
    player.wait_dialog("Hoard Tyrant falls!")
    assert any(line.startswith("Level 2!") for line in player.spoken)


def test_a_beaten_boss_leaves_its_spoils_before_the_next_enemy_comes(start):
    player = start("card", size=PHONE)
    player.set_speed("instant")
    win_at(player, 10)
    player.wait_dialog("Hoard Tyrant falls!")
    bonus, gold, _xp = (int(each) for each in player.texts(player.dialog) if each.isdecimal())
    assert bonus + gold == player.state["gold"] - 50
    assert (player.sees("Training Dummy"), player.sees("start at round 11")) == (False, True)
    assert layout_faults(player, player.dialog) == []
    pad = Gamepad(player)
    pad.press("A")
    player.wait_dialog("Choose a boon")
    player.wait(lambda: player.focused.objectName() == "offer")
    pad.press("A")
    player.wait_for("Round 11")
    assert len(player.state["boons"]) == 1


def test_the_last_skill_point_is_taken_back_after_a_restart(start):
    player = start("card")
    player.patch(skill_points=1)
    open_menu(player, "Skills")
    player.click("Learn")
    player = start("card", seed=None)
    open_menu(player, "Skills")
    player.click("Take back")
    assert (player.state["skill_points"], player.state["skills"]) == (1, {"battle_training": 0})
    assert not player.sees("Take back")


def test_a_phone_shows_energy_and_the_leaderboard_once_and_the_hands_titles_in_line(start):
    player = start("card", size=PHONE)
    player.patch(hand=["strike", "absolute_zero", "guard"], upgrades={"energy_core": 1})
    assert [b.property("text") for b in player.buttons()].count("Leaderboard") == 1
    assert (player.sees("Energy 4/5"), player.texts().count("4")) == (True, 1)
    player.wait_frames()
    faces = [each for each in player.items() if each.property("pictureRoom")]
    assert len({face.property("pictureRoom") for face in faces}) > 1
    assert len({face.property("pictureHeight") for face in faces}) == 1


def test_a_death_sums_the_run_up_and_a_pad_starts_later_with_boons(start):
    player = start("card", size=PHONE)
    player.set_speed("instant")
    win_at(player, 10)
    earned = player.state["gold"] - 50
    player.click("Fight on")
    player.patch(hp=0)
    player.wait_dialog("Run over")
    assert {f"{earned:,}", "New best: round 11"} <= set(player.texts(player.dialog))
    assert player.sees("Beat Lich Regent in round 20")
    assert layout_faults(player, player.dialog) == []
    pad = Gamepad(player)
    pad.choose("Start at round 11 · Boons: 2")
    player.wait_no_dialog()
    pad.press("RB")
    player.wait_dialog("Choose a boon")
    for _ in range(2):
        pad.press("A")
    assert (player.state["round"], len(player.state["boons"])) == (11, 2)


def test_the_deck_sorts_filters_and_shows_its_curve_and_a_pad_merges(start):
    player = start("card")
    player.patch(storage={"meteor": 2, "kindle": 1, "reaper": 1})
    open_menu(player, "Deck")
    assert [each for each in player.texts(player.one("costCurve")) if each != "⚡"][:4] == [*"8102"]
    assert tiles(player)[3:] == ["kindle", "reaper", "meteor"]
    player.click("Rarity")
    assert tiles(player)[3:] == ["reaper", "meteor", "kindle"]
    player.click("Burn")
    assert tiles(player) == ["meteor", "kindle"]
    pad = Gamepad(player)
    pad.choose("Meteor")
    pad.press("A")
    assert player.state["card_levels"] == {"meteor": 2}


def test_the_collection_tells_found_from_missing_and_met_from_unmet(start):
    player = start("card", size=PHONE)
    player.patch(best_round=3)
    player.key("C")
    player.wait_for("Found 3 of 30")
    assert "At 6 wins" in player.texts(player.one("entry:meteor"))
    player.click("Enemies")
    assert "Piercing Hex" in player.texts(player.one("entry:witch"))
    assert "Not met yet" in player.texts(player.one("entry:captain"))


def test_a_mythic_prize_is_heralded_and_can_be_skipped(start):
    player = start("card", size=PHONE)
    player.set_speed("double")
    player.game.opening.begin(player.game._game, PACKS["mythic_pack"], [Found("void_king", True)])
    player.one("omen")
    player.game.opening.skip()
    assert (player.all("omen"), player.sees("MYTHIC")) == ([], True)


def test_armor_shows_on_the_mage_and_rarity_on_the_hand(start):
    player = start("card", size=(1280, 720))

    def cream():
        area = QRect(390, 230, 90, 80)
        return share_of_pixels(player.picture(), lambda c: c.red() > c.blue() + 30, area)

    before = cream()
    player.patch(items={"sun_mantle": 1}, equipped=["sun_mantle"], hand=["strike", "meteor"])
    player.wait(lambda: cream() > before + 0.2)
    widths = [player.all("gems", card)[0].width() for card in hand(player)]
    assert widths[0] < widths[1]


def test_a_released_save_goes_on_in_mid_run_and_has_its_later_starts(start, tmp_path):
    (tmp_path / "profile").mkdir()
    stored = ini.read(shutil.copy(FIXTURES / "card-v1.ini", tmp_path / "profile/card.ini"))
    hero, run = (stored["progress"]["game"][part] for part in ("hero", "run"))
    player = start("card", seed=None)
    hero["pack_rng"], run["rng"] = hero.pop("pack_luck"), run.pop("luck")
    hero["records"] = [record | {"day": ""} for record in hero["records"]]
    assert player.state | hero | run == player.state
    best = max(record["round"] for record in hero["records"])
    assert player.game.laterStarts()[0]["round"] == (best - 1) // 10 * 10 + 1


def test_a_run_that_has_just_ended_stands_on_the_leaderboard_once(start):
    player = start("card", size=PHONE)
    player.set_speed("instant")
    player.patch(hp=1)
    player.key("Return")
    player.wait_dialog("Run over")
    player.key("Escape")
    player.wait_no_dialog()
    player.key("L")
    player.wait_dialog("Leaderboard")
    assert (len(player.state["records"]), len(player.all("rank"))) == (1, 1)
    player.game.startAt(1)
    player.wait_for(text.date(date.today().isoformat()))


def test_the_question_of_giving_up_does_not_outlast_the_run(start):
    player = start("card", size=PHONE)
    player.click("New Run")
    player.wait_dialog("Give up this run?")
    player.patch(hp=0)
    player.wait_dialog("Run over")
    player.wait(lambda: not player.sees("Give up this run?"))
    player.key("Return")
    player.wait_no_dialog()
    assert player.state["hp"] == 30
