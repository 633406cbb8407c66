from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from clashapp.rules.pocket.battle import Battle, Creature, Squad
from clashapp.rules.pocket.champion import champion_move, champion_team
from clashapp.rules.pocket.rival import random_team
from clashapp.rules.rng import Rng


def choice(mine, theirs):
    squads = (Squad([Creature(*each) for each in team]) for team in (theirs, mine))
    return champion_move(Battle(*squads, Rng(1)), Rng(1))


def test_it_finishes_with_a_sure_strike_and_otherwise_bursts():
    assert choice([("duskimp", 10)], [("emberwing", 9)]) == "strike"
    assert choice([("duskimp", 68)], [("emberwing", 78)]) == "burst"


@settings(max_examples=12)
@given(st.integers())
def test_it_never_sees_the_dice_moves_legally_and_ends_the_battle(seed):
    rng = Rng.seeded(seed)
    battle = Battle.start(seed, random_team(rng), champion_team(rng))
    while not battle.winner:
        before = repr(battle)
        move = champion_move(battle, rng)
        assert move == champion_move(replace(battle, rng=Rng(rng.next())), Rng(0))
        assert repr(battle) == before
        battle.play_round(rng.pick(["burst", "strike"]), move)
        assert battle.round < 60
