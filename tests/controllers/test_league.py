import shutil
from pathlib import Path

from clashapp.controllers import periods
from clashapp.controllers.pocket.league.save import FORMAT
from clashapp.rules.boards import LEAGUE
from clashapp.rules.pocket.league.catalogue import V2
from clashapp.rules.pocket.league.players import PLAYERS
from clashapp.rules.pocket.league.run import MOVES, Phase, Step
from clashapp.rules.rng import Rng
from clashapp.rules.salvage import Change
from clashapp.services.online import membership
from clashapp.services.storage import ini
from clashapp.services.storage.profile import Profile
from tests import pseudo
from tests.careers import replay_files, watch
from tests.controllers.test_language import translated  # noqa: F401
from tests.profiles import games_in

FIXTURE = Path(__file__).parent.parent / "fixtures/league-v1.ini"
WINNING_SEED = 2


def advice(game, player="good"):
    """What a computer player would do next."""
    return PLAYERS[player].command(game.runs.state, Rng(1))


def play(game, player="good", steps=1000):
    while not game.getGameState()["game_over"] and (steps := steps - 1):
        match advice(game, player):
            case [Step.ROUND, number, _]:
                game.player.moveRequested.emit(MOVES[number])
            case [Step.REPLACE, slot]:
                game.player.switchTo(slot)
            case [Step.FIGHT, lead]:
                game.player.switchTo(lead)
                game.fight()
            case [Step.TRAVEL, path]:
                game.travel(path)
            case [Step.TAKE, *choice]:
                game.take(*choice)
            case _:
                game.moveOn()
        game.skip()


def begun(start, **options):
    bench = start("league", **options)
    bench.game.start()
    return bench


def test_a_run_outlives_a_kill_enters_the_hall_and_leaves_a_replay(start, translated):  # noqa: F811
    bench = begun(start, seed=WINNING_SEED)
    play(bench.game, steps=6)
    before = bench.state
    shutil.copytree(bench.folder, bench.folder.with_name("killed"))
    bench = start("league", profile="killed", seed=None)
    assert before["phase"] == "battle"
    assert bench.state | {"log": []} == before | {"log": []}

    play(bench.game)
    end, profile = bench.state, Profile(bench.folder)
    (fame,) = profile.save(FORMAT).progress.hall
    assert [veteran.id for veteran in fame.team] == [member["id"] for member in end["player_team"]]
    assert pseudo.english_in(bench.spoken) == set()

    bench.shell.profile.worker.finish()
    (game,) = games_in(bench)
    assert (game.game, game.won, len(game.journal.stops)) == ("league", True, 9)
    watch(bench, game)
    bench.game._timeline.finish()
    assert (bench.state["player_team"], bench.state["phase"]) == (end["player_team"], "won")
    assert len(Profile(bench.folder).save(FORMAT).progress.hall) == 1


def test_a_seed_starts_afresh_and_keeps_the_saved_run(start):
    play(begun(start).game, steps=4)
    bench = start("league")
    assert (bench.state["setup"], bench.game.savedRuns.first) == (True, "A run in battle 1")
    bench.game.savedRuns.resumeFirst()
    assert bench.state["round"] == 3


def test_a_patched_run_leaves_no_replay(start):
    bench = begun(start)
    bench.patch(stage=8)
    assert [each["level"] for each in bench.state["enemy_team"]] == [V2.stages[8].level] * 3
    assert not bench.game.setGameState({"player_team": [{"id": "duskimp", "hp": 999}]})
    play(bench.game, "burst")
    assert (bench.state["winner"], replay_files(bench)) == ("enemy", [])
    assert [(game.origin, game.packed) for game in games_in(bench)] == [("patched", "")]


def test_a_run_that_no_longer_fits_goes_back_to_before_its_battle():
    document = ini.read(FIXTURE)
    stored = document["progress"]["unfinished"]
    stored["battle"]["player"]["team"][0]["hp"] = 9999
    contents = FORMAT.from_document(document)
    progress = contents.progress
    assert [repair.change for repair in contents.repairs] == [Change.RUN_REPAIRED]
    (run,) = progress.runs
    assert (run.state.stage, run.state.phase) == (stored["stage"], Phase.READY)
    assert (len(progress.hall), run.recording) == (1, None)


def test_a_repaired_run_keeps_its_moves_items_coins_and_way():
    document = ini.read(FIXTURE.with_name("league-v3.ini"))
    stored = document["progress"]["runs"][0]["state"]
    first, *others = stored["battle"]["player"]["team"]
    first["item"] = "lost_item"
    run = FORMAT.from_document(document).progress.runs[0].state
    assert (run.phase, run.coins, run.way) == (Phase.READY, stored["coins"], stored["way"])
    assert [each.item for each in run.team] == ["", *(each["item"] for each in others)]
    assert [each.moves for each in run.team] == [each["moves"] for each in (first, *others)]


def test_a_run_that_was_saved_under_the_first_rules_plays_on_under_them(start, tmp_path):
    (tmp_path / "old").mkdir()
    shutil.copy(FIXTURE, tmp_path / "old/league.ini")
    bench = start("league", profile="old", seed=None)
    play(bench.game)
    assert bench.state["rules"] == 1
    assert not any(each["moves"] or each["item"] for each in bench.state["player_team"])


def test_a_recruit_can_start_later_runs_and_nobody_else(start):
    bench = begun(start)
    gift = {"kind": "recruit", "id": "reefking", "amount": 12}
    bench.patch(stage=1, phase="camp", offers=[{"gifts": [gift]}])
    bench.game.take(0, 0, 0)
    bench = start("league")
    for species in ("pearlclaw", "moonmoth"):
        bench.game.toggle(species)
    bench.game.chooseTier(1)
    bench.game.start()
    assert (bench.state["selected_team"][-1], bench.state["tier"]) == ("pearlclaw", 0)


def test_a_days_league_keeps_its_best_and_waits_for_a_server(start):
    bench, day = start("league", seed=None), LEAGUE.period_of(periods.today())
    bench.game.periodBoard.play(day)
    play(bench.game, "biggest")
    (game,) = games_in(bench)
    assert bench.game.periodBoard.bestOf(day) == game.verdict.score > 0
    (queue,) = Profile(bench.folder).save(membership.FORMAT).progress.queues.values()
    assert [(each.board, each.score) for each in queue.results] == [("league", game.verdict.score)]
