import os
import shutil
import sqlite3
from contextlib import closing
from copy import deepcopy

import pytest
from PySide6.QtCore import QUrl

from clashapp.controllers.shell import archive
from clashapp.rules.career.record import Origin
from clashapp.services.storage.history import History
from tests.controllers.bench import climb
from tests.controllers.test_history import PLAY
from tests.disk import Disk, copies_at_each_step
from tests.profiles import FIXTURES, NEW_YEAR, career_in, files_in, games_in, many_games

FIRST, EXPORT = FIXTURES / "progress-v1.json", FIXTURES / "progress-v2.json"


def preview(bench, file):
    """Gives the questions."""
    bench.shell.host.showLauncher()
    bench.shell.transfer.preview(QUrl.fromLocalFile(file))
    bench.shell.profile.worker.finish()
    return bench.shell.transfer.questions.rows


def import_into(bench, file=EXPORT, takes_other=False):
    transfer = bench.shell.transfer
    for index, _ in enumerate(preview(bench, file)):
        transfer.answer(index, takes_other)
    transfer.confirm()
    bench.shell.profile.worker.finish()
    return transfer.message


def opened(file):
    return archive.parse(file.read_bytes(), NEW_YEAR)


def settled(bench):
    """Its history has read the replay files, and taken the games that its saves list."""
    bench.shell.keeper.games.catch_up_now()
    return bench


def gold_in(folder):
    return career_in(folder)[0]["card"].game.hero.gold


def export_from(bench, file):
    bench.shell.transfer.exportTo(QUrl.fromLocalFile(file))
    bench.shell.profile.worker.finish()
    return bench.shell.transfer.message


@pytest.fixture
def rich(start, veteran):
    """A profile that differs from the export in a save and in its replays."""
    (bench := start("card", profile="veteran", seed=None)).patch(gold=77_000)
    shutil.copy(FIXTURES / "replay-pocket-v1.json", veteran / "replays/pocket-mine.json")
    settled(bench)
    return veteran


def test_an_export_is_whole_or_the_old_file_stays_wherever_the_disk_fills(
    start, rich, tmp_path, monkeypatch
):
    bench, file = start(profile="veteran"), tmp_path / "out/all.json"
    file.parent.mkdir()
    export_from(bench, file)
    whole, disk = file.read_bytes(), Disk(monkeypatch)
    file.write_bytes(old := b"an older export")
    for disk.room in [*range(0, len(whole), 2048), len(whole) - 1]:
        assert export_from(bench, file).startswith(
            "Nothing was exported. all.json cannot be written"
        )
        assert files_in(file.parent) == {file: old}
    disk.room = len(whole)
    assert (export_from(bench, file), file.read_bytes()) == ("All progress is in all.json.", whole)


@pytest.mark.parametrize(("has_games", "first_to_fail"), [(True, "history"), (False, "backup")])
def test_an_import_happens_wholly_or_not_at_all_wherever_the_disk_fills(
    start, rich, monkeypatch, has_games, first_to_fail
):
    (file := rich.with_name("in.json")).write_bytes(
        EXPORT.read_bytes() if has_games else archive.dump(opened(EXPORT).saves)
    )
    before, disk, bench = career_in(rich), Disk(monkeypatch), start(profile="veteran")
    twin, refusals = shutil.copytree(rich, rich.with_name("twin")), set()
    for room in range(0, 1_000_000, 3000):
        disk.room = room
        message, disk.room = import_into(bench, file, takes_other=True), None
        for backup in rich.glob("backups/*"):
            assert opened(backup).saves["card"].progress == before[0]["card"]
            assert opened(backup).games[::-1] == before[1]
            backup.unlink()
        if message.startswith("Imported"):
            break
        refusals.add(message.partition(" cannot")[0])
        assert career_in(rich) == before
    assert refusals == {f"Nothing was imported. The {part}" for part in (first_to_fail, "profile")}
    import_into(start(profile="twin"), file, takes_other=True)
    assert career_in(rich) == career_in(twin) != before


def test_an_import_happens_wholly_or_not_at_all_wherever_it_is_killed(start, rich, monkeypatch):
    before, bench = career_in(rich), start(profile="veteran")
    remains = copies_at_each_step(monkeypatch, rich, lambda: import_into(bench, takes_other=True))
    after, found = career_in(rich), list(map(career_in, remains))
    undone = found.count(before)
    assert found == [before] * undone + [after] * (len(found) - undone)
    assert min(undone, len(found) - undone) > 5
    assert all(old != new for old, new in zip(before, after, strict=True))


@pytest.mark.parametrize("obstacle", ["backups", "card.ini", "career.ini"])
def test_nothing_is_imported_without_a_whole_backup(start, veteran, obstacle):
    (veteran / obstacle).write_text('[General]\ndocument="{\\"version\\": 99}"\n')
    bench = settled(start(profile="veteran"))
    before = files_in(veteran)
    assert import_into(bench).startswith("Nothing was imported.")
    assert files_in(veteran) == before


def test_a_game_that_an_export_lacks_keeps_its_save_and_its_replays(start, rich):
    (saves, games), files = career_in(rich), files_in(rich / "replays")
    assert import_into(start(profile="veteran"), FIRST, takes_other=True).startswith("Imported")
    assert career_in(rich)[0]["tower"] == saves["tower"]
    assert {game.id for game in games if game.packed} < {game.id for game in career_in(rich)[1]}
    assert files_in(rich / "replays") == files


@pytest.mark.parametrize("file", [FIRST, EXPORT], ids=[1, 2])
def test_a_new_profile_takes_all_of_an_export_unasked(start, file):
    bench = start()
    assert preview(bench, file) == []
    import_into(bench, file)
    saves, games = career_in(bench.folder)
    for name, save in opened(file).saves.items():
        assert saves[name] == save.progress
    assert {g.id for g in games if g.packed} == {g.id for g in opened(file).games if g.packed}


@pytest.mark.parametrize("file", [FIRST, EXPORT], ids=[1, 2])
@pytest.mark.parametrize("takes_other", [False, True])
def test_importing_twice_changes_no_file(start, rich, file, takes_other):
    import_into(bench := start(profile="veteran"), file, takes_other)
    once = files_in(rich)
    assert not import_into(bench, file, takes_other).startswith(("Imported", "Nothing was"))
    assert files_in(rich) == once


def test_a_profile_finds_nothing_new_in_its_own_export(start, rich, tmp_path):
    export_from(bench := start(profile="veteran"), tmp_path / "all.json")
    assert preview(bench, tmp_path / "all.json") == []
    assert not any(row.differs for row in bench.shell.transfer.changes.rows)
    assert import_into(bench, tmp_path / "all.json").startswith("There is nothing in it")


@pytest.mark.parametrize("takes_other", [False, True])
def test_the_collection_that_was_not_chosen_comes_back_from_the_backup(start, rich, takes_other):
    bench, golds = (
        start(profile="veteran"),
        [77_000, opened(EXPORT).saves["card"].progress.game.hero.gold],
    )
    import_into(bench, takes_other=takes_other)
    assert gold_in(rich) == golds[takes_other]
    (backup,) = rich.glob("backups/before-*" if takes_other else "backups/not-imported-*")
    assert str(backup) in bench.shell.transfer.message
    import_into(bench, backup, takes_other=True)
    assert gold_in(rich) == golds[not takes_other]


def ladder_runs(bench):
    return deepcopy(career_in(bench.folder)[0]["ladder"].runs)


def test_of_two_runs_in_one_slot_one_is_chosen_and_those_in_other_slots_all_stay(start, tmp_path):
    for profile in ("home", "away"):
        climb(start("ladder", profile, seed=None), steps=3)
        climb(bench := start("ladder", profile, seed=ord(profile[0])), steps=3)
        export_from(bench, tmp_path / f"{profile}.json")
    away, home = ladder_runs(bench), ladder_runs(bench := start(profile="home"))
    (question,) = preview(bench, tmp_path / "away.json")
    assert question.title == "Arcane Ladder · Unfinished run"
    import_into(bench, tmp_path / "away.json", takes_other=True)
    assert ladder_runs(bench) == [home[0], away[1], away[0]]
    import_into(bench, next(bench.folder.glob("backups/*")), takes_other=True)
    assert ladder_runs(bench) == [*home, away[0]]


@pytest.mark.parametrize(("steps", "left"), [(3, 1), (1000, 0)], ids=["further", "to its end"])
def test_a_run_that_went_on_elsewhere_follows_unasked(start, tmp_path, steps, left):
    climb(home := start("ladder", "home", seed=None), steps=3)
    export_from(home, tmp_path / "home.json")
    import_into(start(profile="away"), tmp_path / "home.json")
    climb(away := start("ladder", "away", seed=None), steps=steps)
    export_from(away, tmp_path / "away.json")
    further = ladder_runs(away)
    for bench, file in [(home, "away.json"), (away, "home.json")]:
        assert preview(bench, tmp_path / file) == []
        import_into(bench, tmp_path / file)
        assert ladder_runs(bench) == further
    assert len(further) == left


def test_an_export_has_the_replay_files_that_the_history_has_yet_to_read(start, tmp_path):
    bench = settled(start())
    (bench.folder / "replays").mkdir(parents=True, exist_ok=True)
    shutil.copy(FIXTURES / "replay-tower-v1.json", bench.folder / "replays/from-ann.json")
    export_from(bench, tmp_path / "all.json")
    assert [(g.game, g.origin) for g in opened(tmp_path / "all.json").games] == [
        ("tower", Origin.FILE)
    ]


def test_the_games_of_version_1_that_have_no_date_take_the_files(start, tmp_path):
    os.utime(file := shutil.copy(FIRST, tmp_path), (NEW_YEAR.timestamp(),) * 2)
    import_into(bench := start(), file)
    assert {game.finished[:10] for game in games_in(bench) if not game.has_date} == {"2026-01-01"}


def test_an_export_holds_10_000_games_with_room_to_spare(start, tmp_path):
    games = many_games(10_000)
    (home := start()).folder.mkdir(exist_ok=True)
    History(home.shell.keeper.games.history.path).add(games)
    export_from(home, file := tmp_path / "all.json")
    assert file.stat().st_size < archive.LARGEST_BYTES / 4
    assert opened(file).games == games


@pytest.mark.parametrize("game", PLAY)
def test_what_each_game_leaves_arrives_with_all_that_it_has_earned(start, tmp_path, game):
    PLAY[game](home := start(game))
    export_from(home, tmp_path / "all.json")
    import_into(away := start(profile="away"), tmp_path / "all.json")
    assert games_in(away) == games_in(home) != []
    assert career_in(away.folder) == career_in(home.folder)


def test_one_damaged_game_does_not_stop_every_later_export(start, tmp_path):
    climb(bench := start("ladder"))
    with closing(sqlite3.connect(bench.shell.keeper.games.history.path)) as database, database:
        database.execute("UPDATE documents SET record = x'00'")
    assert "The history was damaged." in export_from(bench, tmp_path / "all.json")
    assert export_from(bench, tmp_path / "all.json") == "All progress is in all.json."
    assert [game.game for game in opened(tmp_path / "all.json").games] == ["ladder"]


@pytest.mark.parametrize("game", ["ladder", "card"])
def test_an_export_has_the_games_that_are_still_waiting_to_be_saved(start, tmp_path, game):
    keeper = (bench := start(game)).shell.keeper
    keeper.games.history.path.with_suffix(".sqlite-journal").mkdir(parents=True)
    PLAY[game](bench)
    assert export_from(bench, tmp_path / "all.json") == "All progress is in all.json."
    assert (
        opened(tmp_path / "all.json").games == keeper.games.waiting == [bench.shell.lastGame.record]
    )


def test_a_file_over_the_limit_is_refused_unread(start, tmp_path, monkeypatch):
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(archive.LARGEST_BYTES + 1)
    bench = start()
    monkeypatch.delattr("clashapp.services.storage.files.read")
    assert import_into(bench, tmp_path / "huge.json").startswith("The file is over 100 MB")


@pytest.mark.parametrize(
    ("name", "words"),
    [("gone.json", "gone.json cannot be found."), ("veteran", "veteran is a folder.")],
)
def test_a_file_that_will_not_open_is_refused_in_a_players_words(start, veteran, name, words):
    bench = start()
    bench.shell.host.showLauncher()
    bench.shell.requests.take(str(veteran.with_name(name)))
    bench.shell.profile.worker.finish()
    assert words in bench.notices[0]
    assert import_into(bench, veteran.with_name(name)).startswith(words)
