from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clashapp.replays import MOST_COMMANDS
from clashapp.rules.checks import Refused
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.pocket.league.battle import OVERTIME_ROUND, LeagueBattle
from clashapp.rules.pocket.league.catalogue import V1, road
from clashapp.rules.pocket.league.habits import HABITS
from clashapp.rules.pocket.league.lookahead import AverageRng
from clashapp.rules.pocket.league.party import LeagueCreature, Party
from clashapp.rules.pocket.league.players import PLAYERS, simulate
from clashapp.rules.pocket.league.run import LeagueRun, Phase
from clashapp.rules.pocket.league.trainers import LEADERS
from clashapp.rules.rng import Rng

STARTERS = ["emberwing", "mosshorn", "duskimp"]


def a_battle(mine, theirs):
    """Each squad is its species with spaces between. Every roll is the middle one."""
    player, enemy = (
        Party([LeagueCreature.fresh(V1, key) for key in side.split()]) for side in (mine, theirs)
    )
    return LeagueBattle(player, enemy, AverageRng(0))


def wounds_after(mine, theirs, *rounds):
    battle = a_battle(mine, theirs)
    for moves in rounds:
        battle.play_round(*moves)
    return [creature.wounds for creature in (*battle.player.team, *battle.enemy.team)]


def at_camp():
    run = LeagueRun.start(1, STARTERS)
    run.fight(0)
    run.team[0].hp, run.team[1].hp, run.phase = 0, 40, Phase.CLEARED
    run.move_on()
    return run


@pytest.mark.parametrize(
    ("mine", "theirs", "rounds", "wounds"),
    [
        pytest.param("emberwing", "puffcap", [("strike", "strike")], [13, 27], id="the wheel"),
        pytest.param("emberwing", "duskimp", [("guard", "strike")], [10, 0], id="a guard halves"),
        pytest.param("emberwing", "duskimp", [("guard", "burst")], [17, 18], id="and counters"),
        pytest.param("emberwing", "umbracoil", [("guard", "burst")], [30, 0], id="needle fang"),
        pytest.param("glimmerboo", "puffcap", [("guard", "burst")], [14, 27], id="riposte"),
        pytest.param("duskimp", "cindershell", [("strike", "guard")], [3, 10], id="hot shell"),
        pytest.param("glimmerboo", "puffcap", [("burst", "strike")], [18, 18], id="soft cap"),
        pytest.param("mosshorn", "glimmerboo", [("guard", "strike")], [4, 0], id="regrowth"),
        pytest.param("emberwing", "duskimp", [("signature", "strike")], [19, 21], id="wildfire"),
        pytest.param("emberwing", "duskimp", [("signature", "guard")], [19, 8], id="no burn"),
        pytest.param("glimmerboo", "puffcap", [("signature", "burst")], [0, 19], id="mirage"),
        pytest.param("umbracoil", "puffcap", [("signature", "guard")], [0, 32], id="eclipse"),
        pytest.param(
            "cindershell", "duskimp puffcap", [("signature", "strike")], [19, 27, 10], id="eruption"
        ),
        pytest.param(
            "puffcap",
            "glimmerboo",
            [("signature", "strike"), ("strike", "strike")],
            [24, 34],
            id="sleep spores",
        ),
    ],
)
def test_a_round(mine, theirs, rounds, wounds):
    assert wounds_after(mine, theirs, *rounds) == wounds


def test_burst_recharges_for_two_rounds_also_on_the_bench():
    battle, charged = a_battle("mosshorn puffcap", "drizzlefin"), []
    for move in ("burst", 1, 0):
        battle.play_round(move, "guard")
        charged.append(not battle.player.team[0].recharge)
    assert charged == [False, False, True]


@pytest.mark.parametrize("moves", [["burst"] * 2, ["signature"] * 2, ["guard", *["heal"] * 3], [0]])
def test_a_spent_move_is_refused_and_changes_nothing(moves):
    battle = a_battle("cindershell", "drizzlefin")
    for move in moves[:-1]:
        battle.play_round(move, "strike")
    before = deepcopy(battle)
    with pytest.raises(Refused):
        battle.play_round(moves[-1], "strike")
    assert battle == before


def test_the_player_chooses_who_follows_a_fainted_creature_at_no_cost():
    battle = a_battle("emberwing mosshorn puffcap", "duskimp")
    battle.player.front.hp = 1
    battle.play_round("strike", "strike")
    assert (battle.player.moves(), battle.enemy.front.wounds) == ([1, 2], 0)
    battle.replace(2)
    assert (battle.player.front.id, battle.round) == ("puffcap", 2)


@pytest.mark.parametrize("switches", [False, True])
def test_two_sides_that_never_attack_still_end_well_within_a_replay(switches):
    battle = a_battle(*["mosshorn drizzlefin puffcap"] * 2)
    while not battle.winner:
        if battle.awaits_replacement:
            battle.replace(battle.player.bench()[0])
        moves = [side.moves() for side in (battle.player, battle.enemy)]
        lazy = [m[-1] if switches and isinstance(m[-1], int) else "guard" for m in moves]
        battle.play_round(*("heal" if "heal" in m else d for m, d in zip(moves, lazy, strict=True)))
        assert battle.round * len(LEADERS) < MOST_COMMANDS / 10
    assert battle.round > OVERTIME_ROUND


@pytest.mark.parametrize(
    ("leader", "last_move", "expected"),
    [
        ("pip", "", "burst"),
        ("marina", "", "strike"),
        ("bram", "signature", "burst"),
        ("fern", "", "heal"),
        ("echo", "guard", "guard"),
        ("isolde", "", "guard"),
        ("zahir", "", 2),
        ("vesper", "", "signature"),
        ("aurelia", "", 2),
    ],
)
def test_a_trainer_keeps_to_the_habit_whatever_the_dice(leader, last_move, expected):
    battle = a_battle("emberwing", "mosshorn duskimp drizzlefin")
    battle.player.last_move, battle.enemy.front.hp, battle.rng = last_move, 40, None
    odds = HABITS[LEADERS[leader].habit].odds(battle)
    assert 0.85 <= odds[expected] / sum(odds.values()) < 1


def test_a_win_gives_a_level_and_some_wounds_carry_over():
    assert [(c.level, c.wounds) for c in at_camp().team] == [(2, 31), (2, 20), (2, 0)]


def test_the_camp_offers_one_choice():
    rested, trained, recruited = at_camp(), at_camp(), at_camp()
    rested.rest()
    trained.train(1)
    recruited.recruit(0, 2)
    assert [c.wounds for c in rested.team] == [0, 0, 0]
    assert (trained.team[1].level, trained.team[1].wounds) == (5, 20)
    assert recruited.team[2] == LeagueCreature.fresh(V1, "puffcap", 2)
    with pytest.raises(Refused):
        trained.rest()
    with pytest.raises(Refused, match="already in squad"):
        at_camp().recruit(1, 2)


def test_every_road_starts_with_pip_ends_with_the_champion_and_varies_between():
    roads = {tuple(leader.id for leader in road(V1, seed)) for seed in range(20)}
    assert len(roads) > 8
    assert {(way[0], len(set(way)), way[-1]) for way in roads} == {("pip", 9, "aurelia")}


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.integers(0, 2**32 - 1), st.sampled_from(["random", "biggest"]))
def test_a_run_that_is_saved_at_every_step_matches_its_twin(seed, player):
    run, twin, rng = LeagueRun.start(seed, STARTERS), LeagueRun.start(seed, STARTERS), Rng(seed)
    while not run.is_over:
        command = PLAYERS[player].command(run, rng)
        assert run.obey(command) == twin.obey(command)
        twin = from_data(to_data(twin), LeagueRun)
        assert twin == run


def test_reading_the_habits_beats_pressing_the_biggest_button():
    good, lazy = ([simulate(name, seed) for seed in range(6)] for name in ("good", "biggest"))
    assert any(outcome.won for outcome in good)
    assert not any(outcome.won for outcome in lazy)
