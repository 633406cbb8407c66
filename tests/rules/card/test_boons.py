"""Boons, the perks of the best gear, and later starts."""

from copy import deepcopy

import pytest

from clashapp.rules.card import shop
from clashapp.rules.card.boons import BOONS, offer
from clashapp.rules.card.items import ITEMS
from clashapp.rules.card.perks import GEAR_PERKS
from clashapp.rules.card.rarity import LEGENDARY
from clashapp.rules.card.run import Enemy
from clashapp.rules.checks import Refused
from clashapp.rules.documents import to_data
from tests.rules.card.games import a_game


def win(game):
    game.run.enemy = Enemy(1, statuses={"burn": 1})
    return game.end_turn()


def a_script(game):
    """Each step's figures, through a battle that meets every moment."""
    run = game.run
    run.hp, run.energy, run.enemy = 5, 13, Enemy(900, statuses={"burn": 10, "chill": 5, "doom": 4})
    for card in ("aegis_titan", "meteor", "omen", "frost_hex", "shatter"):
        run.hand = [card]
        game.play(0)
        yield to_data(run.enemy), run.hp, run.energy, run.block
    run.enemy.statuses["chill"] = 2
    yield game.end_turn()
    yield to_data(run.enemy), run.hp, run.energy, run.block
    run.enemy = Enemy(13, statuses={"burn": 10})
    while run.round == 1:
        run.block = 99
        game.end_turn()
        yield to_data(run.enemy), run.hp, run.energy, game.hero.gold


@pytest.mark.parametrize("boon", BOONS)
def test_every_boon_changes_a_battle(boon):
    assert list(a_script(a_game(run={"boons": [boon]}))) != list(a_script(a_game()))


@pytest.mark.parametrize(
    "item", [i.id for i in ITEMS.values() if i.rarity >= LEGENDARY or i.slot == "weapon"]
)
def test_each_weapon_and_all_legendary_and_mythic_gear_has_a_rule_beyond_its_stats(
    item, monkeypatch
):
    def played():
        return list(a_script(a_game(items={item: 1}, equipped=[item])))

    with_perk = played()
    for moment in GEAR_PERKS[item].on:
        monkeypatch.setitem(GEAR_PERKS[item].on, moment, lambda *_: None)
    assert played() != with_perk


def test_every_fifth_win_offers_three_and_the_offer_waits_unchanged():
    game = a_game()
    due = []
    for _ in range(10):
        win(game)
        due.append((game.run.boons_due, game.run.offer))
    assert [count for count, _ in due] == [0] * 4 + [1] * 5 + [2]
    assert (len(set(due[4][1])), due[4][1]) == (3, due[9][1])
    rng = deepcopy(game.run.rng)
    with pytest.raises(Refused, match="no such boon"):
        shop.take_boon(game, next(boon for boon in BOONS if boon not in game.run.offer))
    shop.take_boon(game, taken := game.run.offer[0])
    assert (game.run.boons, game.run.boons_due, game.run.rng) == ([taken], 1, rng)
    game.new_run()
    assert (game.run.boons, game.run.offer) == ([], [])


def test_offers_never_run_out_and_a_rule_comes_once():
    taken = []
    for _ in range(60):
        choices = offer(1, taken)
        assert len(choices) == 3
        taken.append(choices[0])
    assert all(taken.count(boon.id) <= 1 for boon in BOONS.values() if boon.on)


def test_beating_a_boss_opens_a_start_after_it_with_a_share_of_the_boons():
    game = a_game(run={"round": 20}, best_round=20)
    with pytest.raises(Refused, match="start not open"):
        game.new_run(21)
    win(game)
    for first, boons in ((21, 3), (11, 2), (1, 0)):
        game.new_run(first)
        assert (game.run.round, game.run.boons_due, game.run.gold_earned) == (first, boons, 0)


def test_a_round_won_in_one_turn_can_be_skipped_with_all_its_boons_and_none_of_its_gold():
    game = a_game(run={"round": 7, "turn": 2})
    win(game)
    assert game.hero.starts() == [1]
    win(game)
    assert game.hero.starts() == [1, 9]
    gold = game.hero.gold
    game.new_run(9)
    assert (game.run.round, game.run.boons_due, game.hero.gold) == (9, 1, gold)
    game = a_game(outgrown=16, best_round=31)
    assert game.hero.starts() == [1, 11, 17, 21, 31]
    assert [game.new_run(first) and game.run.boons_due for first in (17, 31)] == [3, 5]


def test_only_the_last_skill_point_can_be_taken_back_and_never_to_heal_or_to_die():
    game = a_game(skill_points=2)
    for skill in ("battle_training", "vitality"):
        shop.learn_skill(game, skill)
    with pytest.raises(Refused, match="not the last point"):
        shop.unlearn_skill(game, "battle_training")
    game.run.hp = 5
    with pytest.raises(Refused, match="too hurt"):
        shop.unlearn_skill(game, "vitality")
    game.run.hp = 6
    shop.unlearn_skill(game, "vitality")
    assert (game.hero.skill_points, game.run.hp, game.stats().max_hp) == (1, 1, 30)
    with pytest.raises(Refused, match="not the last point"):
        shop.unlearn_skill(game, "battle_training")
