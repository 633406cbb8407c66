"""What each fighter of the second tournament rules can do that the others cannot."""

import pytest

from clashapp.rules.fight.events import Began, Clashed, Struck
from clashapp.rules.fight.inputs import JUMP, KICK, LEFT, PUNCH, RIGHT, SPECIAL, SPECIAL2, THROW
from clashapp.rules.street.tournament.catalogue import V2
from tests.rules.fight.test_tournament import facing


def play(duel, mine=None, theirs=None, ticks=90, held=(0, 0)):
    """Each side's presses are by tick."""
    presses = mine or {}, theirs or {}
    inputs = (
        tuple(p.get(n, 0) | bits for p, bits in zip(presses, held, strict=True))
        for n in range(ticks)
    )
    return [event for both in inputs for event in duel.tick(both)]


def hits(events):
    return [(e.seat, e.move, e.guarded) for e in events if isinstance(e, Struck)]


@pytest.mark.parametrize("fighter", V2.fighters.values(), ids=V2.fighters)
def test_each_of_seven_has_two_specials_and_a_super_of_its_own(fighter):
    others = {
        m.name for each in V2.fighters.values() if each is not fighter for m in each.moves.values()
    }
    assert others.isdisjoint(fighter.moves[key].name for key in ("special", "special2", "super"))
    assert len(V2.playable) == 7


def test_rising_flame_beats_a_blow_that_began_first_and_is_punished_when_blocked():
    assert hits(play(facing(), {6: SPECIAL2}, {0: KICK})) == [(1, "special2", False)]
    play(duel := facing(), {0: SPECIAL2}, ticks=40, held=(0, RIGHT))
    assert [body.is_free for body in duel.fighters] == [False, True]


def test_flash_step_strikes_from_behind():
    duel = facing(300, "volt")
    assert hits(play(duel, {0: SPECIAL2})) == [(1, "special2", False)]
    assert duel.fighters[0].x > duel.fighters[1].x


def test_ice_mirror_freezes_an_attacker_stops_a_projectile_and_loses_to_a_throw():
    duel = facing(80, "blaze", "glacier")
    assert hits(play(duel, {0: KICK}, {0: SPECIAL2}, 30)) == [(0, "special2", False)]
    assert duel.fighters[0].frozen
    events = play(facing(200), {0: SPECIAL}, {10: SPECIAL2})
    assert (hits(events), any(isinstance(each, Clashed) for each in events)) == ([], True)
    assert hits(play(facing(70), {0: THROW}, {0: SPECIAL2})) == [(1, "throw", False)]


def test_shadow_hook_pulls_its_victim_in():
    play(duel := facing(280, "onyx"), {0: SPECIAL2})
    assert duel.fighters[1].x - duel.fighters[0].x == 110


def test_a_bear_hug_is_neither_blocked_nor_broken_but_is_jumped():
    def hugged(held):
        return hits(play(facing(70, "granite"), {0: SPECIAL}, {14: THROW}, 50, (0, held)))

    assert (hugged(RIGHT), hugged(JUMP)) == ([(1, "special", False)], [])


def test_a_bull_rush_goes_on_through_one_hit_and_not_two():
    once = play(facing(70, "granite", "volt"), {0: SPECIAL2}, {0: PUNCH})
    assert hits(once) == [(0, "punch", False), (1, "special2", False)]
    twice = play(facing(70, "granite", "gale"), {0: SPECIAL2}, {0: PUNCH, 9: SPECIAL2})
    assert [seat for seat, *_ in hits(twice)] == [0, 0]


@pytest.mark.parametrize(("wait", "springs"), [(100, True), (420, False)])
def test_a_seed_waits_for_a_step_until_it_withers(wait, springs):
    duel = facing(400, "thistle")
    assert hits(play(duel, {0: SPECIAL2}, ticks=wait)) == []
    assert hits(play(duel, held=(0, LEFT))) == [(1, "special2", False)] * springs


def test_a_gust_does_not_cross_the_stage():
    assert [len(hits(play(facing(gap, "gale"), {0: SPECIAL}))) for gap in (300, 420)] == [1, 0]


@pytest.mark.parametrize(("fighter", "jumps"), [("gale", 2), ("volt", 1)])
def test_only_gale_jumps_again_and_only_once(fighter, jumps):
    events = play(facing(400, fighter), dict.fromkeys((0, 15, 30), JUMP), ticks=38)
    assert events.count(Began(0, "jump")) == jumps


def test_holding_jump_is_no_second_jump():
    assert play(facing(400, "gale"), ticks=38, held=(JUMP, 0)).count(Began(0, "jump")) == 1
