import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clashapp.rules.card import enemies
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.events import CardUnlocked
from clashapp.rules.card.game import Game
from clashapp.rules.card.hero import Hero
from clashapp.rules.card.items import ITEMS
from clashapp.rules.card.players import play_round
from clashapp.rules.card.run import Enemy
from clashapp.rules.card.training import SKILLS, UPGRADES
from clashapp.rules.checks import Refused
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.rng import Rng
from tests.rules.card.games import a_game

# What each card changes, from 10 HP, 10 block and 5 of 6 energy, on Burn 10, Chill 5 and Doom 4.
CARD_EFFECTS = {
    "strike": {"enemy": -5, "energy": -1},
    "guard": {"block": 4, "energy": -1},
    "mend": {"hp": 3, "energy": -1},
    "spark": {"enemy": -7, "energy": -1},
    "fireball": {"enemy": -9, "burn": 3, "energy": -2},
    "frost_hex": {"enemy": -3, "chill": 2, "energy": -1},
    "loot": {"gold": 12, "energy": -1},
    "meteor": {"enemy": -22, "burn": 4, "energy": -4},
    "aegis_titan": {"block": 15, "energy": -2},
    "goldstorm": {"enemy": -14, "gold": 25, "energy": -2},
    "phoenix_nova": {"enemy": -18, "hp": 8, "burn": 3, "energy": -3},
    "oracle_surge": {"block": 3, "energy": 1},
    "void_king": {"enemy": -24, "doom": 4, "energy": -5},
    "warhammer": {"enemy": -24, "energy": -3},
    "kindle": {"enemy": -2, "burn": 2, "energy": -1},
    "ember_ward": {"block": 4, "burn": 2, "energy": -1},
    "flashfire": {"enemy": -3 - 7, "energy": -1},
    "wildfire": {"burn": 18, "energy": -3},
    "combust": {"enemy": -30, "burn": -10, "energy": -2},
    "rime_wall": {"block": 2, "chill": 1, "energy": -1},
    "shield_bash": {"enemy": -2 - 6, "energy": -1},
    "ice_lance": {"enemy": -8 - 5, "energy": -2},
    "glacier": {"block": 14, "chill": 4, "energy": -3},
    "shatter": {"enemy": -20, "chill": -5, "energy": -2},
    "absolute_zero": {"enemy": -20, "block": 12, "chill": 6, "energy": -4},
    "omen": {"enemy": -3, "doom": 1, "energy": -2},
    "night_veil": {"block": 9, "doom": 1, "energy": -2},
    "soul_siphon": {"enemy": -3, "hp": 2, "energy": -1},
    "death_knell": {"doom": 5, "energy": -3},
    "reaper": {"enemy": -64, "doom": -4, "energy": -2},
}
# What each bonus changes in `a_measured_battle`.
BONUS_EFFECTS = {
    "battle_training": {"damage": 1},
    "vitality": {"hp": 5},
    "focus_core": {"energy": 1},
    "guard_mastery": {"block": 2, "spared": 1},
    "fortune_path": {"gold": 2, "xp": 1},
    "max_hp": {"hp": 4},
    "energy_core": {"energy": 1},
    "power_rune": {"damage": 1},
    "armor_rune": {"block": 1, "spared": 1},
    "oak_wand": {"damage": 2},
    "ember_blade": {"damage": 2},
    "storm_trident": {"damage": 6},
    "dragonbone_wand": {"damage": 7},
    "starfall_scepter": {"damage": 10},
    "travel_coat": {"hp": 5, "spared": 1},
    "scale_mail": {"hp": 9, "spared": 2, "block": 1},
    "runic_plate": {"hp": 15, "spared": 3, "block": 2},
    "sun_mantle": {"hp": 24, "spared": 5, "block": 3},
    "astral_aegis": {"hp": 36, "spared": 7, "block": 5},
    "lucky_clover": {"gold": 4},
    "merchant_ring": {"gold": 9},
    "mana_prism": {"energy": 1, "gold": 4},
    "shadow_dice": {"energy": 1, "gold": 13},
    "eon_glass": {"energy": 2, "gold": 13},
    "spark_cat": {"damage": 1},
    "guard_turtle": {"hp": 4, "spared": 2},
    "coin_fox": {"gold": 13},
    "mana_owl": {"energy": 1, "xp": 3},
    "void_dragon": {"damage": 4, "hp": 12, "energy": 1},
}


def changes(before, after):
    return {key: after[key] - before[key] for key in before if after[key] != before[key]}


@pytest.mark.parametrize("card", CARDS)
def test_a_cards_effect(card):
    enemy, run = (
        Enemy(100, statuses={"burn": 10, "chill": 5, "doom": 4}),
        {"hp": 10, "block": 10, "energy": 5},
    )
    game = a_game(card, enemy=enemy, run=run, skills={"focus_core": 2})

    def figures():
        run = game.run
        own = {"hp": run.hp, "energy": run.energy, "block": run.block, "gold": game.hero.gold}
        return to_data(run.enemy) | own | {"enemy": run.enemy.hp}

    before = figures()
    game.play(0)
    assert changes(before, figures()) == CARD_EFFECTS[card]
    assert len(game.run.hand) == 3


def a_measured_battle(**hero):
    game = a_game(**hero)
    run = game.run
    figures = {"hp": run.hp, "energy": game.stats().energy}
    run.energy = 0
    game.end_turn()
    figures["spared"] = run.hp - figures["hp"]
    run.hand = ["strike", "guard", "strike"]
    run.block = 0
    game.play(0)
    game.play(0)
    figures |= {"damage": -run.enemy.hp, "block": run.block}
    run.enemy.hp = 1
    game.play(0)
    return figures | {"gold": game.hero.gold, "xp": game.hero.xp}


@pytest.mark.parametrize("bonus", [*SKILLS, *UPGRADES, *ITEMS])
def test_a_skill_upgrade_gear_or_pets_effect(bonus):
    if bonus in ITEMS:
        hero = {"items": {bonus: 1}, "equipped": [bonus]}
    else:
        hero = {"skills" if bonus in SKILLS else "upgrades": {bonus: 1}}
    assert changes(a_measured_battle(), a_measured_battle(**hero)) == BONUS_EFFECTS[bonus]


def test_a_new_player():
    game = Game.start(1)
    assert (game.run.hp, game.run.energy, len(game.run.hand), game.hero.gold) == (30, 4, 3, 50)
    assert (len(game.hero.deck), set(game.hero.deck)) == (8, {"strike", "guard", "mend"})


def test_end_turn_runs_in_order():
    enemy = Enemy(100, statuses={"burn": 3, "chill": 2, "doom": 2})
    game = a_game("mend", "mend", "mend", enemy=enemy, run={"block": 1, "energy": 0})
    game.hero.upgrades["armor_rune"] = 1
    events = [type(event).__name__ for event in game.end_turn()]
    assert events == [
        *("BlockGained", "EnemyHarmed", "EnemyHarmed"),
        *("EnemyActs", "BlowTaken", *["StatusChanged"] * 3, "TurnStarted"),
    ]
    assert enemy == Enemy(100 - 3 - 10, statuses={"burn": 2, "chill": 1, "doom": 1})
    assert (game.run.hp, game.run.block, game.run.energy) == (30 - (7 - 2 - 2), 0, 4)
    assert game.run.hand == ["mend"] * 3


def test_an_enemy_that_burns_to_death_never_attacks_and_a_win_heals_a_fifth():
    game = a_game(enemy=Enemy(2, statuses={"burn": 2}), run={"hp": 1})
    game.end_turn()
    assert (game.run.round, game.run.hp, game.hero.wins) == (2, 7, 1)


def test_oracle_surge_stays_out_until_end_turn():
    game = a_game("oracle_surge", run={"draw_pile": []})
    game.play(0)
    assert game.run.hand == []
    game.end_turn()
    assert game.run.hand == ["oracle_surge"]


def test_each_copy_of_a_gold_card_pays_once_a_battle():
    game = a_game("loot", "loot", run={"draw_pile": []})
    game.play(0)
    game.play(0)
    game.end_turn()
    assert (game.hero.gold, game.run.hand) == (74, [])


def test_the_enemy_enrages_from_turn_eight():
    assert [a_game(run={"turn": turn}).intent.attack for turn in (7, 8, 9)] == [7, 9, 11]


def test_cards_dearer_than_max_energy_are_set_aside_and_the_turn_still_ends():
    game = Game.start(1, Hero(Rng(0), deck=["void_king"] * 6))
    assert (game.run.hand, len(game.run.set_aside)) == ([], 6)
    game.end_turn()
    assert game.run.turn == 2


def test_wins_unlock_each_card_once():
    game, unlocks = a_game(), {}
    for _ in range(8):
        game.run.enemy = Enemy(1, statuses={"burn": 1})
        unlocks |= {e.card: game.hero.wins for e in game.end_turn() if isinstance(e, CardUnlocked)}
    assert unlocks == {"fireball": 2, "frost_hex": 3, "loot": 4, "meteor": 6}
    assert len(game.hero.deck) == 12


def test_five_enemies_cycle_and_grow_and_every_tenth_is_a_boss():
    assert [enemies.enemy_type(number).name for number in range(5, 12)] == [
        *("Dragon Banker", "Training Dummy", "Goblin Duelist", "Crystal Witch", "Iron Captain"),
        *("Hoard Tyrant", "Training Dummy"),
    ]
    assert [enemies.enemy_hp(number) for number in (9, 10, 11)] == [106, 123 * 215 // 100, 142]
    assert [enemies.enemy_damage(number) for number in (9, 10, 11)] == [18, 20 * 125 // 100, 22]
    game = a_game(enemy=Enemy(1, statuses={"burn": 1}), run={"round": 10})
    assert 500 <= game.end_turn()[1].boss_gold <= 1000


def test_death_keeps_everything_but_the_round():
    game = a_game(run={"hp": 1, "round": 4}, gold=999, wins=3)
    game.end_turn()
    with pytest.raises(Refused, match="over"):
        game.end_turn()
    game.new_run()
    assert (game.run.round, game.run.hp, game.hero.gold, game.hero.wins) == (1, 30, 999, 3)
    assert [record.round for record in game.hero.records] == [4]


DECKS = st.lists(st.sampled_from(sorted(CARDS)), min_size=6, max_size=20)


@given(DECKS | st.just(["oracle_surge"] * 12), st.integers())
def test_no_legal_deck_has_an_endless_turn(deck, seed):
    refunds = ["shadow_dice", "starfall_scepter"]
    hero = Hero(Rng(0), deck=deck, items=dict.fromkeys(refunds, 1), equipped=refunds)
    game = Game.start(seed, hero)
    run, rng = game.run, Rng.seeded(seed)
    run.enemy.hp, run.boons = 10**9, ["momentum"]
    for _ in range(6 + 3 * len(deck) + 1):
        playable = [i for i, card in enumerate(run.hand) if CARDS[card].cost <= run.energy]
        if not playable:
            return
        game.play(rng.pick(playable))
    pytest.fail("the turn did not end")


@given(DECKS, st.integers())
def test_a_reloaded_game_matches_its_twin_and_no_card_is_lost(deck, seed):
    game, twin = (Game.start(seed, Hero(Rng(0), deck=list(deck))) for _ in range(2))
    while not game.run.is_over and game.run.round < 6:
        play_round(game, "random", Rng(1))
        play_round(twin, "random", Rng(1))
        twin = from_data(json.loads(json.dumps(to_data(twin))), Game)
        assert twin == game
        assert sorted(game.run.cards_in_play()) == sorted(game.hero.deck)
