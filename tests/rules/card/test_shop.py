from collections import Counter
from contextlib import suppress
from copy import deepcopy
from itertools import pairwise
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clashapp.controllers.card.menu import PAGES
from clashapp.controllers.shelves.page import Choices
from clashapp.rules.card import shop
from clashapp.rules.card.cards import CARDS, empowered
from clashapp.rules.card.game import Game
from clashapp.rules.card.items import ITEMS
from clashapp.rules.card.packs import PACKS
from clashapp.rules.card.rarity import EPIC, LEGENDARY, MYTHIC, RARE, Rarity
from clashapp.rules.card.stats import Stats
from clashapp.rules.card.training import TRAININGS, UPGRADES
from clashapp.rules.checks import Refused
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.rng import Rng
from tests.rules.card.games import a_game

# The price, the number of pieces, and the least that the best pieces must be.
CLASSIC_PACKS = {
    "starter_pack": (180, 3, [RARE]),
    "rare_pack": (360, 3, [RARE, RARE]),
    "mythic_pack": (640, 4, [LEGENDARY, EPIC]),
    "gear_pack": (650, 2, []),
    "relic_pack": (1200, 2, []),
    "cosmic_pack": (2000, 2, [LEGENDARY]),
}


@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_100_000_rolls_agree_with_the_shown_odds_and_keep_every_guarantee(pack):
    price, size, best = CLASSIC_PACKS.get(pack.id, (pack.price, 1, []))
    rng = Rng(1)
    rolls = Counter(tuple(pack.roll(rng)) for _ in range(100_000))
    assert pack.price == price
    for roll in rolls:
        assert len(roll) == size
        assert all(got >= least for got, least in zip(sorted(roll)[::-1], best, strict=False))

    entries = (
        entry for shelf in PAGES["shop"].shelves(a_game(), Choices()) for entry in shelf.entries
    )
    odds = next(entry for entry in entries if entry.entry_id == pack.id).more["odds"]
    shown = {line["rarity"]: float(line["text"].split()[-1][:-1]) / 100 for line in odds}
    for rarity in Rarity:
        share = sum(roll.count(rarity) * n for roll, n in rolls.items()) / 100_000 / size
        error = sqrt(share * (1 - share) / 100_000 / size)
        assert share == pytest.approx(shown.get(rarity.word, 0), abs=4 * error + 0.0005)


def test_packs_give_exclusives_but_no_card_that_is_still_locked():
    game = a_game(gold=10**6, unlocked=["loot"])
    for _ in range(200):
        shop.buy_pack(game, "mythic_pack")
    assert set(CARDS) - set(game.hero.deck) == {"fireball", "frost_hex", "meteor"}


def test_spending_gold_gives_xp_and_a_level_gives_a_skill_point():
    game = a_game(gold=180, xp=140)
    shop.buy_pack(game, "starter_pack")
    assert (game.hero.gold, game.hero.level, game.hero.xp, game.hero.skill_points) == (0, 2, 13, 1)


def test_a_merge_takes_stored_copies_first_and_levels_every_copy():
    game = a_game(storage={"strike": 1})
    shop.merge_card(game, "strike")
    assert (game.hero.deck.count("strike"), game.hero.storage["strike"]) == (4, 0)
    shop.merge_card(game, "strike")
    assert game.hero.deck.count("strike") == game.run.cards_in_play().count("strike") == 3
    assert game.hero.card("strike", game.hero.stats()).damage == 7


@pytest.mark.parametrize("command", [shop.merge_card, shop.store_card])
def test_the_deck_never_falls_below_six(command):
    with pytest.raises(Refused, match="deck too small"):
        command(a_game(deck=["strike"] * 6), "strike")


def test_storing_and_adding_a_spent_gold_card_does_not_bring_it_back():
    game = a_game("loot", deck=["strike"] * 6 + ["loot"], run={"draw_pile": ["strike"] * 6})
    game.play(0)
    shop.store_card(game, "loot")
    shop.add_card(game, "loot")
    assert "loot" not in game.run.all_cards()


def test_more_energy_brings_back_a_card_that_was_set_aside():
    game = a_game(deck=["void_king"] * 6, skill_points=1)
    shop.learn_skill(game, "focus_core")
    assert game.run.hand == ["void_king"] * 3


def test_duplicate_gear_is_a_spare_and_two_spares_raise_level_power_and_stats():
    game = a_game(gold=10**6)
    for _ in range(20):
        shop.buy_pack(game, "gear_pack")
    shop.equip(game, "oak_wand")
    hero, spares, power = game.hero, game.hero.spares["oak_wand"], game.hero.power()
    shop.improve(game, "oak_wand")
    assert (hero.spares["oak_wand"], hero.power(), hero.stats().attack) == (
        spares - 2,
        power + 3,
        2,
    )


def test_exclusive_gear_is_not_for_sale():
    exclusives = [item for item in ITEMS.values() if item.exclusive]
    assert [item.name for item in exclusives] == ["Dragonbone Wand", "Astral Aegis", "Shadow Dice"]
    with pytest.raises(Refused, match="only from packs"):
        shop.buy_gear(a_game(gold=10**6), "shadow_dice")


def test_a_duplicate_pet_is_refunded_and_a_pet_stops_at_level_five():
    game = a_game(gold=300, items={item.id: 5 for item in ITEMS.values() if item.is_pet})
    (found,) = shop.buy_pack(game, "small_egg")
    assert game.hero.gold == found.refund > 0
    with pytest.raises(Refused, match="highest level"):
        shop.improve(game, "spark_cat")


def test_swapping_armor_neither_heals_nor_kills():
    game = a_game(items={"runic_plate": 1}, run={"hp": 10})
    shop.equip(game, "runic_plate")
    shop.unequip(game, "runic_plate")
    assert game.run.hp == 10
    shop.equip(game, "runic_plate")
    game.run.hp = 15
    with pytest.raises(Refused, match="too hurt"):
        shop.unequip(game, "runic_plate")


def test_every_rarity_has_something_to_give():
    pools = [
        shop.pool(a_game().hero, holds, r) for holds in ("card", "gear", "pet") for r in Rarity
    ]
    assert all(pools)
    assert shop.pool(a_game().hero, "pet", MYTHIC) == ["void_dragon"]


@given(st.integers())
def test_a_button_is_allowed_exactly_when_its_command_works_and_the_game_stays_valid(seed):
    game, rng = a_game(gold=20_000, skill_points=3), Rng.seeded(seed)
    for _ in range(12):
        subject = rng.pick([*CARDS, *ITEMS, *TRAININGS, *PACKS])
        if subject in PACKS | UPGRADES:
            shelves = PAGES["shop"].shelves(game, Choices())
            (action,) = next(e.actions for s in shelves for e in s.entries if e.entry_id == subject)
        else:
            page = "deck" if subject in CARDS else "gear" if subject in ITEMS else "skills"
            action = rng.pick(PAGES[page].detail(game, subject)["actions"])
        before = deepcopy(game)
        with suppress(Refused):
            shop.COMMANDS[action["command"]](game, subject)
        assert action["allowed"] == (game != before)
        assert action["changes"] if action["allowed"] else action["hint"]
        assert from_data(to_data(game), Game) == game


def test_storing_a_card_in_the_hand_draws_nothing_and_the_card_goes_once_played():
    game = Game.start(1)
    run = game.run
    run.hand, run.draw_pile = ["mend", "strike", "strike"], ["strike"] * 2 + ["guard"] * 3
    shop.store_card(game, "mend")
    assert run.hand == ["mend", "strike", "strike"]
    game.play(0)
    assert sorted(run.cards_in_play()) == sorted(game.hero.deck)


def test_an_unplayed_card_that_was_stored_goes_when_the_turn_ends():
    game = Game.start(1)
    run = game.run
    run.hand, run.draw_pile = ["mend", "strike", "strike"], ["strike"] * 2 + ["guard"] * 3
    shop.store_card(game, "mend")
    game.end_turn()
    assert (len(run.hand), sorted(run.cards_in_play())) == (3, sorted(game.hero.deck))


def test_a_mastery_needs_its_whole_skill_and_goes_beyond_it():
    game = a_game(skills={"vitality": 4}, skill_points=8)
    with pytest.raises(Refused, match="skill not mastered"):
        shop.learn_skill(game, "fortitude")
    for skill in ["vitality"] + ["fortitude"] * 7:
        shop.learn_skill(game, skill)
    assert (game.stats().max_hp, game.hero.skills) == (30 + 25 + 21, {"vitality": 5})


# Cost, damage, block, healing, gold and stacks at level 1, as the first release had them.
RELEASED = {
    "strike": (1, 5, 0, 0, 0, 0),
    "guard": (1, 0, 4, 0, 0, 0),
    "mend": (1, 0, 0, 3, 0, 0),
    "spark": (1, 7, 0, 0, 0, 0),
    "fireball": (2, 9, 0, 0, 0, 3),
    "frost_hex": (1, 3, 0, 0, 0, 2),
    "loot": (1, 0, 0, 0, 12, 0),
    "meteor": (4, 22, 0, 0, 0, 4),
    "aegis_titan": (2, 0, 15, 0, 0, 0),
    "goldstorm": (2, 14, 0, 0, 25, 0),
    "phoenix_nova": (3, 18, 0, 8, 0, 3),
    "oracle_surge": (1, 0, 3, 0, 0, 0),
    "void_king": (5, 24, 0, 0, 0, 4),
}


@given(st.integers(1, 20), st.integers(0, 60))
def test_no_card_is_weaker_than_when_it_was_released(level, bonus):
    for key, (cost, *amounts, stacks) in RELEASED.items():
        card = empowered(key, level, Stats(attack=bonus, block_power=bonus))
        now = card.damage, card.block, card.heal, card.gold
        for was, new, flat in zip(amounts, now, (bonus, bonus, 0, 0), strict=True):
            assert new >= (was and was + (level - 1) * max(1, was // 4) + flat)
        assert (card.cost, sum(card.inflicts.values()) >= stacks) == (cost, True)


@pytest.mark.parametrize("card", CARDS)
def test_every_merge_improves_a_card(card):
    levels = [empowered(card, level, Stats()) for level in range(1, 21)]
    assert all(before != after for before, after in pairwise(levels))


def test_statuses_grow_and_a_dear_card_takes_the_bonus_for_each_energy():
    meteor = empowered("meteor", 5, Stats(attack=10))
    assert (meteor.damage, meteor.inflicts) == (22 + 4 * 5 + 48, {"burn": 4 * 2 * 3 // 2})
