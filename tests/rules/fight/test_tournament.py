import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clashapp import replays
from clashapp.replays import BadReplay
from clashapp.rules.fight.body import FULL_METER, values_of
from clashapp.rules.fight.events import Began, Called, Clashed, Counted, Ended, Struck
from clashapp.rules.fight.inputs import JUMP, KICK, LEFT, PUNCH, RIGHT, SPECIAL, SUPER, THROW
from clashapp.rules.fight.replay import record
from clashapp.rules.netplay.rollback import LONGEST_PREDICTION
from clashapp.rules.rng import Rng
from clashapp.rules.street.players import CLASSIC
from clashapp.rules.street.tournament.catalogue import V2
from clashapp.rules.street.tournament.players import PLAYERS, TOURNAMENT
from clashapp.sim import simulate
from tests.combos import ENDLESS, combos

HOLDS = st.lists(
    st.tuples(st.integers(0, 1023), st.integers(0, 1023), st.integers(1, 25)), max_size=60
)
ANYONE = st.sampled_from(list(V2.fighters))


def facing(gap=80, first="blaze", second="glacier"):
    duel = TOURNAMENT.start(first, second)
    duel.countdown, duel.fighters[0].x, duel.fighters[1].x = 0, -gap // 2, gap // 2
    return duel


def play(duel, ticks, first=None, second=None, held=(0, 0)):
    """`first` and `second` give each seat's presses by their ticks."""
    return [
        event
        for tick in range(ticks)
        for event in duel.tick(
            ((first or {}).get(tick, 0) | held[0], (second or {}).get(tick, 0) | held[1])
        )
    ]


def blows(events):
    return [event for event in events if isinstance(event, Struck)]


def in_the_corner(**fighters):
    duel = facing(**fighters)
    duel.fighters[0].x, duel.fighters[1].x = duel.wall - 70, duel.wall
    return duel


@pytest.mark.parametrize(("button", "damage"), [(PUNCH, 0), (KICK, 0), (SPECIAL, 3)])
def test_holding_back_blocks_and_only_a_special_chips(button, damage):
    duel = in_the_corner()
    (blow,) = blows(play(duel, 40, {0: button}, held=(0, RIGHT)))
    assert (blow.guarded, duel.fighters[1].health) == (True, V2.fighters["glacier"].health - damage)
    assert not blows(play(in_the_corner(), 40, {0: button}, held=(0, LEFT)))[0].guarded


def test_a_throw_beats_a_block_and_misses_a_jump():
    (blow,) = blows(play(in_the_corner(), 40, {0: THROW}, held=(0, RIGHT)))
    assert (blow.move, blow.guarded, blow.damage) == ("throw", False, 24)
    assert not blows(play(in_the_corner(), 40, {0: THROW}, {0: JUMP}))


@pytest.mark.parametrize(("late", "breaks"), [(8, True), (21, True), (24, False)])
def test_a_throw_is_broken_only_in_time(late, breaks):
    events = play(in_the_corner(), 40, {0: THROW}, {late: THROW})
    assert (Began(1, "break") in events, bool(blows(events))) == (breaks, not breaks)


def test_projectiles_cancel_each_other_and_a_super_goes_on():
    events = play(facing(600), 120, {0: SPECIAL}, {0: SPECIAL})
    assert [type(e) for e in events if isinstance(e, Clashed | Struck)] == [Clashed]
    duel = facing(600)
    duel.fighters[0].meter = FULL_METER
    assert [b.seat for b in blows(play(duel, 200, {5: SUPER}, {0: SPECIAL}))] == [1, 1]


def test_the_uppercut_beats_a_flying_kick_that_would_have_hit():
    leap = {0: JUMP | LEFT, 28: KICK}
    assert [(b.seat, b.move) for b in blows(play(facing(260), 60, {}, leap))] == [(0, "air_kick")]
    met = blows(play(facing(260), 60, {22: PUNCH}, leap))
    assert [(blow.seat, blow.move) for blow in met] == [(1, "uppercut")]


def test_a_counter_hit_hurts_more():
    (plain,), (counter,) = (blows(play(facing(), 14, {0: PUNCH}, r)) for r in ({}, {0: KICK}))
    assert (plain.counter, counter.counter, plain.damage, counter.damage) == (False, True, 8, 10)


@pytest.mark.parametrize("fighter", V2.playable)
def test_a_kick_that_lands_cancels_into_a_special_and_one_that_misses_does_not(fighter):
    presses = {0: KICK, 13: SPECIAL}
    combo = blows(play(facing(first=fighter), 70, presses))
    assert [(blow.move, blow.combo) for blow in combo] == [("kick", 1), ("special", 2)]
    assert Began(0, "special") not in play(facing(500, fighter), 70, presses)


@pytest.mark.parametrize("fighter", V2.fighters)
def test_a_super_costs_a_full_meter(fighter):
    duel = facing(first=fighter)
    duel.fighters[0].meter = FULL_METER - 1
    assert not play(duel, 30, {0: SUPER})
    duel.fighters[0].meter = FULL_METER
    hits = blows(play(duel, 140, {0: SUPER}))
    assert (len(hits), duel.fighters[0].meter) == (V2.fighters[fighter].moves["super"].hits, 0)


def test_nobody_moves_before_the_countdown_ends():
    duel = TOURNAMENT.start("blaze", "volt")
    events = play(duel, duel.countdown, {50: KICK}, held=(RIGHT, JUMP))
    assert events == [Counted(3), Counted(2), Counted(1), Counted(0)]
    assert duel.fighters == TOURNAMENT.start("blaze", "volt").fighters
    assert duel.is_live


def test_a_knock_out_is_called_later_than_any_guess_reaches_and_then_goes_slowly():
    duel = facing()
    duel.fighters[1].health = 1
    assert blows(play(duel, 6, {0: PUNCH}))
    assert not play(duel, LONGEST_PREDICTION + 1)
    assert Called(knockout=True) in play(duel, 4)
    heights = [(duel.tick((0, 0)), duel.fighters[1].y)[1] for _ in range(30)]
    assert len(set(heights)) == 11
    assert Ended("player") in play(duel, 60)


def mirrored(bits):
    return bits & ~(LEFT | RIGHT) | LEFT * bool(bits & RIGHT) | RIGHT * bool(bits & LEFT)


@settings(max_examples=40)
@given(ANYONE, ANYONE, HOLDS)
def test_any_play_is_fair_to_both_seats_and_counts_in_whole_numbers(first, second, holds):
    duel, mirror = facing(120, first, second), facing(120, second, first)
    for body in (*duel.fighters, *mirror.fighters):
        body.meter = FULL_METER
    for mine, theirs, ticks in holds:
        play(duel, ticks, held=(mine, theirs))
        play(mirror, ticks, held=(mirrored(theirs), mirrored(mine)))
        places = [(body.x, body.y, body.health, body.meter) for body in duel.fighters]
        assert places == [(-b.x, b.y, b.health, b.meter) for b in reversed(mirror.fighters)]
        rows = [*map(values_of, duel.fighters), *map(values_of, duel.projectiles)]
        assert not any(isinstance(value, float) for row in rows for value in row)
        assert all(abs(body.x) <= duel.wall for body in duel.fighters)


@settings(max_examples=25)
@given(HOLDS, HOLDS)
def test_a_clone_shares_nothing_that_changes(before, after):
    duel = facing()
    for mine, theirs, ticks in before:
        play(duel, ticks, held=(mine, theirs))
    clone, checksum = duel.clone(), duel.checksum()
    assert clone == duel
    for mine, theirs, ticks in [*after, (0, 0, 1)]:
        play(duel, ticks, held=(mine, theirs))
    assert clone.checksum() == checksum != duel.checksum()


@pytest.mark.parametrize("attacker", V2.fighters)
def test_no_combo_is_endless_or_takes_over_45_percent_of_the_frailest_fighter(attacker):
    victim = min(V2.fighters.values(), key=lambda fighter: fighter.health)
    found = set(combos(attacker, victim.id, random_ones=0, grain=100))
    # The search finds two hits before the super at least. A grappler's super is a single hit.
    assert max(combo.hits for combo in found) >= min(
        4, 2 + V2.fighters[attacker].moves["super"].hits
    )
    assert max(combo.ticks for combo in found) < ENDLESS
    assert max(found).damage <= 0.45 * victim.health, max(found)


@pytest.mark.parametrize("rules", [TOURNAMENT, CLASSIC], ids=["tournament", "classic"])
@pytest.mark.parametrize("level", range(len(CLASSIC.cpus)))
def test_the_cpu_answers_nothing_before_its_reaction_time(rules, level):
    answered = 0
    for seed in range(40):
        rng = Rng(seed)
        fork, deed = 130 + rng.below(150), rng.pick([KICK, PUNCH, SPECIAL, JUMP, LEFT])
        delay, stories = rules.cpus[level](1, rng).delay, []
        for bits in (0, deed):
            duel, cpu = rules.start("blaze", "volt"), rules.cpus[level](1, Rng(seed))
            story = []
            for tick in range(fork + delay + 20):
                own = duel.clone().fighters[1] if tick >= fork else None
                story.append((own, duel.is_frozen, pressed := cpu(duel)))
                duel.tick((bits * (tick == fork), pressed))
            stories.append(story[fork:])
        for since, (calm, stirred) in enumerate(zip(*stories, strict=True)):
            if calm[:2] != stirred[:2]:  # It feels its own body at once.
                break
            if calm != stirred:
                assert since >= delay
                answered += 1
                break
    assert answered


@pytest.mark.parametrize("game", ["street", "tournament"])
def test_mashing_and_standing_still_lose_to_the_cpu(game):
    for player, level, most in (("masher", 0, 0.5), ("masher", 2, 0.2), ("still", 0, 0.5)):
        assert simulate(game, player, 30, 1, level)["win_rate"] <= most


def test_good_play_beats_mashing():
    report = simulate("tournament", "good", 30, 1, opponent="masher")
    assert report["win_rate"] >= 0.85
    assert len([name for name in report if "_beats_" in name]) > 15


def a_replay():
    duel, history = TOURNAMENT.start("volt", "onyx", 700, 3, "pass"), []
    bots = [PLAYERS["good"](seat, Rng(seat)) for seat in (0, 1)]
    while not duel.winner:
        history.append((bots[0](duel), bots[1](duel)))
        duel.tick(history[-1])
    return record("tournament", duel, "Hard", history), duel


def test_a_replay_proves_its_result():
    replay, duel = a_replay()
    verdict = replays.verify(replays.parse(replays.dump(replay)))
    assert (verdict.winner, verdict.score) == (duel.winner, duel.fighters[0].health)


@pytest.mark.parametrize(
    "option", [{"stage": "moon"}, {"width": "9000"}, {"rounds": "2"}, {"enemy": "nobody"}]
)
def test_a_replay_with_an_impossible_option_is_refused(option):
    replay, _ = a_replay()
    replay.options |= option
    with pytest.raises(BadReplay):
        replays.verify(replay)


def test_a_match_in_which_nobody_moves_is_one_command_and_verifies():
    duel, history = TOURNAMENT.start("blaze", "volt", rounds=3), []
    while not duel.winner:
        duel.tick((0, 0))
        history.append((0, 0))
    replay = record("tournament", duel, "Player 2", history)
    assert (len(replay.commands), replays.verify(replay).winner) == (1, "draw")
