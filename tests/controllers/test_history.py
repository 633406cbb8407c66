"""Every finished game is kept, released ones join, and the statistics follow."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from clashapp import replays
from clashapp.cli import main
from clashapp.controllers.pocket.save import FORMAT as POCKET
from clashapp.rules.card.packs import PACKS
from clashapp.rules.career.statistics import Line, figures_of, trend_of
from clashapp.services.storage import ini
from clashapp.services.storage.replay_file import load
from tests.careers import a_run, best_game, replay_files
from tests.controllers.bench import burst_to_the_end, climb, fight_to_the_end
from tests.controllers.test_tower import ascend
from tests.profiles import FIXTURES, files_in, games_in

TOWER = FIXTURES / "replay-tower-v1.json"


def with_files(folder, *names, source=TOWER):
    (folder / "replays").mkdir(parents=True, exist_ok=True)
    for name in names:
        shutil.copy(source, folder / "replays" / name)


def caught_up(bench):
    bench.shell.history.open()
    while bench.shell.keeper.games.is_catching_up:
        bench.shell.profile.worker.finish()
    return games_in(bench)


def listed(capsys, folder, *arguments):
    capsys.readouterr()
    assert main(["history", *arguments, "--json", "--profile", str(folder)]) == 0
    return json.loads(capsys.readouterr().out)


def test_no_game_and_no_replay_is_ever_pruned(start):
    bench = start("ladder")
    scores = []
    for _ in range(12):
        scores.insert(0, climb(bench))
        bench.game.playAgain()
    kept = games_in(bench := start())
    assert [game.score for game in kept] == scores
    assert [replays.verify(game.replay()).score for game in kept] == scores
    assert [replays.verify(load(file)).score for file in replay_files(bench)] == scores[::-1]


def lose_at_cards(bench):
    while bench.state["hp"]:
        bench.game.endTurn()
        bench.game.run.skip()


def lose_arcade(bench):
    bench.game.start()
    bench.game.start()
    while True:
        fight_to_the_end(bench)
        if not bench.state["run"]["continues"]:
            return
        bench.game.rematch()


PLAY = {
    "card": lose_at_cards,
    "ladder": climb,
    "tower": ascend,
    "pocket": lambda bench: (bench.game.startSolo(0), burst_to_the_end(bench)),
    "shadow": fight_to_the_end,
    "street": lambda bench: (bench.game.start(), fight_to_the_end(bench, "kick")),
    "tournament": lambda bench: (bench.game.start(), fight_to_the_end(bench, "kick")),
    "arcade": lose_arcade,
}


@pytest.mark.parametrize("game", PLAY)
def test_each_game_leaves_one_record_whose_parts_add_up_and_which_its_replay_repeats(start, game):
    PLAY[game](bench := start(game))
    (record,) = [each for each in games_in(bench) if each.counts]
    assert (record.game, sum(record.verdict.parts.values())) == (game, record.score)
    assert record.verdict.kit
    assert set(record.verdict.kit) <= set(bench.shell.keeper.career.met)
    assert record.packed
    (summary := bench.shell.summary).open()
    assert (summary.score, bool(summary.headline and summary.parts)) == (record.score, True)
    if game != "arcade":
        again = replays.review(record.replay()).record
        assert (again.verdict, again.journal) == (record.verdict, record.journal)


def test_arcade_keeps_each_fight_and_counts_only_the_run(start):
    lose_arcade(bench := start("arcade"))
    run, *fights = games_in(bench)
    assert ([fight.is_part for fight in fights], run.replay()) == ([True] * 4, fights[0].replay())
    bench.shell.history.filter("street", "arcade")
    assert (bench.shell.history.count, bench.shell.history.statistics["losses"]) == (5, 1)


def test_a_card_run_that_is_given_up_after_a_win_is_kept_and_an_untouched_one_is_not(start):
    bench = start("card")
    bench.game.run.restart()
    assert games_in(bench) == []
    while bench.state["round"] == 1:
        bench.game.deck.play(0) if bench.state["energy"] else bench.game.endTurn()
        bench.game.run.skip()
    bench.game.run.restart()
    assert [(game.score, game.won, game.earns) for game in games_in(bench)] == [(2, False, True)]
    assert replays.verify(games_in(bench)[0].replay()).score == 2


def test_a_card_run_keeps_its_replay_through_shopping_a_restart_and_a_later_start(start):
    start("card").patch(gold=900, best_round=12)
    (bench := start("card", seed=None)).game.startAt(11)
    bench.game.deck.play(0)
    for order in (("buy_pack", next(iter(PACKS))), ("store_card", "strike")):
        bench.game.menu.requested.emit(*order)
    assert bench.state["gold"] < 900
    lose_at_cards(bench := start("card", seed=None))
    (record,) = games_in(bench)
    again = replays.review(record.replay()).record
    assert (again.verdict, again.journal) == (record.verdict, record.journal)
    assert record.journal.stops[0].stage == 11


def test_a_match_between_two_people_is_kept_but_is_nobodys_win(start):
    (bench := start("street")).game.lobby.setVersus(True)
    bench.game.start()
    fight_to_the_end(bench, "kick")
    (game,) = games_in(bench)
    assert (game.result, game.counts, bench.shell.keeper.career.earned) == ("neutral", False, {})


def test_a_run_that_a_release_saved_gets_its_whole_chart(start, tmp_path):
    bench = start("tower")
    ascend(bench, steps=40)
    bench.quit()
    document = ini.read(file := bench.folder / "tower.ini")
    del document["progress"]["runs"][0]["journal"]
    file.write_bytes(ini.encode(document))
    ascend(bench := start("tower", seed=None))
    (game,) = games_in(bench)
    assert game.journal == replays.review(game.replay()).record.journal


def test_a_recording_that_does_not_verify_costs_only_the_replay(start):
    climb(bench := start("ladder"), steps=4)
    bench.game.runs.current.recording.commands.append([99])
    score = climb(bench)
    assert [(game.score, game.packed) for game in games_in(bench)] == [(score, "")]
    assert (replay_files(bench), bench.notices[0][:24]) == ([], "This game has no replay.")


def test_released_replays_join_once_with_their_dates_and_earn_nothing(start, tmp_path, monkeypatch):
    dated = [f"tower-2026010{day}-120000-000000.json" for day in (1, 2, 3)]
    with_files(tmp_path / "profile", *dated, "tower.best.json")
    with_files(tmp_path / "profile", "street.best.json", source=FIXTURES / "replay-street-v1.json")
    before = files_in(tmp_path / "profile/replays")
    games = caught_up(bench := start())
    assert [game.finished[:10] for game in games if game.has_date] == [
        "2026-01-03",
        "2026-01-02",
        "2026-01-01",
    ]
    assert [game.game for game in games if not game.has_date] == ["street"]
    career = bench.shell.keeper.career
    assert (career.earned, "tower/card/strike" in career.met) == ({}, True)
    monkeypatch.setattr(replays, "review", None)  # No replay is played a second time.
    assert (caught_up(start()), files_in(tmp_path / "profile/replays")) == (games, before)


def test_the_games_that_released_saves_list_join_and_their_counted_wins_show(start, veteran):
    bench = start(profile="veteran")
    games, saved = caught_up(bench), ini.read(veteran / "ladder.ini")["progress"]["scores"]
    assert {game.score for game in games if game.game == "ladder"} == {s["points"] for s in saved}
    assert {"card", "ladder", "tower", "league"} <= {game.game for game in games}
    bench.shell.history.filter("pocket", "pocket")
    assert (
        bench.shell.history.statistics["wins"] == bench.shell.profile.save(POCKET).progress.wins > 0
    )
    for game in games:
        bench.shell.history.choose(game.id)
        bench.shell.summary.open()
        assert bench.shell.summary.score == game.score
    assert caught_up(start(profile="veteran")) == games


def test_a_best_score_and_its_replay_are_one_game(start):
    score = climb(bench := start("ladder"))
    bench.quit()
    (bench.folder / "history.sqlite").unlink()
    assert [(game.score, bool(game.packed)) for game in caught_up(start())] == [(score, True)]


def test_the_players_own_files_are_listed_and_count_for_nothing(start, tmp_path):
    with_files(tmp_path / "profile", "from Ann.json")
    (tmp_path / "profile/replays/notes.json").write_text("[]")
    (game,) = caught_up(bench := start())
    assert (game.origin, bench.shell.history.statistics["games"]) == ("file", [])
    assert (bench.shell.keeper.career.met, bench.notices) == ([], [])


@pytest.mark.parametrize("damage", [lambda data: b"nonsense" * 99, lambda data: data[:5000]])
def test_a_damaged_history_is_set_aside_and_rebuilt_from_the_replays(start, damage):
    ascend(bench := start("tower"))
    (game,) = games_in(bench)
    bench.quit()
    (file := bench.folder / "history.sqlite").write_bytes(damaged := damage(file.read_bytes()))
    (bench := start()).shell.host.showLauncher()
    assert [(each.id, each.verdict) for each in caught_up(bench)] == [(game.id, game.verdict)]
    assert (bench.folder / "history.damaged-1.sqlite").read_bytes() == damaged
    assert "The history was damaged" in bench.notices[0]


def test_a_newer_history_is_left_alone_and_the_replay_is_still_kept(start, capsys):
    climb(bench := start("ladder"))
    bench.quit()
    with closing(sqlite3.connect(file := bench.folder / "history.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    before = file.read_bytes()
    climb(bench := start("ladder"))
    assert "newer version" in bench.shell.notifier.warning
    assert (caught_up(bench), file.read_bytes(), len(replay_files(bench))) == ([], before, 2)
    with pytest.raises(SystemExit):
        main(["history", "--profile", str(bench.folder)])
    assert "newer version" in capsys.readouterr().err


def test_a_history_of_version_1_opens_whole(start, tmp_path):
    (tmp_path / "profile").mkdir()
    with closing(sqlite3.connect(tmp_path / "profile/history.sqlite")) as database:
        database.executescript((FIXTURES / "history-v1.sql").read_text("utf-8"))
    games = games_in(bench := start())
    assert {game.game for game in games} == set(PLAY)
    for game in games:
        bench.shell.history.choose(game.id)
        bench.shell.summary.open()
        assert (bench.shell.summary.score, bench.notices) == (game.score, [])
        assert not game.packed or replays.verify(game.replay())


def test_pocket_clashs_best_game_is_the_win_that_the_launcher_names(start):
    bench = start("pocket")
    for _ in range(12):
        bench.game.startSolo(0)
        burst_to_the_end(bench)
        best = best_game(bench, "pocket").verdict
        if rounds := bench.shell.profile.save(POCKET).progress.fewest_rounds:
            assert (best.winner, best.figures["rounds"]) == ("player", rounds)
    assert rounds
    results = [game.won for game in games_in(bench)]
    cast = bench.shell.history.statistics["cast"]
    assert [(each["wins"], each["losses"]) for each in cast] == [
        (sum(results), 12 - sum(results))
    ] * 3


def test_pages_hold_each_game_once_and_a_filter_only_its_own(start, tmp_path):
    with_files(
        tmp_path / "profile", *(f"tower-202601{day}-120000-000000.json" for day in range(10, 30))
    )
    climb(bench := start("ladder"))
    games, history, paged = caught_up(bench), bench.shell.history, []
    for page in range(history.pages):
        history.turnTo(page)
        paged += [row.record_id for row in history.games.rows]
    assert paged == [game.id for game in games]
    for family, mode, count in [("ladder", "", 21), ("ladder", "ladder", 1), ("street", "", 0)]:
        history.filter(family, mode)
        assert (history.count, history.page) == (count, 0)


def test_streaks_and_the_trend():
    lines = [Line("", "", {"w": "won", "l": "lost", "d": "draw"}[r], 0, "", "") for r in "wwwlwdww"]
    assert figures_of(lines) == (6, 1, 1, 2, 3)
    assert (figures_of(lines[:4]).streak, figures_of([])) == (0, (0, 0, 0, 0, 0))
    assert [list(map(len, trend_of(lines * n))) for n in (1, 4, 9)] == [[8, 0], [20, 0], [20, 20]]


def test_the_command_lists_games_and_modes_newest_first_with_links_that_open(start, capsys):
    bench = start("tower")
    tower = ascend(bench).score
    bench.shell.host.open("shadow")
    fight_to_the_end(bench)
    bench.quit()
    shadow, climbed = listed(capsys, bench.folder)
    assert [(each["game"], each["mode"]) for each in (shadow, climbed)] == [
        ("shadow", None),
        ("ladder", "tower"),
    ]
    assert (shadow["won"], shadow["link"], climbed["score"]) == (False, None, tower)
    assert datetime.fromisoformat(shadow["finished"]) > datetime.fromisoformat(climbed["finished"])
    assert (
        listed(capsys, bench.folder, " Ladder")
        == listed(capsys, bench.folder, "tower")
        == [climbed]
    )
    assert start(climbed["link"], "friend").shell.friendsRun.score == tower
    assert main(["history", "--profile", str(bench.folder)]) == 0
    assert "Lost to Vexa" in capsys.readouterr().out


def test_the_command_reads_a_released_profile(tmp_path, capsys):
    (tmp_path / "replays").mkdir()
    run = a_run("league")
    (tmp_path / "replays/league-20260102-030405-000006.json").write_bytes(replays.dump(run))
    (entry,) = listed(capsys, tmp_path)
    assert (entry["finished"], entry["score"]) == (
        "2026-01-02T03:04:05.000006+00:00",
        replays.verify(run).score,
    )


def test_again_from_the_history_plays_that_seed_and_leaves_an_unfinished_run_waiting(start):
    ascend(bench := start("tower", seed=None))
    bench.game.run.restart()
    bench.game.enter(0)
    (game,) = games_in(bench)
    bench.shell.host.showLauncher()
    bench.shell.host.play_again(game)
    assert (bench.state["seed"], bench.state["floor"]) == (game.setup.seed, 0)
    assert [row.standing for row in bench.game.savedRuns.rows] == ["Wren · A run on floor 1"]
