from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clashapp.rules.checks import Refused
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.pocket.battle import ACTIONS, Battle
from clashapp.rules.pocket.events import Attacked, Fainted, Healed, Switched, Won
from clashapp.rules.pocket.rival import random_team, rival_move
from clashapp.rules.pocket.species import SPECIES
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.rng import Rng


def a_battle(seed=1, player="mosshorn emberwing glimmerboo", enemy="duskimp mosshorn emberwing"):
    return Battle.start(seed, player.split(), enemy.split())


def test_the_four_species():
    assert [
        (s.name, s.type.name, s.hp, s.attack, s.burst, s.speed, s.heal) for s in SPECIES.values()
    ] == [
        ("Emberwing", "Flare", 78, 14, 24, 8, 14),
        ("Mosshorn", "Bloom", 90, 12, 19, 5, 18),
        ("Glimmerboo", "Mist", 74, 13, 21, 9, 16),
        ("Duskimp", "Void", 68, 15, 26, 10, 12),
    ]


@pytest.mark.parametrize(
    ("slow", "fast", "first"),
    [
        (1, "guard", "player"),
        ("guard", "heal", "player"),
        ("heal", "burst", "player"),
        ("strike", "burst", "enemy"),
    ],
)
def test_priority_comes_before_speed(slow, fast, first):
    assert a_battle().play_round(slow, fast)[0].side == first


def test_equal_speeds_are_settled_by_luck():
    rounds = (a_battle(seed, enemy="mosshorn").play_round("strike", "strike") for seed in range(20))
    assert {events[0].side for events in rounds} == {"player", "enemy"}


def damages(move, answer="heal"):
    return [a_battle(seed).play_round(move, answer)[-1].damage for seed in range(3000)]


def test_strike_and_burst_damage_and_bursts_misses():
    bursts = damages("burst")
    assert set(damages("strike")) == set(range(10, 15))
    assert set(bursts) == {0, *range(15, 24)}
    assert bursts.count(0) / len(bursts) == pytest.approx(0.22, abs=0.025)


def test_guard_halves_rounding_up_and_lasts_for_its_round():
    assert damages("strike", "guard") == [(damage + 1) // 2 for damage in damages("strike")]
    battle = a_battle()
    battle.play_round("guard", "heal")
    assert not battle.player.front.guarding
    assert battle.round == 2


def test_heal_stops_at_the_maximum():
    battle = a_battle()
    battle.player.front.hp, battle.enemy.front.hp = 10, 66
    assert battle.play_round("heal", "heal") == [Healed("enemy", 2), Healed("player", 18)]


def test_a_fainted_creature_loses_its_action_and_the_next_living_slot_wraps_round():
    battle = a_battle()
    battle.player.active, battle.player.team[2].hp = 2, 1
    attack, *rest = battle.play_round("strike", "strike")
    assert isinstance(attack, Attacked)
    assert rest == [Fainted("player"), Switched("player", 0, after_faint=True)]


def test_the_last_faint_ends_the_battle():
    battle = a_battle(enemy="duskimp")
    battle.enemy.front.hp = 1
    assert battle.play_round("strike", "guard")[-1] == Won("player")
    with pytest.raises(Refused, match="over"):
        battle.play_round("strike", "strike")


@pytest.mark.parametrize("move", [0, 1, 3, -1, "dance"])
def test_a_bad_move_changes_nothing(move):
    battle = a_battle()
    battle.player.team[1].hp = 0
    before = deepcopy(battle)
    with pytest.raises(Refused):
        battle.play_round(move, "strike")
    assert battle == before


def test_low_hp_is_at_most_35_percent():
    creature = Battle.start(1, ["mosshorn"], ["duskimp"]).player.front
    for hp, is_low in ((31, True), (32, False)):
        creature.hp = hp
        assert creature.is_low == is_low


def test_the_rival_rolls_each_step_afresh_and_switches_to_its_healthiest():
    battle, rng = a_battle(), Rng(1)
    assert {rival_move(battle, rng) for _ in range(200)} == {"strike", "burst"}
    battle.player.front.hp = battle.enemy.front.hp = battle.enemy.team[1].hp = 5
    moves = [rival_move(battle, rng) for _ in range(20_000)]
    expected = {2: 0.25, "heal": 0.21, "guard": 0.1188, "burst": 0.1895, "strike": 0.2317}
    assert {m: moves.count(m) / len(moves) for m in set(moves)} == pytest.approx(expected, abs=0.01)


def test_selection_replaces_the_oldest_never_empties_and_fills_up():
    trainer = Trainer()
    trainer.toggle("duskimp")
    assert trainer.team == ["mosshorn", "glimmerboo", "duskimp"]
    for species in ("mosshorn", "glimmerboo", "duskimp"):
        trainer.toggle(species)
    assert trainer.team == ["duskimp"]
    trainer.fill_team()
    assert trainer.team == ["duskimp", "emberwing", "mosshorn"]


@given(st.integers())
def test_a_reloaded_battle_matches_its_twin(seed):
    rng = Rng.seeded(seed, "test")
    battle = Battle.start(seed, random_team(rng), random_team(rng))
    while not battle.winner:
        twin = from_data(to_data(battle), Battle)
        moves = rng.pick([*ACTIONS[:2], *battle.player.bench()]), rival_move(battle, rng)
        assert battle.play_round(*moves) == twin.play_round(*moves)
        assert twin == battle
