"""Forks, stops, evolutions and tiers."""

from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clashapp.rules.checks import Refused
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.pocket.league import scoring
from clashapp.rules.pocket.league.catalogue import V2
from clashapp.rules.pocket.league.events import Evolved
from clashapp.rules.pocket.league.gifts import Holdings, Target
from clashapp.rules.pocket.league.offers import Gift, Offer, Reward, Stop
from clashapp.rules.pocket.league.players import PLAYERS, choices, simulate
from clashapp.rules.pocket.league.progress import HallEntry, HallMember, Progress
from clashapp.rules.pocket.league.replay import REPLAYS
from clashapp.rules.pocket.league.run import LeagueRun, Phase, Step
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng
from tests.rules.pocket.squads import a_creature

STARTERS = ["emberwing", "mosshorn", "duskimp"]


def at(stop, seed=1, stage=3, **more):
    run = LeagueRun.start(seed, STARTERS)
    return replace(run, phase=Phase.CAMP, stop=stop, stage=stage, **more)


def win(run):
    run.battle.winner, run.phase = "player", Phase.CLEARED
    return run.move_on()


def test_there_is_as_much_of_everything_as_the_manual_says():
    tables = V2.families, V2.kinds, V2.techniques, V2.items, V2.leaders, V2.dilemmas, V2.tiers
    assert [*map(len, tables)] == [16, 32, 24, 20, 18, 12, 6]
    assert len(V2.causes) == 32 + 16 + 24 + 20 + len(V2.ailments)


@pytest.mark.parametrize("family", V2.families)
def test_a_species_evolves_once_into_a_stronger_form_with_another_trait(family):
    base = V2.kinds[family]
    before, after = (a_creature(family, base.evolves_at + step) for step in (-1, 0))
    assert (before.kind, after.kind.family, after.kind.evolves_to) == (base, family, "")
    assert after.species.hp > before.species.hp * 1.15
    assert after.kind.trait.id != base.trait.id


def test_a_win_that_evolves_a_creature_leaves_it_all_that_it_had():
    run = LeagueRun.start(1, STARTERS)
    run.team[0] = a_creature("emberwing+jinx+drum", 9).renewed(wounds=40, might=10)
    assert win(run) == [Evolved(0, "emberwing", "pyredrake")]
    drake = run.team[0]
    assert (drake.moves, drake.item, drake.might, drake.wounds) == (["jinx"], "drum", 10, 22)


def test_a_trainer_brings_another_squad_in_each_run():
    squads = {
        frozenset(each.id for each in at(Stop.CAMP, seed).party_of(V2.leaders["pip"], 0).team)
        for seed in range(20)
    }
    assert len(squads) > 8


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(0, 2**32 - 1), st.lists(st.integers(0, 1), min_size=9, max_size=9))
def test_each_fork_has_two_trainers_and_two_stops_and_nobody_is_met_twice(seed, way):
    runs = [at(Stop.FORK, seed, stage, way=way) for stage in range(1, 9)]
    assert {len({path.leader for path in run.paths}) for run in runs} == {2}
    assert {len({path.stop for path in run.paths}) for run in runs} == {2}
    assert len({path.leader for path in runs[-1].road}) == 9


def test_a_camp_offers_three_kinds_of_many():
    camps = [[o.gifts[0].kind for o in at(Stop.CAMP, seed).offers] for seed in range(40)]
    assert {len(set(kinds)) for kinds in camps} == {3}
    assert len({kind for kinds in camps for kind in kinds}) >= 9


def test_a_trader_sells_while_the_coins_last():
    run = at(Stop.TRADER, coins=100)
    run.obey(choices(run)[0])
    assert (run.stop, len(run.offers)) == (Stop.TRADER, 3)
    run.coins = 10
    before = deepcopy(run)
    with pytest.raises(Refused):
        run.obey([Step.TAKE, 0, 0, 0])
    assert (run, choices(run)) == (before, [])


def test_training_takes_no_creature_far_ahead_of_its_squad():
    squad, levels = Holdings([*map(a_creature, STARTERS)], 0, 2), []
    for _ in range(3):
        squad = squad.given([Gift(Reward.TRAIN, 3)], Target(0))
        levels.append(squad.team[0].level)
    assert levels == [4, 5, 6]


def test_a_third_move_takes_the_place_of_one_and_no_move_is_learned_twice():
    team = [a_creature("emberwing+jinx+hush"), a_creature("mosshorn+stoke"), a_creature("duskimp")]
    squad, offer = Holdings(team, 0, 2), Offer([Gift(Reward.MOVE, id="stoke")])
    assert squad.targets(offer) == [(0, 0), (0, 1), (2, 0)]
    assert squad.given(offer.gifts, Target(0, 1)).team[0].moves == ["jinx", "stoke"]


def test_a_recruit_can_only_replace_its_own_family_and_takes_over_the_item():
    squad = Holdings([a_creature("mosshorn"), a_creature("pyredrake+drum")], 0, 2)
    offer = Offer([Gift(Reward.RECRUIT, 3, "emberwing")])
    assert squad.targets(offer) == [(1, 0)]
    assert squad.given(offer.gifts, Target(1)).team[1] == a_creature("emberwing+drum", 3)


def test_every_event_can_be_met_and_each_of_its_options_taken_without_a_faint():
    events = {run.dilemma.id: run for run in (at(Stop.EVENT, n, coins=99) for n in range(80))}
    assert events.keys() == V2.dilemmas.keys()
    for run in events.values():
        run.team[0].hp = 1
        for index, offer in enumerate(run.offers):
            (tried := deepcopy(run)).take(index, run.holdings.targets(offer)[0])
            assert tried.stop is Stop.CAMP
            assert from_data(to_data(tried), LeagueRun) == tried


@pytest.mark.parametrize("winner", ["player", "enemy"])
def test_a_wild_battle_neither_earns_a_badge_nor_ends_a_run(winner):
    forks = (at(Stop.FORK, seed) for seed in range(20))
    run = next(run for run in forks if run.paths[1].stop is Stop.WILD)
    run.travel(1)
    wild, run.battle.winner = run.battle.enemy.front.id, winner
    run = replace(run, phase=Phase.BATTLE)
    assert (run.phase, run.badges) == (Phase.CLEARED, 3)
    run.move_on()
    assert (run.stop is Stop.WILD, run.battle.is_wild) == (winner == "player", False)
    assert run.stop is Stop.CAMP or run.offers[0].gifts[0].id == wild


def test_each_tier_adds_one_rule():
    def rules(tier):
        run = at(Stop.CAMP, tier=tier)
        rivals = run.party_of(run.leader)
        items, level = sum(bool(each.item) for each in rivals.team), rivals.front.level
        run.team[0].hp, offers = 1, len(run.offers)
        win(run)
        return items, run.team[0].wounds, rivals.heals, offers, level

    for tier in range(1, len(V2.tiers)):
        changed = [one != other for one, other in zip(rules(tier - 1), rules(tier), strict=True)]
        assert changed == [place == tier - 1 for place in range(5)]


def test_a_tier_scores_more():
    assert [scoring.score(at(Stop.CAMP, tier=tier, survivors=5)) for tier in (0, 2)] == [350, 490]


def test_a_win_opens_the_next_tier_only_and_its_squad_can_start():
    def won(*tiers):
        return Progress(hall=[HallEntry("Ann", [HallMember("reefking", 20)], 99, n) for n in tiers])

    assert [won(*tiers).open_tier for tiers in ([], [0], [0, 3], range(6))] == [0, 1, 1, 5]
    assert won(0).roster == [*won().roster, "pearlclaw"]


def test_a_days_league_has_the_seeds_squad_and_no_other():
    replay = Replay("league", 7, {"day": "2027-01-01"}, rules=2)
    assert len({each.species.type for each in REPLAYS.begin(replay).team}) == 3
    for option in ({"player_team": "duskimp"}, {"tier": "5"}):
        with pytest.raises(ValueError, match="the same for everyone"):
            REPLAYS.begin(replace(replay, options=replay.options | option))


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.integers(0, 2**32 - 1), st.sampled_from(["random", "biggest"]), st.sampled_from([1, 2]))
def test_a_run_that_is_saved_at_every_step_matches_its_twin(seed, player, rules):
    run, rng = LeagueRun.start(seed, STARTERS, rules), Rng(seed)
    run.battle.player.team = [each.renewed(might=150, vigour=150) for each in run.team]
    twin = deepcopy(run)
    while not run.is_over:
        command = PLAYERS[player].command(run, rng)
        assert run.obey(command) == twin.obey(command)
        twin = from_data(to_data(twin), LeagueRun)
        assert twin == run


def test_reading_the_habits_beats_pressing_the_biggest_button():
    good, lazy = ([simulate(name, seed) for seed in range(6)] for name in ("good", "biggest"))
    assert any(outcome.won for outcome in good)
    assert not any(outcome.won for outcome in lazy)
