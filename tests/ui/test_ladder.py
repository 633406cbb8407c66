import pytest
from PySide6.QtCore import QRect

from clashapp.rules.documents import from_data
from clashapp.rules.ladder.players import good_player
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Phase
from tests.controllers.bench import climb
from tests.ui.checks import SIZES, is_gold, layout_faults, share_of_pixels


def hand(player):
    def names():
        return [card.property("text").lower() for card in player.all("handCard")]

    player.wait(lambda: names() == player.state["hand"])
    return player.all("handCard")


def play_out(player, choose):
    def run():
        return from_data(player.state, Run)

    while not run().is_over:
        if run().phase is Phase.UPGRADE:
            player.wait_dialog("Choose an upgrade")
            player.click(player.all("offer")[choose(run(), None)])
            player.wait_no_dialog()
        else:
            player.click(hand(player)[choose(run(), None)])
            player.wait(lambda: run().phase is not Phase.ENEMY_TURN)


def test_a_won_and_a_lost_run_are_on_the_leaderboard_after_a_restart(start):
    player = start("ladder", seed=5, size=(390, 844))
    player.set_speed("instant")
    play_out(player, good_player)
    player.wait_dialog("Crown claimed!")
    won = player.state["score"]
    player.click("Play again")
    player.wait_no_dialog()

    player.patch(hp=3, hand=["strike", "strike", "strike", "guard"])
    play_out(player, lambda *_: 0)
    player.wait_dialog("Run ended")
    assert player.sees("battle 1")
    assert player.sees("Try again")

    player = start("ladder")
    assert [player.texts(row) for row in player.all("score")] == [
        ["1", f"{won:,} pts", "👑", "Battle 5"],
        ["2", "18 pts", "Battle 1"],
    ]
    assert start().sees(f"{won:,} pts · Crowned")


def test_the_first_screen_says_what_the_brief_says(start):
    assert {
        "Arcane Ladder",
        "Battle 1: Goblin Gambler blocks your climb",
        "New Run",
        "YOU",
        "30/30 HP",
        "20/20 HP",
        "Intent: Attack 5",
        "BATTLE",
        "Pick a card. Defeat enemies to climb the ladder.",
        "Strike ×3",
    } <= set(start("ladder").texts())


@pytest.mark.parametrize("quality", ["low", "high"])
def test_the_table_is_drawn(start, quality):
    player = start("ladder", size=(1280, 720))
    player.set_quality(quality)
    left_rim = QRect(244, 420, 40, 140)
    player.wait(lambda: share_of_pixels(player.picture(), is_gold, left_rim) > 0.08)
    player.one("stage").setVisible(False)
    assert share_of_pixels(player.picture(), is_gold, left_rim) == 0


@pytest.mark.parametrize("size", SIZES)
def test_the_battle_the_hand_and_the_dialogs_fit(start, size):
    player = start("ladder", size=size)
    enemy = {"hp": 34, "attack": 13}
    player.patch(battle=3, enemy=enemy, hand=["fury", "barrier", "venom", "focus"], block=12)
    player.wait_still(*hand(player))
    parts = [player.one("playerSide"), player.one("enemySide"), player.one("enemy"), *hand(player)]
    assert all(map(player.shows_whole, parts))
    assert layout_faults(player) == []
    player.patch(enemy={"hp": 0}, offers=["barrier", "damage", "max_hp"])
    player.wait_dialog("Choose an upgrade")
    assert layout_faults(player, player.dialog) == []
    player.patch(hp=0, offers=[], score=3_000_000_000)
    player.wait_dialog("Run ended")
    assert player.sees("3,000,000,000")
    assert layout_faults(player, player.dialog) == []


def test_a_dimmed_card_takes_the_tap_and_says_why_not(start):
    player = start("ladder")
    player.patch(hand=["fury", "strike"], energy=1)
    before = player.state
    player.touch(hand(player)[0])
    assert player.sees("Not enough energy for that card.")
    assert player.state == before


def test_a_card_clicks_flashes_its_target_and_updates_the_others(start):
    player = start("ladder")
    player.patch(hand=["fury", "strike"])
    flash = player.all("flash", player.one("enemySide"))[0]
    player.touch(hand(player)[0])
    player.wait(flash.opacity)
    player.wait_for("Deal 8 damage.")
    assert [s for s in player.sounds if s != "deal"] == ["click", "power", "hit"]


def test_a_double_click_plays_one_card(start):
    player = start("ladder")
    player.patch(hand=["spark"] * 4)
    player.double_click(hand(player)[1])
    assert player.state["hand"] == ["spark"] * 3


def test_a_double_click_on_an_offer_does_not_fall_through(start):
    player = start("ladder", size=(640, 360))
    player.patch(enemy={"hp": 0}, offers=["barrier", "damage", "max_hp"])
    player.wait_dialog("Choose an upgrade")
    player.double_click(player.all("offer")[1])
    player.wait_no_dialog()
    assert (player.state["upgrades"], len(player.state["hand"])) == (["damage"], 4)


def test_keys_play_cards_but_not_behind_a_dialog_or_by_repeating(start):
    player = start("ladder")
    player.patch(hand=["spark"] * 4)
    player.key("1")
    player.repeat_key("1")
    player.key("Right")
    player.key("Return")
    player.repeat_key("Return")
    assert len(player.state["hand"]) == 2


def test_new_run_cancels_the_pending_attack_and_records_nothing(start):
    player = start("ladder")
    with player.time_held():
        player.patch(hp=1, energy=0)
        player.click("New Run")
        player.click(player.button("New Run", player.one("dialogPanel")))
    player.wait_still(*hand(player))
    player.game.property("run").skip()
    assert (player.state["hp"], player.all("score")) == (30, [])


def test_the_game_opens_on_its_unfinished_run(start):
    player = start("ladder", seed=None)
    player.patch(battle=3, hp=17)
    left = player.state
    player = start("ladder", seed=None)
    assert player.state == left
    player.wait_for("17/30 HP")


def test_leaving_in_mid_attack_cannot_dodge_it(start):
    player = start("ladder")
    player.patch(energy=0)
    player.key("Escape")
    player.click("Arcane Ladder")
    player.wait_for("25/30 HP")


def test_play_again_after_a_daily_is_a_daily_and_its_best_is_kept_offline(start):
    player = start("ladder", size=(360, 640))
    player.set_speed("instant")
    player.game.periodBoard.play(player.game.periodBoard.present())
    score = climb(player)
    player.click("(Play|Try) again")
    assert player.game.periodBoard.played == player.game.periodBoard.present()
    player = start("ladder")
    player.click("Daily Ladder")
    player.wait_for(f"Your best today: {score:,}")


def test_a_run_that_was_left_at_its_upgrade_resumes_with_the_offer(start):
    start("ladder").patch(enemy={"hp": 0}, offers=["barrier", "damage", "max_hp"])
    start("ladder", seed=None).wait_dialog("Choose an upgrade")
