from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clashapp.rules.fight.bot import HUMAN_DELAY
from clashapp.rules.fight.events import Began
from clashapp.rules.fight.inputs import JUMP, LEFT, PUNCH, RIGHT
from clashapp.rules.rng import Rng
from clashapp.rules.shadow.duel import new_duel
from clashapp.rules.shadow.players import Vexa
from clashapp.rules.street.catalogue import V1
from clashapp.rules.street.players import CLASSIC
from tests.rules.fight.duels import apart, hits_after, run

both = pytest.mark.parametrize("start", [new_duel, partial(CLASSIC.start, "volt", "volt")])


def mirrored(bits):
    return bits & ~(LEFT | RIGHT) | LEFT * bool(bits & RIGHT) | RIGHT * bool(bits & LEFT)


@given(st.integers(), st.none() | st.permutations(sorted(V1.fighters)))
def test_swapped_seats_give_the_mirrored_fight_and_nobody_leaves_the_stage(seed, ids):
    duel = CLASSIC.start(*ids[:2], 560) if ids else new_duel()
    twin = CLASSIC.start(*ids[1::-1], 560) if ids else new_duel()
    rng = Rng.seeded(seed)
    for _ in range(60):
        first, second = (rng.below(128) & rng.below(128) | pull for pull in (RIGHT, 0))
        run(duel, 12, first, second)
        run(twin, 12, mirrored(second), mirrored(first))
        assert [(b.health, b.x, b.y) for b in duel.fighters] == [
            (b.health, -b.x, b.y) for b in twin.fighters[::-1]
        ]
        assert all(abs(body.x) <= duel.wall + 1e-9 for body in duel.fighters)


@both
def test_a_press_takes_effect_on_the_next_tick(start):
    assert start().tick((PUNCH, JUMP)) == [Began(0, "punch"), Began(1, "jump")]


@both
@pytest.mark.parametrize(("early", "comes_out"), [(1, True), (6, True), (7, False)])
def test_an_attack_pressed_in_the_last_100_ms_of_recovery_comes_out_at_once(
    start, early, comes_out
):
    duel = start()
    cooldown = duel.fighters[0].character.moves["punch"].cooldown
    duel.tick((PUNCH, 0))
    run(duel, cooldown - early - 1)
    duel.tick((PUNCH, 0))
    assert run(duel, 30) == [(early - 1, Began(0, "punch"))] * comes_out


@both
def test_a_double_knock_out_is_a_draw(start):
    duel = apart(start(), 70)
    for body in duel.fighters:
        body.health = 1
    run(duel, 12, PUNCH, PUNCH)
    assert duel.winner == "draw"


@both
def test_a_hit_pushes_back_and_at_a_wall_the_attacker_takes_it(start):
    free = apart(start(), 70)
    cornered = apart(start(), 70, free.wall - 35)
    for duel in (free, cornered):
        hits_after(duel, PUNCH)
    push = free.fighters[0].character.moves["punch"].push
    assert [body.x for body in free.fighters] == pytest.approx([-35, 35 + push])
    assert [free.wall - body.x for body in cornered.fighters] == pytest.approx([70 + push, 0])


@both
def test_fighters_never_overlap_and_turn_to_face_each_other(start):
    duel = start()
    run(duel, 200, RIGHT, LEFT)
    first, second = duel.fighters
    assert second.x - first.x == pytest.approx(duel.physics.least_gap)
    run(duel, 45, RIGHT | JUMP, LEFT)
    assert first.x > second.x
    assert (first.facing, second.facing) == (-1, 1)


@pytest.mark.parametrize(
    ("start", "mind"),
    [
        (new_duel, Vexa),
        (partial(CLASSIC.start, "volt", "blaze"), CLASSIC.cpus[0]),
    ],
)
def test_a_cpu_sees_nothing_of_the_last_quarter_second(start, mind):
    def choices(jump_at):
        duel, cpu, made = apart(start(), 250), mind(1, Rng(1)), []
        duel.age = 100
        for tick in range(60):
            duel.fighters[0].x = 70 if tick >= jump_at else -125
            made.append(cpu(duel))
            duel.age += 1
        return made

    calm, startled = choices(99), choices(20)
    assert calm[: 20 + HUMAN_DELAY] == startled[: 20 + HUMAN_DELAY]
    assert calm != startled
