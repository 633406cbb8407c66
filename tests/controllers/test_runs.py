"""An unfinished run ends only when it is played out, or given up."""

import shutil

import pytest

from clashapp.controllers import runs
from clashapp.controllers.frontend import frontend_of
from clashapp.games import GAMES
from tests.controllers.bench import burst_to_the_end, climb
from tests.controllers.test_tower import ascend
from tests.profiles import progress_in

# The first command of a fresh run, after which it is saved.
FIRST_MOVES = {
    "card": lambda game: game.endTurn(),
    "ladder": lambda game: game.deck.play(0),
    "tower": lambda game: game.enter(0),
    "pocket": lambda game: (game.startSolo(0), game.player.act("strike"), game.skip()),
    "league": lambda game: game.start(),
    "arcade": lambda game: game.start(),
    "bracket": lambda game: (game.start(), game.flow._timeline.finish()),
}
games_with_runs = pytest.mark.parametrize("game", FIRST_MOVES)


def standing(bench):
    return bench.state | {"log": [], "busy": False}


def reopened(start, game):
    bench = start(game, seed=None)
    if game == "pocket":
        assert bench.state["setup"]
        bench.game.savedRuns.resumeFirst()
    return bench


def begun(start, game, seed):
    FIRST_MOVES[game]((bench := start(game, seed=seed)).game)
    return standing(bench)


def test_every_game_with_runs_is_tried_here():
    assert set(FIRST_MOVES) == {game.id for game in GAMES.values() if frontend_of(game.id).standing}


@games_with_runs
def test_a_seeded_run_lives_beside_the_ordinary_one_and_both_resume(start, game):
    ordinary, seeded = begun(start, game, None), begun(start, game, 5)
    bench = reopened(start, game)
    assert standing(bench) | {"pack_rng": 0} == ordinary | {"pack_rng": 0}
    assert [row.title for row in bench.game.savedRuns.rows] == ["Seed 5"]
    bench.game.savedRuns.resume(0)
    assert standing(bench) == seeded != ordinary
    assert [row.title for row in bench.game.savedRuns.rows] == ["Your run"]


@games_with_runs
def test_a_seed_always_starts_afresh_and_ends_no_run_of_its_own_either(start, game):
    assert begun(start, game, 5) == begun(start, game, 5)
    bench = start(game, seed=6)
    assert bench.game.savedRuns.count == 2
    bench.game.savedRuns.giveUp(0)
    assert len(progress_in(bench.folder)[0][game].runs) == 1


@games_with_runs
def test_a_seed_belongs_to_one_game_and_one_visit(start, game):
    ordinary = begun(start, game, None)
    bench = start("shadow", seed=5)
    bench.shell.host.showLauncher()
    bench.shell.host.open(game)
    bench.game.savedRuns.resumeFirst()
    assert (bench.game.context.seed, standing(bench)) == (None, ordinary)


def test_a_second_start_brings_its_own_seed(start):
    fresh = start("ladder", profile="other", seed=5).state
    ordinary = begun(start, "ladder", None)
    (bench := start("ladder", seed=None)).shell.requests.take("ladder", 5)
    assert bench.state == fresh
    bench.game.savedRuns.resume(0)
    assert standing(bench) == ordinary


def test_only_the_oldest_of_very_many_seeded_runs_make_room(start, monkeypatch):
    monkeypatch.setattr(runs, "MOST_SEEDED_RUNS", 2)
    for seed in (None, 1, 2, 3):
        begun(start, "ladder", seed)
    assert [run.seed for run in progress_in(start().folder)[0]["ladder"].runs] == [3, 2, None]


@pytest.mark.parametrize(
    ("game", "periods"),
    [
        ("ladder", ["2027-01-04", "2027-01-05"]),
        ("tower", ["2027-W01", "2027-W02"]),
    ],
)
def test_each_day_and_week_has_a_slot_of_its_own(start, game, periods):
    ordinary, states = begun(start, game, None), []
    for period in periods:
        (bench := start(game, seed=None)).game.periodBoard.play(period)
        bench.game.run.skip()
        FIRST_MOVES[game](bench.game)
        states.append(standing(bench))
    bench = start(game, seed=None)
    assert standing(bench) == ordinary
    for period, state in zip(periods, states, strict=True):
        bench.game.periodBoard.play(period)
        assert standing(bench) == state


def test_a_best_from_a_clock_that_was_ahead_blocks_no_later_best(start):
    bench = start("ladder")
    for day in ("2028-01-04", "2027-01-04"):
        bench.game.periodBoard.play(day)
        assert climb(bench) == bench.game.periodBoard.bestOf(day) > 0
    bench.shell.host.open("tower")
    for week in ("2028-W01", "2027-W01"):
        bench.game.periodBoard.play(week)
        assert ascend(bench).score == bench.game.periodBoard.bestOf(week) > 0


def test_a_killed_pocket_battle_goes_on_as_its_twin_does_and_leaves_a_replay(start):
    FIRST_MOVES["pocket"]((twin := start("pocket")).game)
    shutil.copytree(twin.folder, twin.folder.with_name("killed"))
    (bench := start("pocket", profile="killed", seed=None)).game.savedRuns.resumeFirst()
    for each in (twin, bench):
        burst_to_the_end(each)
    bench.shell.profile.worker.finish()
    saves, replays = progress_in(bench.folder)
    assert (bench.state, saves["pocket"].runs, len(replays)) == (twin.state, [], 1)


def test_a_waiting_card_run_follows_the_deck_and_gear_of_another(start):
    bench = start("card", seed=None)
    bench.patch(items={"astral_aegis": 1}, equipped=["astral_aegis"], hp=40, storage={"spark": 1})
    bench = start("card", seed=5)
    bench.game.menu.perform("add_card", "spark")
    bench.game.gear.unequip("astral_aegis")
    assert bench.state["equipped"] == []
    state = start("card", seed=None).state
    assert (state["hp"], "spark" in state["discard_pile"]) == (30, True)
