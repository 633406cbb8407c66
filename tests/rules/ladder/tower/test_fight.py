"""The fight's steps, with the cards and the figures of version 1."""

import pytest

from clashapp.rules.ladder.tower.cards import CARDS
from clashapp.rules.ladder.tower.catalogue import V1
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.commands import Command, Verb
from clashapp.rules.ladder.tower.events import RelicFired
from clashapp.rules.ladder.tower.relics import RELICS
from clashapp.rules.ladder.tower.state import LARGEST_HAND, Phase
from tests.rules.ladder.tower.climbs import END_TURN, a_climb, a_fight, play


@pytest.mark.parametrize(
    ("hand", "damage"),
    [
        (["fury", "flurry"], 7 + 3 * 5),
        (["sunder", "strike"], 5 + 9),
        (["guard", "mirror", "bash"], 4 + (6 + 3) * 2),
        (["blight", "brew", "fester"], 6 + (8 + 2) * 2),
        (["spark", "spark", "finale"], 3 + 3 + 4 + 2 * 3),
        (["echo", "meteor"], 2 * 19),
        (["storm", "spark"], 2 + 3 + 2),
        (["reap", "reap"], 7 + 14),
    ],
    ids=lambda value: "-".join(value) if isinstance(value, list) else "",
)
def test_cards_combine(hand, damage):
    climb = a_fight(*hand, enemy_hp=95)
    play(climb, len(hand))
    assert 95 - climb.enemy.hp == damage


@pytest.mark.parametrize("card", V1.upgrades)
def test_every_upgrade_plays_differently(card):
    def outcome(name):
        climb = a_fight(name, block=4)
        play(climb)
        played = climb.energy, len(climb.hand), climb.block
        climb.obey(END_TURN)
        return played, climb.enemy, climb.hp, climb.strength

    assert outcome(V1.upgrades[card]) != outcome(card)
    assert CARDS[V1.upgrades[card]].cost <= CARDS[card].cost


def test_a_turn_may_end_early_and_ends_by_itself_when_nothing_is_affordable():
    early, spent = a_fight("strike"), a_fight("strike", energy=1)
    early.obey(END_TURN)
    play(spent)
    assert (early.enemy_turns, spent.enemy_turns) == (1, 1)


def test_a_free_card_keeps_the_turn_open_at_no_energy():
    play(climb := a_fight("strike", "spark", energy=1))
    assert (climb.energy, climb.enemy_turns) == (0, 0)


def test_a_played_card_cannot_be_drawn_again_in_its_turn():
    play(climb := a_fight("scry", "scry", draw_pile=[]), 2)
    assert climb.hand == ["guard"]


def test_a_full_hand_draws_no_more():
    play(climb := a_fight("scry+", *["strike"] * (LARGEST_HAND - 2)))
    assert (len(climb.hand), len(climb.draw_pile)) == (LARGEST_HAND, 7)


def test_poison_passes_block_and_can_win_before_the_enemy_moves():
    climb = a_fight("blight", enemy_hp=8, enemy_block=30)
    play(climb)
    climb.obey(END_TURN)
    assert (climb.phase, climb.hp) == (Phase.REWARD, 50)


def test_the_intent_is_the_true_attack_and_block_takes_blow_after_blow():
    climb = a_fight("frost", block=7, enemy_turns=1)
    climb.inflict("might", 3)
    play(climb)
    assert (climb.intent.attack, climb.enemy_move.blows) == (6, 3)
    climb.obey(END_TURN)
    assert (climb.hp, climb.block) == (50 - 18 + 7, 0)


def test_the_ladders_twists_hold_here():
    play(ooze := a_fight("strike", enemy="ooze", enemy_hp=1))
    play(imp := a_fight("flurry", enemy="imp", enemy_hp=50))
    assert (ooze.enemy.hp, imp.hp) == (ooze.enemy_type.twists["regrowth"], 50 - 3)


def test_the_ceiling_ends_a_fight_that_no_blow_can():
    climb = a_fight(hp=88, max_hp=88, relics=["phoenix_egg"])
    while not climb.is_over:
        climb.block = 999
        climb.obey(END_TURN)
        assert climb.enemy_turns >= V1.collapse_turn or climb.hp == 88
    assert climb.enemy_turns + 1 == V1.collapse_turn + 5


@pytest.mark.parametrize("relic", RELICS)
def test_every_relic_changes_a_climb(relic):
    def story(relics):
        climb = Climb.start(1, relics, 1)
        climb.rooms, climb.floor, climb.hp = a_climb().rooms, 9, 20
        climb.obey(Command(Verb.ENTER))
        climb.hand, climb.energy = ["fang", "barrier+", "spark", "guard", "guard"], climb.energy + 9
        play(climb, 4)
        built = climb.block
        climb.obey(END_TURN)
        seen = [
            built,
            climb.block,
            len(climb.hand),
            climb.stacks("poison"),
            climb.enemy.hp,
            climb.strength,
        ]
        climb.hp, climb.block = 1, 0
        climb.inflict("poison", -999 if relic == "phoenix_egg" else 999)
        climb.obey(END_TURN)
        return seen, climb.hp, climb.max_hp, climb.deck

    def opening(relics):
        climb = a_climb(relics=relics)
        climb.obey(Command(Verb.ENTER))
        return climb.energy, climb.block, climb.enemy

    assert (story([relic]), opening([relic])) != (story([]), opening([]))


def test_the_phoenix_egg_hatches_once():
    climb = a_fight(hp=1, relics=["phoenix_egg"])
    assert RelicFired("phoenix_egg") in climb.obey(END_TURN)
    assert climb.hp == RELICS["phoenix_egg"].amount
    climb.obey(END_TURN)
    assert climb.phase is Phase.LOST
