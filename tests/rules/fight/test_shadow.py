import pytest

from clashapp.rules.fight.inputs import GUARD, JUMP, LEFT, PUNCH, RIGHT
from clashapp.rules.shadow.duel import PHYSICS, new_duel
from tests.rules.fight.duels import apart, hits_after, run, ticks_while

WIDTH, HEIGHT = 390, 844


def shares(duel):
    return [body.x / duel.width + 0.5 for body in duel.fighters]


@pytest.mark.parametrize("window", [(390, 844), (1280, 720), (3440, 1440)])
def test_starts_and_edges_hold_at_any_shape(window):
    duel = new_duel(PHYSICS.stage_width(*window))
    assert shares(duel) == pytest.approx([0.29, 0.71])
    run(duel, 300, LEFT, RIGHT)
    assert shares(duel) == pytest.approx([0.12, 0.88])


@pytest.mark.parametrize(("gap", "hits"), [(0.09, 1), (0.234, 1), (0.236, 0)])
def test_an_attack_lands_once_up_to_0_235_of_the_width(gap, hits):
    duel = apart(new_duel(), gap * WIDTH)
    assert len(hits_after(duel, PUNCH)) == hits
    assert duel.fighters[1].health == 100 - 12 * hits


def test_an_attacks_timing():
    duel = new_duel()
    ryuun = duel.fighters[0]
    duel.tick((PUNCH, 0))
    assert ticks_while(duel, lambda: not ryuun.is_striking) / 60 == pytest.approx(0.12, abs=0.01)
    assert ticks_while(duel, lambda: ryuun.is_striking) / 60 == pytest.approx(0.08, abs=0.01)
    assert ticks_while(duel, lambda: ryuun.move) / 60 == pytest.approx(0.08, abs=0.01)
    assert ticks_while(duel, lambda: ryuun.cooldowns) / 60 == 0.15


def test_a_guarded_hit_removes_5_and_pushes_less():
    open_duel, guarded = (apart(new_duel(), 70) for _ in range(2))
    hits_after(open_duel, PUNCH)
    ((_, hit),) = hits_after(guarded, PUNCH, GUARD)
    assert (hit.guarded, guarded.fighters[1].health) == (True, 95)
    assert 35 < guarded.fighters[1].x < open_duel.fighters[1].x


def test_a_guard_works_only_on_the_ground():
    duel = apart(new_duel(), 70)
    duel.tick((0, JUMP))
    assert hits_after(duel, PUNCH, GUARD)[0][1].damage == 12


def test_the_top_of_a_jump_clears_an_attack():
    duel = apart(new_duel(), 70)
    duel.tick((0, JUMP))
    run(duel, 11)
    assert hits_after(duel, PUNCH, ticks=10) == []
    assert duel.fighters[1].y / HEIGHT == pytest.approx(0.174, abs=0.002)


def test_friction_stops_a_fighter_and_all_six_states_occur():
    duel, states = new_duel(), []
    for bits, ticks in ((LEFT, 3), (0, 20), (GUARD, 1), (JUMP, 1), (0, 60), (PUNCH, 1)):
        run(duel, ticks, bits)
        states.append(duel.fighters[0].state)
    hits_after(apart(duel, 70), 0, ticks=8)
    assert [*states, duel.fighters[1].state] == [
        "walk",
        "idle",
        "block",
        "jump",
        "idle",
        "attack",
        "hit",
    ]
