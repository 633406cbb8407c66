from dataclasses import replace

import pytest

from clashapp.rules.ladder.catalogue import V2
from clashapp.rules.ladder.content import ENEMIES
from clashapp.rules.ladder.planner import good_player
from clashapp.rules.ladder.progress import Progress
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Enemy, Phase
from clashapp.rules.ladder.twists import TWISTS

LEVEL_OF = {twist: level for level, twist in enumerate(TWISTS, 1)}


def facing(enemy_id, twist, *hand, enemy_hp=None, **state):
    battle, kind = next((n, kind) for n, kind in enumerate(ENEMIES, 1) if kind.id == enemy_id)
    enemy = Enemy(enemy_hp or kind.hp, kind.attack)
    run = Run.start(1, LEVEL_OF[twist])
    return replace(run, battle=battle, enemy=enemy, hand=list(hand), **state)


def wounds_of_a_turn(run, block=0):
    before, run.energy, run.block = run.hp, 0, block
    run.end_turn()
    return before - run.hp


@pytest.mark.parametrize("level", range(11))
def test_each_ladder_adds_one_twist_to_those_below(level):
    met = {twist for enemy in ENEMIES for twist in V2.twists_of(enemy.id, level)}
    assert met == set(list(LEVEL_OF)[:level])
    assert len(met) == level


def test_bulwark_blocks_on_every_other_turn_and_absorbs_damage():
    run = facing("imp", "guard")
    wounds_of_a_turn(run)
    run.hand = ["strike"] * 3
    run.play(0)
    assert (run.enemy_block, run.enemy.hp) == (5, 26)
    run.play(0)
    assert (run.enemy_block, run.enemy.hp) == (0, 25)
    assert [(wounds_of_a_turn(run), run.enemy_block) for _ in range(2)] == [(7, 0), (7, 11)]


def test_a_charge_rests_and_then_hits_as_hard_as_its_intent_says():
    run = facing("duelist", "charge", max_hp=99, hp=99)
    turns = [(run.intent.attack, wounds_of_a_turn(run)) for _ in range(4)]
    assert turns == [(9, 9), (0, 0), (20, 20), (9, 9)]


def test_a_hex_comes_once_and_goes_when_played_or_when_the_battle_ends():
    run = facing("goblin", "curse")
    for _ in range(2):
        wounds_of_a_turn(run)
    assert run.all_cards().count("hex") == 1
    run.hand, run.enemy.hp, run.enemy_block = ["hex", "hex", "strike"], 1, 0
    hexes = run.all_cards().count("hex")
    run.play(0)
    assert (run.energy, run.all_cards().count("hex")) == (2, hexes - 1)
    run.play(1)
    run.choose_upgrade(0)
    assert "hex" not in run.all_cards()


def test_thorns_meet_block_first_can_kill_and_spare_the_last_blow():
    run = facing("imp", "thorns", *["spark"] * 3, block=1, hp=1)
    run.play(0)
    assert (run.block, run.hp) == (0, 1)
    finisher = replace(run, enemy=Enemy(3, 7), hand=["spark"])
    finisher.play(0)
    run.play(0)
    assert (finisher.phase, run.phase) == (Phase.UPGRADE, Phase.LOST)


@pytest.mark.parametrize(("block", "healed"), [(0, 4), (9, 2), (11, 0)])
def test_a_leech_heals_only_by_what_gets_through(block, healed):
    run = facing("warden", "leech", enemy_hp=10)
    wounds_of_a_turn(run, block)
    assert run.enemy.hp == 10 + healed


def test_rage_starts_at_half_hp():
    assert [wounds_of_a_turn(facing("goblin", "rage", enemy_hp=hp)) for hp in (11, 10)] == [5, 7]


def test_an_ambush_takes_a_card_from_the_first_hand_only():
    run = Run.start(1, LEVEL_OF["ambush"])
    assert len(run.hand) == 3
    wounds_of_a_turn(run)
    assert len(run.hand) == 4


def test_pierce_passes_through_any_block():
    assert wounds_of_a_turn(facing("warden", "pierce"), block=50) == 1


@pytest.mark.parametrize(("block", "energy"), [(6, 2), (7, 3)])
def test_a_siphon_needs_a_wound(block, energy):
    run = facing("imp", "siphon")
    wounds_of_a_turn(run, block)
    assert run.energy == energy


def test_the_hydra_regrows_once():
    run = facing("hydra", "regrowth", "spark", "spark", enemy_hp=1, strength=99)
    run.play(0)
    assert (run.phase, run.enemy.hp) == (Phase.PLAYER_TURN, 40)
    run.play(0)
    assert run.phase is Phase.WON


def test_a_crown_opens_the_next_ladder_even_if_its_score_is_not_kept():
    progress = Progress()
    for _ in range(8):
        progress.record(facing("hydra", "guard", hp=0, score=5000))
    assert progress.crowns == 0
    won = replace(facing("hydra", "guard"), enemy=Enemy(0, 13))
    assert (progress.record(won), progress.crowns) == (None, 2)


def test_the_good_player_is_blind_to_the_draw_pile_and_changes_nothing():
    for seed in range(20):
        run = replace(Run.start(seed, 10), hand=["guard", "strike", "fury", "barrier"])
        other = replace(run, draw_pile=["hex"] * 5, rng=Run.start(seed + 1).rng)
        before = repr(run)
        assert good_player(run, None) == good_player(other, None)
        assert repr(run) == before
