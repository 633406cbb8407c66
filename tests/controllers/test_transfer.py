import shutil

import pytest
from PySide6.QtCore import QUrl

from clashapp.controllers.shell import archive
from tests.disk import Disk, copies_at_each_step
from tests.profiles import FIXTURES, files_in, progress_in

EXPORT = FIXTURES / "progress-v1.json"


def import_into(bench, file=EXPORT):
    transfer = bench.shell.transfer
    transfer.preview(QUrl.fromLocalFile(file))
    bench.shell.profile.worker.finish()
    transfer.confirm()
    bench.shell.profile.worker.finish()
    return transfer.message


def export_from(bench, file):
    bench.shell.transfer.exportTo(QUrl.fromLocalFile(file))
    bench.shell.profile.worker.finish()
    return bench.shell.transfer.message


@pytest.fixture
def rich(start, veteran):
    """A profile that differs from the export in a save and in its replays."""
    start("card", profile="veteran", seed=None).patch(gold=77_000)
    shutil.copy(FIXTURES / "replay-pocket-v1.json", veteran / "replays/pocket-mine.json")
    return veteran


def test_an_export_is_whole_or_the_old_file_stays_wherever_the_disk_fills(
    start, rich, tmp_path, monkeypatch
):
    bench, file = start(profile="veteran"), tmp_path / "out/all.json"
    file.parent.mkdir()
    export_from(bench, file)
    whole, disk = file.read_bytes(), Disk(monkeypatch)
    file.write_bytes(old := b"an older export")
    for disk.room in [*range(0, len(whole), 512), len(whole) - 1]:
        assert export_from(bench, file).startswith(
            "Nothing was exported. all.json cannot be written"
        )
        assert files_in(file.parent) == {file: old}
    disk.room = len(whole)
    assert (export_from(bench, file), file.read_bytes()) == ("All progress is in all.json.", whole)


def test_an_import_happens_wholly_or_not_at_all_wherever_the_disk_fills(start, rich, monkeypatch):
    before, disk, bench = progress_in(rich), Disk(monkeypatch), start(profile="veteran")
    refusals = set()
    for room in range(0, 100_000, 600):
        disk.room = room
        message, disk.room = import_into(bench), None
        for backup in rich.glob("backups/*"):
            assert archive.parse(backup.read_bytes()).saves["card"].progress == before[0]["card"]
            backup.unlink()
        if message.startswith("Imported"):
            break
        refusals.add(message.partition(" cannot")[0])
        assert progress_in(rich) == before
    assert refusals == {"Nothing was imported. The backup", "Nothing was imported. The profile"}
    import_into(fresh := start())
    (saves, replays), (imported, imported_replays) = progress_in(rich), progress_in(fresh.folder)
    in_the_file = archive.parse(EXPORT.read_bytes()).saves
    assert saves == before[0] | {game: imported[game] for game in in_the_file} != before[0]
    assert imported_replays.items() <= replays.items()


def test_an_import_happens_wholly_or_not_at_all_wherever_it_is_killed(start, rich, monkeypatch):
    before, bench = progress_in(rich), start(profile="veteran")
    remains = copies_at_each_step(monkeypatch, rich, lambda: import_into(bench))
    after, found = progress_in(rich), list(map(progress_in, remains))
    undone = found.count(before)
    assert found == [before] * undone + [after] * (len(found) - undone)
    assert min(undone, len(found) - undone) > 5


@pytest.mark.parametrize("obstacle", ["backups", "card.ini"])
def test_nothing_is_imported_without_a_whole_backup(start, veteran, obstacle):
    (veteran / obstacle).write_text('[General]\ndocument="{\\"version\\": 99}"\n')
    before = files_in(veteran)
    assert import_into(start(profile="veteran")).startswith("Nothing was imported.")
    assert files_in(veteran) == before


def test_a_game_that_an_export_lacks_keeps_its_save_and_its_replays(start, rich, tmp_path):
    older = archive.parse(EXPORT.read_bytes())
    del older.saves["card"], older.saves["pocket"]
    older.replays.clear()
    (tmp_path / "older.json").write_bytes(archive.dump(older))
    assert import_into(start(profile="veteran"), tmp_path / "older.json").startswith("Imported")
    saves, replays = progress_in(rich)
    assert (saves["card"].game.hero.gold, list(replays)) == (77_000, ["pocket-mine.json"])
    assert saves["ladder"] == older.saves["ladder"].progress


@pytest.mark.parametrize(
    ("name", "words"),
    [("gone.json", "gone.json cannot be found."), ("veteran", "veteran is a folder.")],
)
def test_a_file_that_will_not_open_is_refused_in_a_players_words(start, veteran, name, words):
    bench = start()
    bench.shell.host.showLauncher()
    bench.shell.host.watch(str(veteran.with_name(name)))
    assert words in bench.notices[0]
    assert import_into(bench, veteran.with_name(name)).startswith(words)
