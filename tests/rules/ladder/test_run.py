import json
from collections import Counter
from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clashapp.controllers.ladder.views import card_row
from clashapp.rules.checks import Refused
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.ladder.content import CARDS, ENEMIES, UPGRADES
from clashapp.rules.ladder.players import LEVELS, PLAYERS, take_step
from clashapp.rules.ladder.progress import Progress
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Enemy, Phase
from clashapp.rules.rng import Rng


def a_run(*hand, enemy_hp=20, attack=5, **state):
    return replace(Run.start(1), hand=list(hand), enemy=Enemy(enemy_hp, attack), **state)


def after_victory(upgrade, **state):
    offers = [upgrade, *[other for other in UPGRADES if other != upgrade][:2]]
    run = a_run(enemy_hp=0, offers=offers, **state)
    run.choose_upgrade(0)
    return run


def test_a_run_begins_with_the_starting_figures():
    run = Run.start(5)
    assert (run.hp, run.max_hp, run.energy, run.block, run.strength) == (30, 30, 3, 0, 0)
    assert (run.battle, run.score, len(run.hand)) == (1, 0, 4)
    assert Counter(run.all_cards()) == {"strike": 3, "guard": 2, "spark": 1}


def test_the_five_enemies():
    assert [(enemy.name, enemy.hp, enemy.attack) for enemy in ENEMIES] == [
        ("Goblin Gambler", 20, 5),
        ("Shield Imp", 26, 7),
        ("Crystal Duelist", 34, 9),
        ("Ladder Warden", 46, 11),
        ("Crown Hydra", 62, 13),
    ]


@pytest.mark.parametrize(
    ("card", "text", "cost", "damage", "block"),
    [
        ("strike", "Deal 6 damage.", 1, 6, 0),
        ("guard", "Gain 6 block.", 1, 0, 6),
        ("spark", "Deal 3 damage. Free.", 0, 3, 0),
        ("drain", "Deal 4. Heal 3.", 1, 4, 0),
        ("fury", "+2 attack this battle, then hit 7.", 2, 7, 0),
        ("barrier", "Gain 10 block and +1 max energy next turn.", 2, 0, 10),
        ("venom", "Deal 4. Enemy loses 2 attack.", 1, 4, 0),
        ("focus", "Gain 3 block. Draw a card.", 0, 0, 3),
    ],
)
def test_a_card_does_and_scores_what_it_says(card, text, cost, damage, block):
    run = a_run(card)
    assert card_row(run, card).description == text
    run.play(0)
    assert (3 - run.energy, 20 - run.enemy.hp, run.block) == (cost, damage, block)
    assert (run.score, run.discard_pile) == (damage + block, [card])


def test_an_unaffordable_card_is_refused_and_changes_nothing():
    run = a_run("fury", "strike", energy=1)
    before = deepcopy(run)
    with pytest.raises(Refused, match="too little energy"):
        run.play(0)
    assert run == before


@pytest.mark.parametrize(("hand", "energy"), [(["spark"], 0), ([], 2), (["fury"], 1)])
def test_the_turn_ends_with_no_energy_no_cards_or_nothing_affordable(hand, energy):
    assert a_run(*hand, energy=energy).phase is Phase.ENEMY_TURN


def test_the_turn_cannot_be_ended_early():
    with pytest.raises(Refused):
        a_run("strike").end_turn()


@pytest.mark.parametrize(("block", "hp"), [(0, 25), (3, 28), (9, 30)])
def test_block_absorbs_the_attack_and_is_then_cleared(block, hp):
    run = a_run("strike", "guard", energy=0, block=block)
    run.end_turn()
    assert (run.hp, run.block, run.energy, len(run.hand)) == (hp, 0, 3, 4)


def test_hp_carries_over_but_block_strength_stored_energy_and_weakening_do_not():
    run = after_victory("damage", hp=11, block=5, strength=4, stored_energy=1, attack=1)
    assert (run.hp, run.block, run.strength, run.energy, run.enemy.attack) == (11, 0, 0, 3, 7)


def test_the_discard_pile_is_reshuffled_only_when_a_card_must_be_drawn():
    run = a_run("focus", "focus", draw_pile=["spark"], discard_pile=["guard"])
    run.play(0)
    assert (run.draw_pile, run.discard_pile) == ([], ["guard", "focus"])
    run.play(0)
    assert (len(run.draw_pile), run.discard_pile) == (1, ["focus"])


def test_focus_cannot_draw_itself_and_empty_piles_give_nothing():
    run = a_run("focus", draw_pile=[])
    run.play(0)
    assert (run.hand, run.phase) == ([], Phase.ENEMY_TURN)


def test_bonuses_raise_every_card_that_deals_damage_or_gives_block():
    run = a_run(upgrades=["damage", "damage", "block"], strength=2)
    values = {key: (run.damage_of(card), run.block_of(card)) for key, card in CARDS.items()}
    assert (values["drain"], values["fury"]) == ((10, 0), (13, 0))
    assert (values["focus"], values["guard"]) == ((0, 6), (0, 9))


def test_barriers_stack_and_last_one_turn():
    run = a_run("barrier", "barrier", energy=4)
    run.play(0)
    run.play(0)
    run.end_turn()
    assert run.energy == 5
    run.energy = 0
    run.end_turn()
    assert run.energy == 3


def test_overkill_scores_and_a_victory_adds_its_points():
    run = a_run("strike", enemy_hp=1, battle=3)
    run.play(0)
    assert (run.enemy.hp, run.score) == (0, 6 + 50 + 3 * 25)


def test_healing_stops_at_the_maximum_and_venom_at_one():
    run = a_run("drain", "venom", hp=29, attack=2)
    run.play(0)
    run.play(0)
    assert (run.hp, run.enemy.attack) == (30, 1)


def test_three_distinct_offers_come_from_all_eight_even_those_already_taken():
    seen = set()
    for seed in range(30):
        run = a_run("strike", enemy_hp=1, rng=Rng(seed), upgrades=["fury", "damage"])
        run.play(0)
        assert len(set(run.offers)) == 3
        seen |= set(run.offers)
    assert len(seen) == 8


def test_upgrades_raise_max_hp_or_add_their_card():
    healthier = after_victory("max_hp", hp=10)
    assert (healthier.hp, healthier.max_hp) == (16, 36)
    assert "venom" in after_victory("venom").all_cards()


def test_the_best_eight_scores_are_kept():
    progress = Progress()
    places = [progress.record(a_run(hp=0, score=s)) for s in (5, 1, 9, 3, 7, 2, 8, 4, 6, 0)]
    assert [score.points for score in progress.scores] == [9, 8, 7, 6, 5, 4, 3, 2]
    assert places[-2:] == [3, None]


@given(st.integers(), st.sampled_from(sorted(PLAYERS)), st.sampled_from(LEVELS))
def test_every_run_ends_and_a_reloaded_run_matches_its_twin(seed, player, level):
    run, twin = Run.start(seed, level), Run.start(seed, level)
    rng, twin_rng = Rng.seeded(seed), Rng.seeded(seed)
    for _ in range(2000):
        if run.is_over:
            break
        assert take_step(run, PLAYERS[player], rng) == take_step(twin, PLAYERS[player], twin_rng)
        twin = from_data(json.loads(json.dumps(to_data(twin))), Run)
        assert twin == run
    assert run.is_over
