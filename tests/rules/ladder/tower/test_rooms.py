"""The map, the trader, the events, the locks and the ascensions of the newest rules."""

import json
from copy import deepcopy
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clashapp.replays import MOST_COMMANDS, BadReplay, verify
from clashapp.rules.boards import WEEKLY
from clashapp.rules.checks import Refused
from clashapp.rules.documents import to_data
from clashapp.rules.ladder.tower import floors, loot, players
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.commands import Command, Refusal, Verb
from clashapp.rules.ladder.tower.floors import RoomKind
from clashapp.rules.ladder.tower.replay import REPLAYS
from clashapp.rules.ladder.tower.rows import Rank
from clashapp.rules.ladder.tower.state import MOST_POTIONS, MOST_WARES, Phase
from clashapp.rules.rng import Rng
from tests.rules.ladder.tower.climbs import a_climb, against, blank_weekly, place_of, play, recorded

NEWEST = CATALOGUES.newest
SEEDS = st.integers(0, 2**32 - 1)
# The ceiling's harm doubles each turn. By then it is more than any hero can have, twice over.
LONGEST_FIGHT = NEWEST.collapse_turn + 8


def enter(kind, **patch):
    place = place_of(climb := a_climb(None), kind)
    floor, door = place["floor"], max(place["way"])
    below = climb.rooms[floor - 2]
    lanes = (floors.lane_of(below, each) for each in range(len(below)))
    stairs = [door in floors.doors_from(lane, climb.rooms[floor - 1]) for lane in lanes]
    place["way"][floor - 2] = stairs.index(True)
    climb = a_climb(None, floor=floor - 1, way=place["way"], **patch)
    climb.obey(Command(Verb.ENTER, door))
    return climb


def refusal_of(climb, command):
    before = deepcopy(climb)
    with pytest.raises(Refused) as refusal:
        climb.obey(command)
    assert climb == before
    return refusal.value.reason


@given(SEEDS)
@settings(max_examples=40)
def test_every_map_has_three_bosses_and_no_encounter_on_two_floors(seed):
    tower = Climb.start(seed).rooms
    bosses = [floor for floor, rooms in enumerate(tower, 1) if rooms[0].kind is RoomKind.BOSS]
    met = [{tuple(room.group) for room in rooms if room.enemy} for rooms in tower]
    assert bosses == [8, 16, 24]
    assert sum(map(len, met)) == len(set().union(*met))
    assert any(room.kind is RoomKind.UNKNOWN for rooms in tower for room in rooms)
    for below, rooms in pairwise(tower):
        lanes = (floors.lane_of(below, door) for door in range(len(below)))
        reached = {door for lane in lanes for door in floors.doors_from(lane, rooms)}
        assert reached == set(range(len(rooms)))


def test_maps_differ_in_shape():
    towers = (Climb.start(seed).rooms for seed in range(20))
    assert len({str([[room.lane for room in rooms] for rooms in each]) for each in towers}) == 20


def test_the_trader_sells_each_ware_once_and_only_for_its_price():
    climb = enter(RoomKind.TRADER, gold=1000)
    ware = climb.wares[0]
    climb.obey(Command(Verb.TAKE, 0))
    assert (climb.deck[-1], climb.gold, climb.phase) == (ware.id, 1000 - ware.price, Phase.TRADER)
    assert refusal_of(climb, Command(Verb.TAKE, 0)) is Refusal.SOLD
    climb.gold = climb.wares[1].price - 1
    assert refusal_of(climb, Command(Verb.TAKE, 1)) is Refusal.TOO_LITTLE_GOLD


def test_a_potion_is_not_sold_to_one_who_has_no_room_for_it():
    climb = enter(RoomKind.TRADER, gold=1000, potions=["owl_tea"] * 3)
    place = [ware.kind for ware in climb.wares].index("potion")
    assert refusal_of(climb, Command(Verb.TAKE, place)) is Refusal.NO_ROOM_FOR_POTION


def test_each_removal_makes_the_next_dearer():
    climb = enter(RoomKind.TRADER, gold=1000)
    climb.obey(Command(Verb.REMOVE, 0))
    assert (climb.gold, len(climb.deck)) == (1000 - loot.REMOVAL_PRICE, 9)
    assert loot.stock(climb, Rng(1))[-1].price == loot.REMOVAL_PRICE + loot.REMOVAL_RISE


@pytest.mark.parametrize("dilemma", NEWEST.dilemmas.values(), ids=lambda row: row.id)
def test_an_event_has_different_outcomes_and_neither_traps_nor_kills(dilemma):
    place = place_of(a_climb(None), RoomKind.UNKNOWN) | {"dilemma": dilemma.id}
    outcomes = set()
    for option in range(len(dilemma.options)):
        rich = a_climb(None, **place, hp=30, gold=200, relics=["anchor"], potions=["owl_tea"])
        rich.obey(Command(Verb.TAKE, option))
        outcomes.add(json.dumps(to_data(rich) | {"rng": 0}))
    assert len(outcomes) == len(dilemma.options) > 1

    pauper = a_climb(None, **place, hp=1, max_hp=1, gold=0, deck=["strike"] * 5)
    assert players.legal_commands(pauper)
    for command in players.legal_commands(pauper):
        (trial := deepcopy(pauper)).obey(command)
        assert trial.hp > 0


def test_a_boss_offers_relics_that_have_a_price_and_they_can_be_left():
    play(climb := against("golem", "strike", hp=1, **place_of(a_climb(None), RoomKind.BOSS)))
    assert [bool(NEWEST.relics[key].price) for key in climb.relic_offers] == [True] * 3
    climb.obey(Command(Verb.LEAVE))
    assert (climb.relics, {climb.card(key).rarity for key in climb.offers}) == ([], {"rare"})


@pytest.mark.parametrize("hero", NEWEST.heroes.values(), ids=lambda hero: hero.id)
def test_a_hero_finds_its_own_cards_and_nothing_that_is_locked(hero):
    def found(locks):
        climb, rng = Climb.start(1, hero=hero.id, locks=locks), Rng(1)
        offers = (loot.reward_cards(climb, rng, Rank.ELITE, 3) for _ in range(150))
        cards = {climb.card(key) for keys in offers for key in keys}
        return cards | {NEWEST.relics[key] for key in loot.relics_for(NEWEST, hero, locks)}

    assert {row.school for row in found([])} == {None, *hero.schools}
    assert {row.lock for row in found([])} == {"", *NEWEST.locks}
    assert {row.lock for row in found(NEWEST.locks)} == {""}


@pytest.mark.parametrize("ascension", range(1, 11))
def test_each_ascension_adds_a_rule(ascension):
    def figures(level):
        climb = Climb.start(1, ascension=level)
        seen = [climb.limits, climb.deck, *map(climb.max_hp_of, ("rat", "mimic", "golem"))]
        climb.start_fight(["bone_king"])
        seen.append(climb.stacks("might"))
        climb.enemy_turns = 12
        climb.start_turn()
        climb.hp = 1
        climb.win_fight(60)
        return [*seen, climb.stacks("might"), climb.hp]

    assert figures(ascension) != figures(ascension - 1)


def test_a_slower_win_never_scores_more_and_an_unhurt_one_does():
    def score(**patch):
        play(climb := against("rat", "strike", hp=1, **patch))
        return climb.score

    by_turn = [score(enemy_turns=turns) for turns in range(NEWEST.collapse_turn)]
    assert by_turn == sorted(by_turn, reverse=True)
    assert score(ascension=1) > by_turn[0] > max(by_turn[-1], score(hp_lost=1))


def test_a_weeks_tower_picks_its_own_hero_and_takes_no_choices():
    weeks = [blank_weekly(f"2027-W{week:02}") for week in range(1, 13)]
    assert {REPLAYS.begin(week).hero for week in weeks} == set(NEWEST.heroes)
    replay = recorded(weeks[0], "random")
    replay.options["hero"] = REPLAYS.begin(replay).hero
    with pytest.raises(BadReplay, match="same for everyone"):
        verify(replay)


@given(SEEDS)
@settings(max_examples=12, deadline=None)
def test_no_turn_or_fight_is_endless_whatever_the_deck_and_the_relics(seed):
    """The player is tougher than any real one, and never ends a turn of its own will."""
    rng = Rng(seed)
    climb = Climb.start(seed, rng.shuffled([*NEWEST.relics])[:30], hero=rng.pick([*NEWEST.heroes]))
    harmless = [key for key, card in NEWEST.cards.items() if not (card.attacks or card.poison)]
    climb.deck = [rng.pick(harmless) for _ in range(40)] + ["scry+", "pact+", "whisper+"] * 20
    climb.hp = climb.max_hp = 600
    climb.obey(Command(Verb.ENTER, 0))
    decide, in_turn = players.Random(rng), 0
    while climb.phase is Phase.FIGHT:
        climb.enemy.hp, climb.block, turn = climb.enemy_max_hp, 999, climb.turns
        climb.obey(command := decide(climb))
        in_turn = (in_turn + (command.verb is Verb.PLAY)) * (turn == climb.turns)
        assert in_turn <= NEWEST.most_cards
        assert climb.enemy_turns < LONGEST_FIGHT


def test_the_longest_legal_run_fits_a_replay_and_the_server():
    # A turn's last card ends it, so it has no more commands than it may have cards.
    fight = LONGEST_FIGHT * NEWEST.most_cards + MOST_POTIONS
    longest = NEWEST.floors * (max(fight, MOST_WARES) + 3)
    replay = blank_weekly("2026-W52")
    replay.commands = [[Verb.PLAY.value, 5, 2]] * longest
    assert longest <= min(MOST_COMMANDS, WEEKLY.most_commands)
    assert len(json.dumps({"name": "😀" * 400, "replay": to_data(replay)})) <= WEEKLY.largest_bytes
