"""Learned moves, held items and the traits of the second rules."""

from dataclasses import replace

import pytest

from clashapp.rules.pocket.events import Won
from clashapp.rules.pocket.league.battle import WILD_ROUNDS, LeagueBattle
from clashapp.rules.pocket.league.catalogue import CATALOGUES, V2
from clashapp.rules.pocket.league.events import Parted, Struck
from clashapp.rules.pocket.league.party import Party
from clashapp.rules.rng import Rng
from tests.rules.pocket.squads import a_battle, a_creature, wounds_after


def blows(battle, *rounds):
    events = [event for moves in rounds for event in battle.play_round(*moves)]
    return [(each.side, each.move, each.damage) for each in events if isinstance(each, Struck)]


def test_a_learned_move_hits_as_its_own_type_whoever_uses_it():
    (_, strong), (_, weak) = (
        wounds_after("duskimp+flame_dash", rival, ("move1", "strike"))
        for rival in ("puffcap", "snowaddle")
    )
    assert strong / weak == pytest.approx(150 / 70, abs=0.1)


def test_a_guard_halves_a_learned_move_but_does_not_counter_it():
    open_, guarded = (
        blows(a_battle("duskimp+breaker", "umbracoil"), ("move1", answer))[-1]
        for answer in ("strike", "guard")
    )
    assert guarded == ("player", "move1", (open_[-1] + 1) // 2)


@pytest.mark.parametrize(("item", "rounds"), [("", 3), ("+notebook", 2)])
def test_a_learned_move_recharges_for_its_rounds(item, rounds):
    battle, waited = a_battle(f"mosshorn+breaker{item}", "reefking"), 0
    battle.play_round("move1", "guard")
    while "move1" not in battle.player.moves():
        battle.play_round("guard", "guard")
        waited += 1
    assert waited == rounds


@pytest.mark.parametrize(
    ("mine", "move", "first"),
    [
        ("pearlclaw", "strike", "enemy"),
        ("pearlclaw+flame_dash", "move1", "player"),
        ("pearlclaw+swift_feather", "strike", "player"),
        ("flickerfox+breaker", "move1", "enemy"),
    ],
)
def test_who_attacks_first(mine, move, first):
    assert blows(a_battle(mine, "puffcap"), (move, "strike"))[0][0] == first


def test_a_chilled_creature_loses_its_lead():
    battle = a_battle("pearlclaw+cold_snap", "duskimp")
    sides = [side for side, *_ in blows(battle, ("move1", "strike"), ("strike", "strike"))]
    assert sides == ["enemy", "player", "player", "enemy"]


def test_after_mist_step_the_newcomer_takes_the_hit():
    stepper, newcomer, _ = wounds_after("duskimp+mist_step puffcap", "coalram", ("move1", "strike"))
    assert (stepper, newcomer > 0) == (0, True)


def test_riptide_drags_the_next_rival_into_the_brambles():
    battle = a_battle("mosshorn+brambles+riptide", "reefking snowaddle")
    blows(battle, ("move1", "guard"), ("move2", "guard"))
    assert (battle.enemy.front.id, battle.enemy.front.wounds) == ("snowaddle", 11)


def test_a_lucky_knot_holds_once():
    battle = a_battle("duskimp+lucky_knot", "umbracoil")
    battle.player.front.hp = 5
    battle.play_round("strike", "strike")
    assert battle.player.front.hp == 1
    battle.player.front.hp = 5
    assert battle.play_round("strike", "strike")[-1] == Won("enemy")


def test_a_boost_and_a_shield_end_when_their_creature_leaves():
    battle = a_battle("mosshorn+stoke+bubble_wall puffcap", "reefking")
    blows(battle, ("move1", "guard"), ("move2", "guard"))
    assert (battle.player.front.boost, battle.player.front.shields) == (35, 2)
    battle.play_round(1, "guard")
    assert (battle.player.team[0].boost, battle.player.team[0].shields) == (0, 0)


def test_war_paint_forbids_a_guard():
    assert "guard" not in a_battle("duskimp+war_paint", "puffcap").player.moves()


def course_of(catalogue, seed, text):
    """What a battle of random moves does to everyone's HP."""
    squads = f"{text} pearlclaw+venom_sting", "puffcap+scorch thornhop+riptide drizzlefin+jinx"
    player, enemy = (Party([a_creature(c, 1, catalogue) for c in s.split()]) for s in squads)
    battle, rng = LeagueBattle(player, enemy, Rng(seed), rules=catalogue.version), Rng(seed + 1)
    while not battle.winner:
        if battle.awaits_replacement:
            battle.replace(player.bench()[0])
        battle.play_round(rng.pick(player.moves()), rng.pick(enemy.moves()))
        yield [creature.hp for creature in player.team + enemy.team]


def without_effect(row):
    return replace(row, on={}, quirks=())


EFFECTS = {
    **{
        f"emberwing+{key}+scorch".removesuffix("+scorch" * (key == "scorch")): {
            table: [without_effect(row)]
        }
        for table in ("techniques", "items")
        for key, row in getattr(V2, table).items()
    },
    **{
        f"{key}+scorch": {"kinds": [replace(kind, trait=without_effect(kind.trait))]}
        for key, kind in V2.kinds.items()
        if key != "pearlclaw"
    },
}


@pytest.mark.parametrize("text", EFFECTS)
def test_each_move_item_and_trait_changes_some_battle(text, monkeypatch):
    plain = V2.next_version(**EFFECTS[text])
    monkeypatch.setitem(CATALOGUES, plain.version, plain)
    assert any([*course_of(V2, n, text)] != [*course_of(plain, n, text)] for n in range(60))


def test_a_hard_shell_has_no_weakness():
    crab, penguin = (
        wounds_after(key, "umbracoil", ("strike", "strike"))[0]
        for key in ("pearlclaw", "snowaddle")
    )
    assert penguin / crab == pytest.approx(1.5, abs=0.05)


@pytest.mark.parametrize(("hp", "is_won_over"), [(40, True), (5, False)])
def test_a_wild_creature_is_won_over_by_a_low_hp_and_not_by_a_knock_out(hp, is_won_over):
    battle = a_battle("duskimp", "coalram", is_wild=True)
    battle.enemy.front.hp, battle.enemy.front.spent = hp, ["stubborn"]
    assert battle.play_round("strike", "strike")[-1] == Parted(is_won_over)


def test_a_wild_creature_does_not_wait():
    battle = a_battle("duskimp", "coalram", is_wild=True)
    endings = [battle.play_round("guard", "guard")[-1] for _ in range(WILD_ROUNDS)]
    assert endings.index(Parted(False)) == WILD_ROUNDS - 1
