"""A climb under version 1 of the rules, and what holds under every version."""

import json
from copy import deepcopy
from datetime import date
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clashapp.replays import BadReplay, verify
from clashapp.rules.boards import WEEKLY
from clashapp.rules.checks import Refused
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.ladder.tower import scoring
from clashapp.rules.ladder.tower.cards import STARTING_DECK
from clashapp.rules.ladder.tower.catalogue import CATALOGUES, V1
from clashapp.rules.ladder.tower.climb import TRAINING_HP, Climb
from clashapp.rules.ladder.tower.commands import Command, Refusal, Verb
from clashapp.rules.ladder.tower.floors import RoomKind
from clashapp.rules.ladder.tower.players import Good, legal_commands, simulate
from clashapp.rules.ladder.tower.relics import RELICS
from clashapp.rules.ladder.tower.rows import Rank
from clashapp.rules.ladder.tower.state import SMALLEST_DECK, Phase
from clashapp.rules.rng import Rng
from tests.rules.ladder.tower.climbs import a_climb, a_fight, blank_weekly, place_of, play, recorded

SEEDS = st.integers(0, 2**32 - 1)


def win_in(kind, **patch):
    """Gives a climb that has just won in the lowest room of this kind."""
    play(climb := a_fight("strike", enemy_hp=1, **place_of(a_climb(), kind), **patch))
    return climb


@given(SEEDS)
@settings(max_examples=30)
def test_every_map_has_three_bosses_a_choice_elsewhere_and_no_relic_twice(seed):
    tower = Climb.start(seed, rules=1).rooms
    kinds = [[room.kind for room in rooms] for rooms in tower]
    assert [floor for floor, row in enumerate(kinds, 1) if RoomKind.BOSS in row] == [5, 10, 15]
    assert all(
        len(set(map(str, rooms))) == (3 if floor % 5 else 1) for floor, rooms in enumerate(tower, 1)
    )
    relics = [room.relic for rooms in tower for room in rooms if room.kind is RoomKind.ELITE]
    assert len(set(relics) & set(RELICS)) == len(relics) >= 3


def test_a_stair_leads_no_further_than_the_next_lane():
    assert (a_climb().doors, a_climb(floor=1).doors, a_climb(floor=4).doors) == (
        [0, 1, 2],
        [0, 1],
        [0],
    )


def test_an_elite_gives_the_relic_on_its_door_and_then_a_card():
    climb = win_in(RoomKind.ELITE)
    climb.obey(Command(Verb.TAKE, 0))
    offered = climb.offers[2]
    climb.obey(Command(Verb.TAKE, 2))
    assert (climb.relics, climb.deck[-1], climb.phase) == ([climb.room.relic], offered, Phase.MAP)


def test_a_boss_scores_the_hp_left_then_heals_and_offers_relics_that_no_elite_guards():
    climb = win_in(RoomKind.BOSS, hp=10)
    guarded = {room.relic for rooms in climb.rooms[5:] for room in rooms}
    assert (climb.health_points, climb.hp) == (10 * scoring.FIRST.hp, 40)
    assert len(set(climb.relic_offers) - guarded) == 3


def test_a_rest_heals_or_trains():
    sleeper, trainer = (a_climb(floor=4, resting=True, hp=10) for _ in range(2))
    sleeper.obey(Command(Verb.SLEEP))
    trainer.obey(Command(Verb.TRAIN))
    assert [(c.hp, c.max_hp, c.phase) for c in (sleeper, trainer)] == [
        (27, 50, Phase.MAP),
        (16, 56, Phase.MAP),
    ]


@pytest.mark.parametrize(("verb", "left"), [(Verb.UPGRADE, ["fang+"]), (Verb.REMOVE, [])])
def test_the_trader_does_one_favour(verb, left):
    climb = a_climb(floor=2, trading=True, deck=["fang", *STARTING_DECK])
    climb.obey(Command(verb, 0))
    assert climb.deck == [*left, *STARTING_DECK]
    with pytest.raises(Refused) as refusal:
        climb.obey(Command(verb, 1))
    assert refusal.value.reason is Refusal.NOT_NOW


@pytest.mark.parametrize("verb", [Verb.UPGRADE, Verb.REMOVE])
def test_the_trader_leaves_an_upgraded_card_and_a_small_deck_alone(verb):
    with pytest.raises(Refused):
        a_climb(floor=2, trading=True, deck=["fang+"] * SMALLEST_DECK).obey(Command(verb, 0))


def test_a_slower_win_scores_less():
    scores = [
        win_in(RoomKind.FIGHT, enemy_turns=turns).score for turns in range(V1.collapse_turn - 1)
    ]
    assert scores == sorted(set(scores), reverse=True)


def test_one_more_floor_outscores_any_health_and_speed():
    most_rests, scale = 5, scoring.FIRST
    most_hp = a_climb().hp + RELICS["witch_apple"].amount + most_rests * TRAINING_HP
    assert 3 * most_hp * scale.hp + V1.floors * scale.for_speed(Rank.BOSS, 1) < scale.floor


@pytest.mark.parametrize("rules", CATALOGUES)
@given(SEEDS)
@settings(max_examples=5, deadline=None)
def test_a_climb_that_is_saved_and_loaded_at_every_step_matches_its_twin(rules, seed):
    rng, catalogue = Rng(seed), CATALOGUES[rules]
    relics, hero = rng.shuffled([*catalogue.relics])[:8], rng.pick([*catalogue.heroes])
    climb = Climb.start(seed, relics, rules, hero)
    twin = deepcopy(climb)
    while not climb.is_over:
        stray = Command(rng.pick(list(Verb)), rng.below(8) - 1)
        if stray.verb not in {each.verb for each in legal_commands(climb)}:
            with pytest.raises(Refused):
                climb.obey(stray)
        command = rng.pick(legal_commands(climb))
        assert twin.obey(command) == climb.obey(command)
        assert (twin := from_data(json.loads(json.dumps(to_data(twin))), Climb)) == climb


def test_one_seed_gives_the_same_offers_however_the_fight_went():
    assert win_in(RoomKind.FIGHT).offers == win_in(RoomKind.FIGHT, rng={"state": 7}).offers


def test_the_good_player_does_not_see_the_draw_pile_or_change_the_climb():
    climbs = [a_fight("jab", "strike", energy=1, draw_pile=[top]) for top in ("meteor+", "hex")]
    before = deepcopy(climbs)
    assert len({tuple(Good(Rng(0))(climb)) for climb in climbs}) == 1
    assert climbs == before


def test_good_play_outscores_haste_and_caution_and_stalling_takes_longer_for_nothing():
    names = "good", "hasty", "stall", "timid"
    good, hasty, stall, timid = ([simulate(name, s) for s in range(10)] for name in names)
    for other in (hasty, timid):
        assert fmean(o.score for o in good) > fmean(o.score for o in other) + 2000
    assert fmean(o.score / o.extras["mean_floor"] for o in stall) < fmean(
        o.score / o.extras["mean_floor"] for o in good
    )
    assert fmean(o.turns / o.extras["mean_floor"] for o in stall) > fmean(
        o.turns / o.extras["mean_floor"] for o in good
    )


def test_a_week_is_the_iso_week():
    days = date(2027, 1, 3), date(2027, 1, 4)
    assert list(map(WEEKLY.period_of, days)) == ["2026-W53", "2027-W01"]


@pytest.mark.parametrize("week", ["2026-W51", "2026W52", "2026-12-21", "2026-W52-1", ""])
def test_a_weekly_replay_must_name_its_own_week_in_one_spelling(week):
    replay = recorded(blank_weekly("2026-W52"), "random")
    assert verify(replay).winner == "enemy"
    replay.options["week"] = week
    with pytest.raises(BadReplay):
        verify(replay)
