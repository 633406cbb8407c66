import pytest

from clashapp.rules.fight.events import Began
from clashapp.rules.fight.inputs import JUMP, KICK, LEFT, PUNCH, SPECIAL
from clashapp.rules.street.players import CLASSIC
from tests.rules.fight.duels import apart, hits_after, run, ticks_while

BODY = 56


def a_duel(player="blaze", gap=100, width=1280):
    return apart(CLASSIC.start(player, "glacier", width), gap)


def seconds(ticks):
    return pytest.approx(ticks / 60, abs=0.009)


@pytest.mark.parametrize(
    ("fighter", "speed", "health", "damages", "cooldown"),
    [
        ("blaze", 255, 110, [8, 13, 18], 1.1),
        ("volt", 285, 98, [7, 11, 20], 1.5),
        ("glacier", 235, 120, [7, 12, 16], 1.65),
    ],
)
def test_a_fighters_stats(fighter, speed, health, damages, cooldown):
    duel = CLASSIC.start(fighter, "blaze")
    body = duel.fighters[0]
    assert (body.health, body.x / 1280 + 0.5) == (health, pytest.approx(0.28))
    run(duel, 60, LEFT)
    assert body.x == pytest.approx(-0.22 * 1280 - speed)
    hits = [
        hit for button in (PUNCH, KICK, SPECIAL) for _, hit in hits_after(a_duel(fighter), button)
    ]
    assert [hit.damage for hit in hits] == damages
    duel.tick((SPECIAL, 0))
    assert cooldown == seconds(ticks_while(duel, lambda: body.cooldowns))


@pytest.mark.parametrize(("button", "reach", "cooldown"), [(PUNCH, 72, 0.28), (KICK, 94, 0.45)])
def test_reach_from_the_bodys_edge_and_cooldown(button, reach, cooldown):
    assert hits_after(a_duel(gap=BODY + reach), button)
    assert not hits_after(a_duel(gap=BODY + reach + 1), button)
    starts = [tick for tick, _ in run(a_duel(gap=900), 60, button)]
    assert cooldown == seconds(starts[1])


@pytest.mark.parametrize(("button", "stun"), [(PUNCH, 0.16), (KICK, 0.22), (SPECIAL, 0.28)])
def test_hit_stun_during_which_no_attack_starts(button, stun):
    duel = a_duel()
    target = duel.fighters[1]
    duel.tick((button, 0))
    ticks_while(duel, lambda: not target.stun)
    run(duel, duel.hit_stop)
    assert stun == seconds(next(t for t, e in run(duel, 40, 0, PUNCH) if e == Began(1, "punch")))


def test_no_attack_starts_during_another_but_a_cooldown_blocks_only_its_own_move():
    duel = a_duel(gap=900)
    duel.tick((SPECIAL, 0))
    assert run(duel, 30, PUNCH)[0] == (21, Began(0, "punch"))


@pytest.mark.parametrize(("fighter", "life"), [("blaze", 1.5), ("glacier", 1.7)])
def test_a_projectiles_life(fighter, life):
    duel = a_duel(fighter, gap=2500, width=3000)
    duel.tick((SPECIAL, 0))
    ticks_while(duel, lambda: not duel.projectiles)
    assert life == seconds(ticks_while(duel, lambda: duel.projectiles))


def test_a_projectile_can_be_jumped():
    duel = a_duel(gap=500)
    duel.tick((SPECIAL, 0))
    run(duel, 27)
    duel.tick((0, JUMP))
    assert hits_after(duel, 0) == []


def test_a_freeze_lasts_0_7_s_and_a_second_never_extends_it():
    duel = a_duel("glacier")
    target = duel.fighters[1]
    duel.tick((SPECIAL, 0))
    ticks_while(duel, lambda: not target.frozen)
    assert seconds(ticks_while(duel, lambda: target.frozen) - 1) == 0.7
    duel = a_duel("glacier")
    duel.fighters[1].frozen = 20
    assert hits_after(duel, SPECIAL, ticks=10)
    assert duel.fighters[1].frozen < 20


def test_a_rush_lasts_0_22_s_and_hits_once():
    duel = a_duel("volt", gap=900)
    volt = duel.fighters[0]
    duel.tick((SPECIAL, 0))
    ticks_while(duel, lambda: not volt.is_striking)
    assert seconds(ticks_while(duel, lambda: volt.is_striking)) == 0.22
    assert volt.x > -250
    assert len(hits_after(a_duel("volt", gap=250), SPECIAL)) == 1


def test_there_is_no_jump_in_the_air():
    jumps = [tick for tick, event in run(a_duel(), 40, JUMP) if event.what == "jump"]
    assert jumps == [0]


@pytest.mark.parametrize(("health", "winner"), [(109, "player"), (110, "draw"), (111, "enemy")])
def test_after_60_seconds_points_decide_and_not_percentages(health, winner):
    duel = a_duel()
    duel.fighters[1].health = health
    assert ticks_while(duel, lambda: not duel.winner) == 3600
    assert duel.winner == winner


@pytest.mark.parametrize(
    ("results", "winner"),
    [
        ("player player", "player"),
        ("player enemy enemy", "enemy"),
        ("draw player draw", "player"),
        ("player draw enemy", "draw"),
    ],
)
def test_a_best_of_three_ends_as_soon_as_it_is_decided(results, winner):
    duel = CLASSIC.start("blaze", "volt", rounds=3)
    for result in results.split():
        assert (duel.winner, duel.ticks_left) == (None, 3600)
        assert duel.fighters == CLASSIC.start("blaze", "volt").fighters
        duel.fighters[0].health, duel.fighters[1].health = result == "player", result == "enemy"
        duel.tick((0, 0))
        while duel.intermission:
            assert not any(isinstance(event, Began) for event in duel.tick((KICK, KICK)))
    assert (duel.winner, duel.results) == (winner, results.split())
