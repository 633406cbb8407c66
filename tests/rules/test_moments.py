"""A moment means the same in all three card games."""

from dataclasses import replace

import pytest

from clashapp.rules.card.run import Enemy
from clashapp.rules.deckplay import moments
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.commands import Command, Verb
from tests.rules.card.games import a_game
from tests.rules.ladder.tower.climbs import a_fight


def card_clash():
    game = a_game("strike", enemy=Enemy(20))
    return game, lambda: game.play(0), game.end_turn, lambda: game.new_run()


def ladder():
    run = replace(Run.start(1), hand=["strike"])
    return run, lambda: run.play(0), run.end_turn, lambda: Run.start(1)


def tower():
    climb = a_fight("strike", enemy="tome", enemy_hp=20, enemy_turns=2)
    return (
        climb,
        lambda: climb.obey(Command(Verb.PLAY)),
        lambda: climb.obey(Command(Verb.END_TURN)),
        lambda: Climb.start(1).obey(Command(Verb.ENTER)),
    )


@pytest.fixture(params=[card_clash, ladder, tower])
def game(request, monkeypatch):
    """The fight's figures, its three steps, and the shared moments that have passed."""
    fight, *steps = request.param()
    passed, trigger = [], type(fight).trigger

    def noting(self, moment):
        if type(moment).__module__ == moments.__name__:
            passed.append(moment)
        return trigger(self, moment)

    monkeypatch.setattr(type(fight), "trigger", noting)
    return fight.sides, *steps, passed


def names(passed):
    return " ".join(type(moment).__name__ for moment in passed)


def test_a_fight_begins_before_its_first_turn(game):
    *_, begin, passed = game
    begin()
    assert names(passed) == "FightBegins TurnBegins"


@pytest.mark.parametrize("block", [0, 2, 50])
def test_a_hit_is_survived_even_if_blocked_and_names_what_passed(game, block):
    sides, play, *_, passed = game
    sides.enemy_block = block
    play()
    assert passed == [moments.EnemySurvivesHit(20 - sides.enemy.hp), moments.CardIsPlayed("strike")]


def test_a_last_hit_is_not_survived(game):
    sides, play, *_, passed = game
    sides.enemy.hp = 1
    play()
    assert names(passed[:2]) == "EnemyFalls FightIsWon"


def test_the_enemys_turn(game):
    sides, play, end_turn, _, passed = game
    play()
    sides.block, hp = 2, sides.hp
    passed.clear()
    end_turn()
    assert names(passed[:3] + passed[5:]) == "TurnEnds EnemyPlans BlowLands TurnBegins"
    assert moments.EnemyHasActed(hp - sides.hp) in passed
    assert moments.BlockFades(blocked=2, left=0) in passed


def test_a_fallen_player_hears_of_no_more_than_that(game):
    sides, play, end_turn, _, passed = game
    play()
    sides.hp = 1
    passed.clear()
    end_turn()
    assert names(passed) == "TurnEnds EnemyPlans PlayerFalls"
