from copy import deepcopy

import pytest

from clashapp.rules.boards import LEAGUE
from clashapp.rules.checks import Refused
from clashapp.rules.pocket.league.catalogue import V1, V2
from clashapp.rules.pocket.league.creature import LeagueCreature
from clashapp.rules.pocket.league.habits import HABITS
from clashapp.rules.pocket.league.round import OVERTIME_ROUND
from clashapp.rules.pocket.league.run import LeagueRun, Phase, Step
from tests.rules.pocket.squads import a_battle, wounds_after

STARTERS = ["emberwing", "mosshorn", "duskimp"]


def at_camp():
    run = LeagueRun.start(1, STARTERS, rules=1)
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
    assert wounds_after(mine, theirs, *rounds, catalogue=V1) == wounds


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
    battle = a_battle(*["elderhorn+sunbath+mint_leaf rosequeen+pillow starjelly+pillow"] * 2)
    while not battle.winner:
        if battle.awaits_replacement:
            battle.replace(battle.player.bench()[0])
        moves = [side.moves() for side in (battle.player, battle.enemy)]
        lazy = [m[-1] if switches and isinstance(m[-1], int) else "guard" for m in moves]
        battle.play_round(*("heal" if "heal" in m else d for m, d in zip(moves, lazy, strict=True)))
        assert battle.round * len(V2.stages) < LEAGUE.most_commands / 2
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
        ("tilly", "", "strike"),
        ("barnaby", "", "guard"),
        ("rook", "", "move1"),
        ("saffron", "", "strike"),
        ("kestrel", "heal", "burst"),
        ("morrow", "", 2),
        ("thea", "", "burst"),
        ("castor", "burst", 2),
    ],
)
def test_a_trainer_keeps_to_the_habit_whatever_the_dice(leader, last_move, expected):
    battle = a_battle("emberwing", "mosshorn+jinx duskimp drizzlefin")
    battle.player.last_move, battle.enemy.front.hp, battle.rng = last_move, 40, None
    odds = HABITS[V2.leaders[leader].habit].odds(battle)
    assert 0.85 <= odds[expected] / sum(odds.values()) < 1


def test_juno_switches_in_every_third_round():
    battle, switches = a_battle("emberwing", "mosshorn duskimp"), []
    for battle.round in range(1, 7):
        switches.append(1 in HABITS[V2.leaders["juno"].habit].odds(battle))
    assert switches == [False, False, True] * 2


def test_under_the_first_rules_a_win_gives_a_level_and_some_wounds_carry_over():
    assert [(c.level, c.wounds) for c in at_camp().team] == [(2, 31), (2, 20), (2, 0)]


def test_under_the_first_rules_the_camp_offers_one_choice():
    rested, trained, recruited = at_camp(), at_camp(), at_camp()
    rested.obey([Step.REST])
    trained.obey([Step.TRAIN, 1])
    recruited.obey([Step.RECRUIT, 0, 2])
    assert [c.wounds for c in rested.team] == [0, 0, 0]
    assert (trained.team[1].level, trained.team[1].wounds) == (5, 20)
    assert recruited.team[2] == LeagueCreature.fresh(V1, "puffcap", 2)
    with pytest.raises(Refused):
        trained.obey([Step.REST])
    with pytest.raises(Refused, match="no such choice"):
        at_camp().obey([Step.RECRUIT, 1, 2])


def test_under_the_first_rules_every_road_leads_from_pip_to_the_champion():
    runs = (LeagueRun.start(seed, STARTERS, rules=1) for seed in range(20))
    roads = {tuple(path.leader.id for path in run.road) for run in runs}
    assert len(roads) > 8
    assert {(way[0], len(set(way)), way[-1]) for way in roads} == {("pip", 9, "aurelia")}
