"""The run lifecycle by itself: no window, and no controller."""

from types import SimpleNamespace

import pytest

from clashapp.controllers.ladder.tower.save import FORMAT
from clashapp.controllers.runs import RunLifecycle
from clashapp.replays import verify
from clashapp.rules.boards import WEEKLY
from clashapp.rules.checks import Refused
from clashapp.rules.ladder.tower.climb import Verb
from clashapp.rules.ladder.tower.players import PLAYERS
from clashapp.rules.rng import Rng
from clashapp.services.storage.profile import Profile
from tests.rules.ladder.tower.climbs import a_climb


@pytest.fixture
def told():
    return SimpleNamespace(notes=[], met=set(), records=[], replays=[], offers=[])


@pytest.fixture
def restart(qapp, tmp_path, told):
    """Gives a lifecycle that knows only what the last one wrote to the disk."""

    def keep(record, replay):
        told.records.append(record)
        told.replays += [replay] if replay else []

    def lifecycle():
        context = SimpleNamespace(
            profile=Profile(tmp_path),
            career=SimpleNamespace(meet=told.met.update, keep=keep),
            online=SimpleNamespace(offer_run=lambda *result: told.offers.append(result)),
            seeds=lambda: Rng(1),
            seed=None,
            watching=False,
        )
        return RunLifecycle(context, FORMAT, lambda climb: told.notes.append(climb.is_over))

    return lifecycle


def play_out(runs):
    decide = PLAYERS["random"](Rng(1))
    while not runs.state.is_over:
        runs.obey(decide(runs.state))


def test_a_run_is_saved_from_its_first_command_and_resumes_with_its_recording(restart):
    (runs := restart()).start()
    assert restart().current is None
    runs.obey([Verb.ENTER, 1])
    assert restart().current == runs.current
    assert runs.current.recording.commands == [[0, 1]]


def test_a_refused_command_is_neither_recorded_nor_saved(restart, told):
    (runs := restart()).start()
    with pytest.raises(Refused):
        runs.obey([Verb.SLEEP, 0])
    assert (runs.current.recording.commands, restart().current, told.notes) == ([], None, [])


def test_a_run_is_finished_once_and_leaves_a_replay_of_its_score(restart, told):
    (runs := restart()).start()
    play_out(runs)
    runs.keep()
    assert (told.notes.count(True), told.offers, restart().current) == (1, [], None)
    assert [verify(replay).score for replay in told.replays] == [runs.state.score]


def test_a_weekly_run_waits_beside_the_ordinary_one_and_is_offered_to_its_board(restart, told):
    (runs := restart()).start()
    runs.obey([Verb.ENTER, 0])
    ordinary = runs.current
    runs.start_period(WEEKLY, "2027-W01")
    play_out(runs)
    assert told.offers == [("tower", told.replays[0], runs.state.score)]
    assert restart().current == ordinary


def test_a_patched_run_leaves_no_replay_and_no_offer(restart, told):
    (runs := restart()).start_period(WEEKLY, "2027-W01")
    runs.patch(a_climb(hp=1))
    play_out(runs)
    assert (told.notes[-1], told.replays, told.offers) == (True, [], [])
    assert ([record.earns for record in told.records], told.met) == ([False], set())
