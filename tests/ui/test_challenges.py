"""The higher ladders, the Champion, and Street Clash's matches."""

import pytest

from clashapp.controllers.career.wording import headline
from clashapp.rules.ladder.players import good_player
from tests.careers import replay_files
from tests.controllers.bench import climb, frames
from tests.profiles import games_in
from tests.ui.checks import SIZES, layout_faults
from tests.ui.test_fights import a_fight, hold


def latest_replay(player):
    """Its file, and its line in the list."""
    return replay_files(player)[-1], headline(games_in(player)[0])


def test_a_crown_opens_the_next_ladder_and_the_game_still_opens_on_the_first(start):
    player = start("ladder")
    player.click("Higher ladders")
    player.click("Ladder 1: Bulwark")
    player.wait_for("Claim the crown of the ladder below")
    player.click("Close")
    climb(player, good_player)
    player.click("Climb Ladder 1")
    player.wait_for("Ladder 1 · Battle 1")
    assert player.texts(player.one("twist")) == ["🛡️", "Bulwark !"]
    score = climb(player, good_player)
    assert latest_replay(player)[1] == f"{score:,} pts, crowned, Ladder 1"

    player = start("ladder", size=(360, 640))
    assert (player.state["level"], player.all("twist")) == (0, [])
    player.click("Higher ladders")
    player.click("Ladder 2: Charge")
    player.wait_no_dialog()
    assert player.shows_whole(player.one("playerSide"))
    player.click("New Run")
    assert player.state["level"] == 2


@pytest.mark.parametrize(
    ("state", "line"),
    [
        ({"battle": 1, "energy": 0}, "It gains 11 block. It slips 1 Hex into your deck."),
        ({"battle": 2, "energy": 0}, "It drains 1 energy."),
        ({"battle": 2, "enemy_block": 9}, "Its block takes 6. Its thorns deal 1."),
        ({"battle": 3, "energy": 0, "enemy_turns": 1}, "It charges up."),
        ({"battle": 4, "energy": 0}, "It heals 4."),
        ({"battle": 5, "enemy": {"hp": 1}}, "It rises again with 40 HP!"),
    ],
)
def test_each_twist_is_told_as_it_acts(start, state, line):
    player = start("ladder", size=(360, 640))
    player.patch(level=10, hand=["strike", "strike"], **state)
    if "energy" not in state:
        player.key("1")
    player.wait_for(line)


@pytest.mark.parametrize("size", SIZES)
def test_the_twists_the_list_of_ladders_and_the_match_options_fit(start, size):
    player = start("ladder", size=size)
    player.patch(level=10, battle=4, enemy_block=11, hand=["hex", "fury", "barrier", "guard"])
    player.wait_still(*player.all("handCard"), *player.all("twist"))
    assert len(player.all("twist")) == 5
    assert layout_faults(player) == []
    player.click("Higher ladders")
    player.wait_dialog("Higher ladders")
    assert layout_faults(player, player.dialog) == []
    player = a_fight(start, "street", "Expert", "Best of 3", "Glacier", size=size)
    player.wait_frames()
    assert player.sees("Expert · ")
    assert layout_faults(player) == []


def test_the_champion_can_be_faced_again_and_beaten(start):
    player = start("pocket")
    player.click("Face the Champion")
    assert player.sees("Champion Arena")
    player.patch(winner="enemy")
    player.click("Rematch")
    player.patch(enemy_team=[{"id": "emberwing", "hp": 1}])
    while not player.state["winner"]:
        player.key("1")
        player.game.skip()
    assert start().sees("Beat the Champion")


def test_two_players_fight_a_best_of_three_on_one_keyboard(start):
    player = a_fight(start, "street", "2 players", "Best of 3", "Volt", "Volt")
    assert {"Player 1 · Volt", "Player 2 · Volt", "P1", "P2"} <= set(player.texts())
    for number, (walk, kick) in enumerate([("Left", "K"), ("D", "G"), ("Left", "K")], 1):
        assert player.sees(f"Round {number}")
        hold(player, walk)
        while not player.game.roundWinner:
            player.key(kick)
            frames(player, 10)
        hold(player, walk, down=False)
        while player.game.roundWinner and not player.state["winner"]:
            frames(player, 1)
    assert player.sees("Player 2 Wins!")
    assert [pips.property("lit") for pips in player.all("tally")] == [1, 2]

    path, summary = latest_replay(player)
    assert summary == "Volt lost to Volt 1–2, 0 health left"
    player = start(str(path), size=(390, 844))
    frames(player, 4000)
    assert player.sees("Player 2 Wins!")
    assert not start().sees("Won with")
