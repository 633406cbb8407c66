"""Each enemy's pattern, and the promise that the intent is exact."""

from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from clashapp.rules.card import enemies, forecast
from clashapp.rules.card.boons import BOONS
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.events import EnemyActs, PhaseChanged
from clashapp.rules.card.perks import GEAR_PERKS
from clashapp.rules.card.run import Enemy
from clashapp.rules.deckplay.events import BlowTaken
from tests.rules.card.games import a_game


def against(number, turn, *hand, hp=None, statuses=(), **run):
    enemy = Enemy(hp or enemies.enemy_hp(number), statuses=dict(statuses))
    run = {"round": number, "turn": turn, "hp": 110} | run
    return a_game(*hand, enemy=enemy, run=run, upgrades={"max_hp": 20})


def blows(events):
    return [(e.blocked, e.damage) for e in events if isinstance(e, BlowTaken)]


def test_no_two_enemies_share_a_pattern_and_each_boss_has_two_phases_and_a_signature():
    assert len({enemy.phases for enemy in enemies.TYPES + enemies.BOSSES}) == 8
    for boss in enemies.BOSSES:
        first, second = boss.phases
        assert [sum(move.is_signature for move in phase) for phase in (first, second)] == [0, 1]


def test_the_goblins_flurry_is_three_blows_and_block_meets_the_first():
    assert blows(against(2, 1, block=3).end_turn()) == [(2, 0), (1, 2), (0, 3)]


def test_the_goblins_riposte_grows_with_each_attack_card_and_no_other():
    game = against(17, 2, "strike", "guard", "strike")
    attacks = [game.intent.attack]
    for _ in range(3):
        game.play(0)
        attacks.append(game.intent.attack)
    assert (attacks, len(blows(game.end_turn()))) == ([16, 23, 23, 30], 3)


def test_the_witchs_shield_stops_cards_but_not_statuses_and_her_hex_pierces():
    game = against(8, 1, "strike", statuses={"burn": 3})
    game.end_turn()
    hp, shield = game.run.enemy.hp, game.run.enemy_block
    game.play(0)
    assert (shield, game.run.enemy_block, game.run.enemy.hp) == (31, 26, hp)
    game.run.block = 99
    assert (blows(game.end_turn()), game.run.enemy.hp, game.run.enemy_block) == (
        [(8, 4)],
        hp - 2,
        0,
    )


def test_a_warhammer_breaks_the_shield_before_it_hits():
    game = against(8, 2, "warhammer", hp=50, enemy_block=99)
    game.play(0)
    assert (game.run.enemy_block, game.run.enemy.hp) == (0, 26)


def test_enough_damage_staggers_the_captains_crush():
    game = against(4, 2, "spark", "spark")
    attacks = [game.intent.attack]
    for _ in range(2):
        game.play(0)
        attacks.append(game.intent.attack)
    assert attacks == [21, 21, 10]


def test_the_banker_curses_and_drains_only_by_what_gets_through_and_takes_nothing_owned():
    for block, energy, healed in ((99, 4, 0), (0, 3, 13)):
        game = against(5, 1, hp=10, block=block)
        hero = deepcopy(game.hero)
        game.end_turn()
        assert game.run.energy == energy
        game.run.block = block
        game.end_turn()
        assert (game.run.enemy.hp, game.hero) == (10 + healed, hero)


def test_a_boss_changes_phase_only_at_the_next_turn_and_then_opens_with_its_signature():
    game = against(10, 1, "strike", hp=enemies.enemy_hp(10) // 2 + 1)
    game.play(0)
    assert game.run.move.id == "flurry"
    assert PhaseChanged() in game.end_turn()
    assert game.run.move.id == "avalanche"


def test_the_lichs_rite_sheds_half_of_each_status():
    game = against(20, 2, statuses={"burn": 20, "chill": 1}, second_phase_from=2)
    game.end_turn()
    assert game.run.enemy.statuses == {"burn": 9}


def test_chill_cannot_hold_off_an_enraged_enemy():
    assert against(1, 9, statuses={"chill": 999}).intent.attack == 4


@given(
    st.integers(1, 30),
    st.integers(1, 10),
    st.lists(st.sampled_from(sorted(CARDS)), min_size=3, max_size=3),
    st.lists(st.sampled_from(sorted(BOONS)), max_size=5),
    st.sampled_from(sorted(GEAR_PERKS)),
    st.booleans(),
)
def test_the_intent_is_exactly_what_comes(number, turn, hand, boons, item, is_late):
    game = against(number, turn, *hand, energy=20, boons=boons, second_phase_from=int(is_late))
    game.hero.gain_item(item)
    game.run.enemy.hp *= 4
    for _ in range(2):
        game.play(0)
    move, coming = game.run.move, forecast.of_attack(game)
    events = game.end_turn()
    if coming is None:
        assert not blows(events)
    else:
        assert EnemyActs(move) in events
        assert sum(map(sum, blows(events))) == coming.attack
        assert sum(damage for _, damage in blows(events)) == coming.damage
