import pytest

from clashapp.rules.pocket.links import to_link
from clashapp.rules.pocket.trainer import Trainer
from tests.ui.checks import layout_faults

PHONE = (360, 640)


def member(species, hp):
    return {"id": species, "hp": hp}


def test_a_finger_finds_the_league_recruits_and_is_asked_before_losing_the_run(start):
    player = start("pocket", size=PHONE)
    player.set_speed("instant")
    assert player.shows_whole(player.button("League"))
    for button in ("League", "Duskimp", "Enter the League", "Glimmerboo", "Battle!"):
        player.touch(button)
    assert player.game.player.species == "glimmerboo"
    player.patch(enemy_team=[member("puffcap", 1)])
    for button in ("Mirage", "Continue", "Recruit"):
        player.touch(button)
    player.wait_dialog("Who joins?")
    for button in ("Puffcap", "Mosshorn", "Swap"):
        player.touch(button)
    player.wait_no_dialog()
    assert [c["id"] for c in player.state["player_team"]] == ["puffcap", "glimmerboo", "duskimp"]
    for button in ("New Run", "Enter the League"):
        player.touch(button)
    player.wait_dialog("Give up your run?")
    player.touch("Keep it")
    player.wait_no_dialog()
    player.touch("Resume run")
    player.wait_for("Coral Cove")


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_the_last_battle_and_the_hall_of_fame_need_no_pointer(start, device):
    def press(key, button):
        for down in (True, False) if device == "pad" else ():
            player.app.window_controller.gamepads.changed.emit(0, button, down)
        if device == "keys":
            player.key(key)

    def confirm(text):
        player.wait(lambda: player.focused is player.button(text))
        press("Return", "A")

    player = start("league", size=(640, 360))
    player.set_speed("instant")
    press("Down", "Down")
    confirm("Enter the League")
    confirm("Battle!")
    squad = [member("emberwing", 0), member("duskimp", 30), member("mosshorn", 9)]
    player.patch(stage=8, player_team=squad, enemy_team=[member("puffcap", 1)], enemy_heals=0)
    player.wait_for("Who faces Puffcap?")
    confirm("Duskimp")
    player.wait(lambda: player.button("Ambush").isEnabled())
    assert player.button("Strike").property("hint") == "12–15"
    assert layout_faults(player) == []
    press("S", "X")
    player.wait_dialog("You are the Champion!")
    press("Escape", "B")
    player.wait_no_dialog()
    confirm("Hall of Fame")
    player.wait_for("Title 1")
    assert layout_faults(player) == []
    assert "You have won the League. Your squad enters the hall of fame." in player.spoken


def test_pocket_clashs_log_and_mode_pill_keep_their_places_in_a_small_window(start):
    player = start(to_link(Trainer("W" * 20, ["duskimp"])), size=(320, 320))
    player.game.startChallenge()
    player.patch(log=["A line that is long enough to wrap in a window as narrow as this one."] * 5)
    player.wait_frames()
    cards = [player.box(card) for card in player.all("statusCard")]
    assert not any(player.box(log).intersects(card) for log in player.all("log") for card in cards)
    (pill,) = [label for label in player.labels() if "Challenge ·" in label.property("text")]
    assert player.shows_whole(pill.parentItem().parentItem())


def test_a_shorter_squad_can_follow_a_longer_one_on_screen(start):
    player = start("league", size=(640, 360))
    player.game.start()
    player.patch(stage=4, phase="camp")
    player.click("Recruit")
    player.wait_dialog("Who joins?")
    player.patch(stage=1)
    player.wait(lambda: len(player.all("creature", player.dialog)) == 2)
    player.wait_frames()
