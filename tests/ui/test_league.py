import pytest

from clashapp.rules.documents import to_data
from clashapp.rules.pocket.league.catalogue import V2
from clashapp.rules.pocket.league.offers import Stop
from clashapp.rules.pocket.league.route import forks as forks_of
from clashapp.rules.pocket.links import to_link
from clashapp.rules.pocket.trainer import Trainer
from tests.rules.pocket.squads import a_creature
from tests.ui.checks import broken_words, layout_faults, overlapping_buttons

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
    for button in ("Mirage", "Continue"):
        player.touch(button)
    player.touch(player.all("path")[1])
    assert player.state["way"] == [0, 1]
    recruit = {"gifts": [{"kind": "recruit", "id": "puffcap", "amount": 3}]}
    player.patch(stage=2, phase="camp", stop="camp", offers=[recruit])
    player.touch("Puffcap")
    player.wait_dialog("Puffcap")
    player.touch("Mosshorn · Bloom · Lv 3")
    player.wait_no_dialog()
    assert [c["id"] for c in player.state["player_team"]] == ["puffcap", "glimmerboo", "duskimp"]
    for button in ("New Run", "Enter the League"):
        player.touch(button)
    player.wait_dialog("Give up your run?")
    player.touch("Keep it")
    player.wait_no_dialog()
    player.touch("Resume run")
    player.wait_for("Battle 3")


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


def squad(*texts, level=9):
    return [to_data(a_creature(text, level)) for text in texts]


def faults(player):
    player.wait_frames()
    root = player.dialog
    return (
        layout_faults(player, root) + broken_words(player, root) + overlapping_buttons(player, root)
    )


@pytest.mark.parametrize(
    ("size", "language"), [(PHONE, "de"), (PHONE, "ru"), ((640, 360), "es"), ((1280, 720), "pt_BR")]
)
def test_every_stop_fits(start, size, language):
    player = start("league", size=size, language=language)
    player.game.start()
    team = squad("floemperor+jinx+hush+drum", "cindershell", "glimmerboo+stoke")
    for stop in Stop:
        player.patch(stage=7, phase="camp", stop=stop.value, offers=[], coins=120, player_team=team)
        assert faults(player) == []
    player.patch(offers=[{"gifts": [{"kind": "move", "id": "brambles"}]}])
    player.click(player.one("offer"))
    player.wait(lambda: player.dialog and len(player.all("target")) == 4)
    player.wait_still(player.one("dialogPanel"))
    assert faults(player) == []


@pytest.mark.parametrize("size", [PHONE, (1280, 720)])
def test_a_battle_shows_what_decides_a_round(start, size):
    player = start("league", size=size)
    player.set_speed("instant")
    player.game.start()
    player.game.fight()
    rivals = squad("duskimp", "puffcap", level=7)
    rivals[1]["hp"] = 41
    player.patch(player_team=squad("mosshorn+flame_dash+hush"), enemy_team=rivals)
    for text in ("Lv 9", "Lv 7", "Rival attacks first", "41", "Flame Dash", "Hush"):
        player.wait_for(text)
    player.wait_for("Rival deals 15–" if size == PHONE else "15–18")
    assert faults(player) == []
    player.key("F")
    player.wait(lambda: player.state["player_last_move"] == "move2")


def test_each_evolution_is_shown_and_waits_for_a_press(start):
    player = start("league")
    player.game.start()
    team = squad("emberwing", "mosshorn", "starjelly")
    player.patch(phase="cleared", winner="player", player_team=team[:2])
    player.click("Continue")
    player.wait_for("Emberwing is evolving!")
    player.wait_for("Emberwing has become Pyredrake!")
    player.click("Continue")
    player.click("Skip")
    player.wait_for("Mosshorn has become Elderhorn!")
    player.click("Continue")
    player.wait_for("A fork in the road")


def test_a_wild_creature_is_won_over_by_keys_alone(start):
    player = start("league")
    player.set_speed("instant")
    player.game.start()
    forks = {stage: forks_of(V2, player.state["seed"], ())[stage] for stage in range(1, 9)}
    stage, index = next(
        (stage, index)
        for stage in forks
        for index in (0, 1)
        if forks[stage][index].stop is Stop.WILD
    )
    player.patch(stage=stage, phase="camp", stop="fork")
    player.wait_frames()
    player.steer_to(player.all("path")[index])
    for text in ("to recruit it", "sizes you up"):
        player.key("Return")
        player.wait_for(text)
        player.wait(lambda: player.focused in player.buttons())
    player.patch(enemy_team=[member("puffcap", 20) | {"has_signature": False, "recharge": 2}])
    player.key("3")
    player.wait_for("Wild Puffcap is recruited!")


def test_enter_during_a_round_does_not_lead_out_of_the_battle(start):
    player = start("league")
    player.game.start()
    player.game.fight()
    with player.time_held():
        for key in ("1", "Return", "Return"):
            player.key(key)
        assert (player.game.busy, player.focused in player.buttons()) == (True, False)


def test_a_camps_offers_are_not_left_by_one_press(start):
    player = start("league")
    player.game.start()
    player.patch(stage=1, phase="camp")
    player.click("Move on")
    player.wait_dialog("Move on with nothing?")
    assert player.state["phase"] == "camp"
    player.click(player.button("Move on", player.dialog))
    player.wait(lambda: player.state["phase"] == "ready")


def in_battle(start, rival):
    player = start("league", size=(1280, 720))
    player.set_speed("instant")
    for button in ("Enter the League", "Battle!"):
        player.click(button)
    player.patch(enemy_team=[member(rival, 60)])
    return player


def test_a_rival_that_ignores_a_guard_says_so_before_and_after(start):
    player = in_battle(start, "umbracoil")
    assert "no use" in player.texts(player.button("Guard"))
    for _round in range(3):
        player.click(player.live_button("Guard"))
    player.wait_for("It ignores the guard.")


def test_a_tap_on_the_rivals_name_explains_its_trait(start):
    player = in_battle(start, "umbracoil")
    player.touch(next(each for each in player.labels() if each.property("text") == "Umbracoil"))
    player.wait_frames(3)
    assert player.sees("Its attacks ignore a guard.")


def test_the_focus_keeps_to_its_row_and_its_move_while_another_recharges(start):
    player = in_battle(start, "mosshorn")
    player.steer_to("Burst")
    player.key("Return")
    strike, guard, burst = map(player.button, ("Strike", "Guard", "Burst"))
    player.wait(lambda: player.focused is strike)
    for arrow, reached in (("Left", strike), ("Right", guard), ("Left", strike), ("Right", guard)):
        player.key(arrow)
        assert player.focused is reached
    while not burst.isEnabled():
        player.key("Return")
        player.wait(guard.isEnabled)
        player.wait_frames(1)
        assert player.focused is guard
