"""The three heroes' mechanics, and fights against groups."""

import pytest

from clashapp.rules.checks import Refused
from clashapp.rules.ladder.tower import forecast
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.commands import Command, Refusal, Verb
from clashapp.rules.ladder.tower.rows import MOST_WISPS, WISP_DAMAGE, Rank, Rarity
from clashapp.rules.ladder.tower.state import Phase
from tests.rules.ladder.tower.climbs import END_TURN, against, play

NEWEST = CATALOGUES.newest


def wounds(climb):
    return [climb.max_hp_of(enemy.id) - enemy.hp for enemy in climb.enemies]


def test_there_is_the_content_of_a_whole_tower():
    tables = NEWEST.upgrades, NEWEST.relics, NEWEST.potions, NEWEST.dilemmas, NEWEST.enemies
    for table, least in zip(tables, (100, 50, 12, 18, 36), strict=True):
        assert len(table) >= least
    assert {key for group in NEWEST.groups for key in group} == set(NEWEST.enemies)
    assert len({enemy.pattern for enemy in NEWEST.enemies.values()}) == len(NEWEST.enemies)


@pytest.mark.parametrize("hero", NEWEST.heroes.values(), ids=lambda hero: hero.id)
def test_each_of_a_heros_three_builds_has_cards_of_every_rarity(hero):
    rewards = [NEWEST.cards[key] for key in NEWEST.rewards]
    rarities = [{card.rarity for card in rewards if card.school is each} for each in hero.schools]
    assert rarities == [set(Rarity)] * 3


def test_each_act_has_two_bosses_and_no_two_share_a_trick():
    bosses = [enemy for enemy in NEWEST.enemies.values() if enemy.rank is Rank.BOSS]
    tricks = [twist for boss in bosses for twist in boss.twists]
    assert [boss.act for boss in sorted(bosses, key=lambda boss: boss.act)] == [0, 0, 1, 1, 2, 2]
    assert len(set(tricks)) == len(tricks) == 6


def test_wrens_seventh_card_plays_twice():
    play(climb := against("golem", "spark", "spark", "spark", cards_in_fight=5), 3)
    assert wounds(climb) == [4 * NEWEST.cards["spark"].damage]


def test_nettles_bomb_bursts_on_every_enemy_a_turn_after_it_is_made():
    play(climb := against("tome wraith", "cracker", hero="nettle"))
    climb.obey(END_TURN)
    assert wounds(climb) == [0, 0]
    climb.obey(END_TURN)
    assert (wounds(climb), climb.bomb) == ([NEWEST.cards["cracker"].bomb] * 2, 0)


def test_tallows_wisps_strike_the_target_each_turn_until_they_are_spent():
    climb, flare = against("tome wraith", hero="tallow", wisps=3), NEWEST.cards["flare"]
    climb.obey(Command(Verb.END_TURN, 0, 1))
    assert wounds(climb) == [0, 3 * WISP_DAMAGE]
    climb.hand = ["flare", "spark"]
    play(climb)
    assert (wounds(climb)[0], climb.wisps) == (flare.damage + 3 * flare.amount, 0)


def test_wisps_have_a_limit():
    play(climb := against("golem", "procession", hero="tallow", wisps=MOST_WISPS - 2))
    assert climb.wisps == MOST_WISPS


def test_a_card_hits_the_enemy_that_it_names_or_else_the_first_that_stands():
    climb = against("quill quill quill", "boulder+", "strike", "sweep")
    for _ in range(3):
        climb.obey(Command(Verb.PLAY, 0, 1))
    strike, sweep = NEWEST.cards["strike"].damage, NEWEST.cards["sweep"].damage
    assert (climb.standing, wounds(climb)[::2]) == ([0, 2], [strike + sweep, sweep])


def test_a_fight_is_won_only_when_the_last_enemy_falls():
    play(climb := against("rat rat", "strike", "strike", hp=1))
    assert climb.phase is Phase.FIGHT
    play(climb)
    assert climb.phase is Phase.REWARD


def test_an_enemy_that_is_not_there_cannot_be_aimed_at():
    climb = against("rat", "strike")
    with pytest.raises(Refused):
        climb.obey(Command(Verb.PLAY, 0, 1))
    assert climb == against("rat", "strike")


def test_the_forecast_follows_the_target():
    climb = against("tome wraith", "strike")
    climb.enemies[1].statuses["exposed"] = 1
    plain = forecast.of_card(climb, "strike").damage
    climb.aim(1)
    assert (plain, forecast.of_card(climb, "strike").damage) == (6, 9)


def test_each_enemys_intent_is_what_it_then_does():
    climb = against("bust quill quill", hp=30)
    turns, before = forecast.of_turn(climb), climb.hp
    climb.obey(END_TURN)
    assert before - climb.hp == sum(sum(turn.blows) for turn in turns.values()) > 0
    assert turns[0].aids_allies


def test_help_that_is_called_moves_only_from_the_next_turn():
    climb = against("broodmother")
    (attack,), before = forecast.of_turn(climb)[0].blows, climb.hp
    climb.obey(END_TURN)
    assert [enemy.id for enemy in climb.enemies] == ["broodmother", "spiderling"]
    assert before - climb.hp == attack


def test_an_enemy_that_bursts_never_takes_the_last_hp():
    (climb := against("keg", "strike", hp=1)).hp = 2
    play(climb)
    assert (climb.hp, climb.phase) == (1, Phase.REWARD)


def test_a_potion_costs_no_energy_and_is_gone():
    climb = against("golem", potions=["owl_tea", "dragon_spit"], strength=5)
    climb.obey(Command(Verb.DRINK, 1))
    assert (climb.potions, climb.energy) == (["owl_tea"], 9)
    assert wounds(climb) == [NEWEST.potions["dragon_spit"].damage]


def test_the_giants_glove_ends_the_turn_with_its_fourth_card():
    play(climb := against("golem", *["spark"] * 5, relics=["giant_glove"]), 4)
    assert climb.enemy_turns == 1
    climb.cards_played = 4
    with pytest.raises(Refused) as refusal:
        play(climb)
    assert refusal.value.reason is Refusal.TOO_MANY_CARDS


@pytest.mark.parametrize("card", NEWEST.upgrades)
def test_every_upgrade_plays_differently(card):
    def story(name):
        hand = name, "hex", "scab"
        figures = {"block": 40, "strength": 2, "wisps": 3, "bomb": 8, "fuse": 1, "wisps_spent": 1}
        climb = against("golem", *hand, hp=300, hp_payments=1, cards_played=1, **figures)
        climb.hp -= 10
        climb.inflict("poison", 4)
        climb.draw_pile += ["hex", "jinx"]
        events = play(climb, len(hand) + 1) + climb.obey(END_TURN)
        climb.hand = ["echo", "jinx", "flare", "guard"]
        climb.energy = 9
        return repr(events + play(climb, 3)).replace(name, ""), climb.energy

    assert story(NEWEST.upgrades[card]) != story(card)
