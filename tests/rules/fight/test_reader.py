"""The CPU that notices repetition."""

from itertools import cycle, islice

import pytest

from clashapp.rules.fight.inputs import JUMP, KICK, LEFT, PUNCH, RIGHT, SPECIAL
from clashapp.rules.fight.rhythm import Rhythm
from clashapp.rules.rng import Rng
from clashapp.rules.street.players import CLASSIC
from clashapp.rules.street.tournament.players import TOURNAMENT
from clashapp.sim import simulate
from tests.benchmarks.loops import Loop, wins

STEPS = (LEFT | PUNCH, 20), (SPECIAL, 30), (RIGHT, 15)
INPUTS = [bits for bits, ticks in STEPS for _ in range(ticks)]


def after(inputs):
    rhythm = Rhythm(45)
    for bits in inputs:
        rhythm.note(bits)
    return rhythm


def test_a_loop_is_foreseen_in_its_third_turn():
    rhythm = after(islice(cycle(INPUTS), 2 * len(INPUTS)))
    assert [*map(rhythm.predicted, range(len(INPUTS)))] == INPUTS


def test_a_hand_that_is_a_little_off_the_beat_has_a_rhythm_too():
    rng = Rng(1)
    turns = ([*[LEFT] * 20, KICK, *[RIGHT] * (18 + rng.below(3)), SPECIAL] for _ in range(8))
    period = after(bits for turn in turns for bits in turn).period
    assert period
    assert min(period % 41, -period % 41) <= 3


def test_quick_taps_are_not_taken_for_a_held_button():
    taps = [SPECIAL] * 10 + [0] * 4
    assert after(taps * 12).period == len(taps)


def test_varied_play_has_none():
    rng = Rng(1)
    steps = ([rng.below(128)] * (3 + rng.below(12)) for _ in range(60))
    assert not after(bits for step in steps for bits in step).period


@pytest.mark.parametrize("rules", [CLASSIC, TOURNAMENT], ids=["classic", "tournament"])
def test_a_blind_loop_loses_to_the_expert(rules):
    assert sum(wins(rules, 2, Loop("blaze", STEPS), seed) for seed in range(6)) <= 1


@pytest.mark.parametrize("game", ["street", "tournament"])
def test_sitting_in_the_corner_behind_projectiles_loses_to_the_expert(game):
    assert simulate(game, "camper", 6, 1, level=2)["win_rate"] <= 0.2


@pytest.mark.parametrize("rules", [CLASSIC, TOURNAMENT], ids=["classic", "tournament"])
@pytest.mark.parametrize("seed", range(4))
def test_it_does_not_see_a_loop_being_broken_before_its_reaction_time(rules, seed):
    def story(surprise):
        duel, cpu = rules.start("blaze", "volt"), rules.cpus[2](1, Rng(seed))
        for tick, bits in enumerate(islice(cycle([RIGHT] * 6 + [LEFT] * 6), fork + cpu.delay)):
            duel.fighters[0].health = duel.fighters[0].character.health
            own, pressed = duel.fighters[1].clone(), cpu(duel)
            yield own, pressed
            duel.tick((surprise if surprise and tick >= fork else bits, pressed))

    fork = 260 + 17 * seed
    for (own, pressed), (stirred, answer) in zip(story(0), story(JUMP | LEFT), strict=True):
        if own != stirred:  # It feels its own body at once.
            break
        assert pressed == answer
