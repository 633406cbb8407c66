"""The number shown is the number dealt: what the screen says is held against what then happens."""

import re
from copy import deepcopy
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clashapp.controllers.card import views as card_views
from clashapp.controllers.ladder import views as ladder_views
from clashapp.controllers.ladder.tower import fight_views
from clashapp.controllers.ladder.tower import views as tower_views
from clashapp.controllers.pocket.league import battle_views
from clashapp.rules.card import cards as card_cards
from clashapp.rules.card.boons import BOONS
from clashapp.rules.card.perks import GEAR_PERKS
from clashapp.rules.deckplay.events import BlowTaken
from clashapp.rules.ladder import content as ladder
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Phase
from clashapp.rules.ladder.tower.catalogue import CATALOGUES as TOWER
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.commands import Command, Verb
from clashapp.rules.pocket.events import Healed
from clashapp.rules.pocket.league import forecast as league_forecast
from clashapp.rules.pocket.league.battle import LeagueBattle
from clashapp.rules.pocket.league.catalogue import V2 as LEAGUE
from clashapp.rules.pocket.league.events import Struck
from clashapp.rules.pocket.league.party import Party
from clashapp.rules.pocket.league.route import drawn
from clashapp.rules.rng import Rng
from tests.controllers.test_tower import fight
from tests.rules.card.test_patterns import against
from tests.rules.ladder.tower.climbs import group

SEEDS = st.integers(0, 2**32 - 1)
GOBLIN = TOWER.newest.enemies["goblin"]
BLOW = GOBLIN.pattern[1].attack
ENRAGED_BLOW = BLOW + GOBLIN.twists["rage"]
many = settings(max_examples=200)


def some(table, most, least=0, unique=False):
    return st.lists(st.sampled_from(list(table)), min_size=least, max_size=most, unique=unique)


def figure(pattern, text):
    """The product of the numbers in the first match, or 0."""
    found = re.search(pattern, text)
    numbers = [int(each.replace(",", "")) for each in found.groups() if each] if found else [0]
    return numbers[0] * (numbers[1] if len(numbers) > 1 else 1)


@many
@given(
    SEEDS,
    st.sampled_from(TOWER.newest.groups),
    some(TOWER.newest.relics, 6, unique=True),
    some(TOWER.newest.cards, 4, least=4),
    st.tuples(st.integers(1, 100), st.integers(0, 6), st.integers(0, 11)),
)
@pytest.mark.usefixtures("english")
def test_the_tower(seed, enemies, relics, hand, figures):
    hero = Rng(seed).pick([*TOWER.newest.heroes])
    (percent, poison, turns), climb = figures, Climb.start(seed, relics, hero=hero)
    climb.floor, climb.hp, climb.max_hp = 1, 900, 900
    climb.start_fight(enemies)
    climb.aim(place := seed % len(enemies))
    # An enemy that has risen cannot hide a blow by rising again.
    target = climb.enemy
    target.hp, target.risen, target.block = max(1, target.hp * percent // 100), True, poison * 2
    climb.hand, climb.energy, climb.enemy_turns = hand[:], 20, turns
    climb.inflict("poison", poison - climb.stacks("poison"))
    for _ in range(3):
        row, left = tower_views.hand_rows(climb)[0], target.hp + target.block
        block, poison, twists = climb.block, climb.stacks("poison"), climb.enemy_type.twists
        bites = climb.card(row.card_id).base_id == "quicken"
        climb.play_card(0)
        shown = figure(r"Deal ([\d,]+) damage(?: to all)?(?: (\d+) times)?\.", row.description)
        if not target.hp:
            assert shown >= left or bites
            return
        if "curl" not in twists and not bites:
            assert shown == left - target.hp - target.block
            inflicted = figure(r"Inflict (\d+) poison(?: on all)?\.", row.description)
            assert inflicted == climb.stacks("poison") - poison
        if len(enemies) == 1 and "thorns" not in twists:
            assert figure(r"Gain (\d+) block\.", row.description) == climb.block - block
        assert row.description in row.explanation
    shown = sum(plan["attack"] for plan in fight_views.plans(climb))
    blows = [e for e in climb.obey(Command(Verb.END_TURN, 0, place)) if isinstance(e, BlowTaken)]
    assert shown == sum(blow.blocked + blow.damage for blow in blows)


@many
@given(SEEDS, st.integers(0, 10), some(ladder.UPGRADES, 4), st.integers(1, 5))
def test_the_ladder(seed, level, upgrades, battle):
    run, rng = Run.start(seed, level), Rng(seed)
    run.battle, run.upgrades, run.hp, run.max_hp = battle, upgrades, 900, 900
    run.enemy.hp = run.enemy_type.hp
    run.draw_pile += list(ladder.CARDS)
    for _ in range(12):
        if run.phase is Phase.ENEMY_TURN:
            shown = ladder_views.run_view(run, "").enemy_attack
            attacks = [e for e in run.end_turn() if isinstance(e, BlowTaken)]
            assert shown == sum(attack.blocked + attack.damage for attack in attacks)
        elif run.phase is Phase.PLAYER_TURN:
            affordable = [n for n, c in enumerate(run.hand) if ladder.CARDS[c].cost <= run.energy]
            row = ladder_views.hand_rows(run)[index := rng.pick(affordable)]
            run.enemy_risen, left = True, run.enemy.hp + run.enemy_block
            run.play(index)
            shown = figure(r"(?:Deal|hit) (\d+)", row.description)
            assert min(shown, left) == left - run.enemy.hp - run.enemy_block


@many
@given(
    st.integers(1, 30),
    some(card_cards.CARDS, 3, least=3),
    some(BOONS, 4, unique=True),
    st.sampled_from(list(GEAR_PERKS)),
)
def test_card_clash(number, hand, boons, item):
    game = against(number, 1, *hand, energy=20, boons=boons)
    game.hero.gain_item(item)
    run = game.run
    run.enemy.hp, run.enemy.statuses = 10**6, {"burn": 7, "chill": 2, "doom": 3}
    for _ in hand:
        text, hp, block = card_views.hand_rows(game)[0].description, run.enemy.hp, run.block
        game.play(0)
        assert figure(r"Deal ([\d,]+) damage", text) == hp - run.enemy.hp
        assert figure(r"Gain ([\d,]+) block", text) == run.block - block
    shown = card_views.run_view(game, "").enemy_attack
    blows = [e for e in game.end_turn() if isinstance(e, BlowTaken)]
    assert shown == sum(blow.blocked + blow.damage for blow in blows)


@many
@given(SEEDS, some(LEAGUE.kinds, 2, least=2), st.tuples(st.integers(1, 100), st.integers(1, 100)))
def test_the_league(seed, species, percents):
    creatures = [
        drawn(LEAGUE, Rng(seed + n), key, 5, 2, item=True) for n, key in enumerate(species)
    ]
    for creature, percent in zip(creatures, percents, strict=True):
        creature.hp = max(1, creature.hp * percent // 100)
    battle = LeagueBattle(*(Party([creature]) for creature in creatures), Rng(seed), rules=2)
    ranges = league_forecast.damage_ranges(battle)
    hints = {
        (side, row.move): [int(number) for number in re.findall(r"\d+", row.hint)]
        for side in ("player", "enemy")
        for row in battle_views.move_rows(battle, side, ranges)
    }
    for moves in product(*({*side.moves()} - {"guard"} for side in (battle.player, battle.enemy))):
        events = deepcopy(battle).play_round(*moves)
        for event in events:
            match event:
                case Struck(side, move, damage, False) if damage and move != "counter":
                    assert hints[side, move][0] <= damage <= hints[side, move][-1]
                case Healed("player", amount):
                    assert hints["player", "heal"][0] == amount
        if moves == ("strike", "strike"):
            assert league_forecast.first_to_act(battle) in ("", events[0].side)


def intent(bench):
    parts = bench.game.scene.enemies.rows[0].intents
    return [part["label"] or part["key"] for part in parts if part["key"] in ("attack", "falls")]


@pytest.mark.parametrize(
    ("poison", "shown"), [(0, str(BLOW)), (9, str(ENRAGED_BLOW)), (GOBLIN.hp, "falls")]
)
def test_poison_that_wakes_a_rage_or_ends_the_fight_is_in_the_intent(start, poison, shown):
    fight(bench := start("tower"), **group("goblin", hp=GOBLIN.hp // 2 + 3), enemy_turns=1)
    bench.patch(enemy={"poison": poison})
    assert intent(bench) == [shown]


def test_the_card_that_ends_a_turn_changes_the_intent_before_the_blow(start):
    bench = start("tower")
    fight(bench, "strike", **group("goblin", hp=GOBLIN.hp // 2 + 3), enemy_turns=1, energy=1)
    at_wind_up = []
    bench.game.run.happened.connect(
        lambda cue, _: at_wind_up.extend(intent(bench) * (cue == "windUp"))
    )
    bench.game.deck.play(0)
    bench.game.run.skip()
    assert (at_wind_up, bench.state["hp"]) == (
        [str(ENRAGED_BLOW)],
        bench.state["max_hp"] - ENRAGED_BLOW,
    )


@pytest.mark.parametrize(
    ("card", "patch", "face", "tip"),
    [
        (
            "sunder",
            {"echo": 1},
            "Deal 12 damage. Expose it for 4 turns.",
            "The numbers include Echo.",
        ),
        (
            "focus",
            {"relics": ["trident", "clover"]},
            "Deal 6 damage. Gain 2 block.",
            "Trident and Clover",
        ),
        ("parry+", {"strength": 1}, "Deal 9 damage. Gain 11 block.", "By itself: Deal 8 damage."),
    ],
)
def test_a_tower_card_shows_what_echoes_and_relics_add(start, card, patch, face, tip):
    fight(bench := start("tower"), card, **patch)
    row = bench.game.deck.hand.rows[0]
    assert (row.description, tip in row.explanation) == (face, True)
