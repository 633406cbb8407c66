"""Which replays a profile keeps, and which it calls the best."""

import shutil

import pytest
from PySide6.QtCore import QUrl

from clashapp.controllers.pocket.save import FORMAT as POCKET
from clashapp.controllers.shell import archive
from clashapp.services.storage.replay_file import load
from tests.controllers.bench import burst_to_the_end, fight_to_the_end
from tests.profiles import FIXTURES

TOWER = FIXTURES / "replay-tower-v1.json"


def with_files(bench, *names):
    (folder := bench.folder / "replays").mkdir(parents=True, exist_ok=True)
    for name in names:
        shutil.copy(TOWER, folder / name)
    return folder


def names_in(folder):
    return {path.name for path in folder.iterdir()}


def test_the_players_own_files_neither_go_nor_push_a_new_replay_out(start):
    own = {f"tower-{name}.json" for name in ("ann", "bo", "cy", "di", "ed", "2027")}
    folder = with_files(bench := start(), *own)
    for _ in range(7):
        bench.shell.profile.keep_replay(load(TOWER))
        bench.shell.profile.worker.finish()
    assert (own <= names_in(folder), len(names_in(folder) - own)) == (True, 5 + 1)


def test_replays_from_a_clock_that_was_ahead_go_first(start):
    future = [f"tower-29990101-000000-00000{n}.json" for n in range(5)]
    folder = with_files(bench := start(), *future)
    for _ in range(2):
        bench.shell.profile.keep_replay(load(TOWER))
        bench.shell.profile.worker.finish()
    assert (names_in(folder) & set(future), len(names_in(folder))) == (set(future[2:]), 5 + 1)


@pytest.mark.parametrize(
    ("limit", "arrive"), [(archive.LARGEST_BYTES, range(120, 121)), (30_000, range(1, 120))]
)
def test_any_number_of_them_leaves_export_and_import_working(
    start, tmp_path, monkeypatch, limit, arrive
):
    monkeypatch.setattr(archive, "LARGEST_BYTES", limit)
    own, file = (
        {f"tower-ann{n}.json" for n in range(120)},
        QUrl.fromLocalFile(tmp_path / "all.json"),
    )
    benches = start(), start(profile="other")
    folders = with_files(benches[0], *own), with_files(benches[1])
    benches[0].shell.transfer.exportTo(file)
    benches[0].shell.profile.worker.finish()
    assert ("no room for" in benches[0].shell.transfer.message) == (len(arrive) > 1)
    for bench in benches:
        for step in (
            lambda bench=bench: bench.shell.transfer.preview(file),
            bench.shell.transfer.confirm,
        ):
            step()
            bench.shell.profile.worker.finish()
        assert bench.shell.transfer.message.startswith("Imported.")
    assert (names_in(folders[0]), len(names_in(folders[1])) in arrive) == (own, True)


def test_pocket_clashs_best_replay_is_the_win_that_the_launcher_names(start):
    bench = start("pocket")
    for _ in range(12):
        bench.game.startSolo(0)
        burst_to_the_end(bench)
        best = bench.shell.profile.replays.listing()[0].verdict
        if rounds := bench.shell.profile.save(POCKET).progress.fewest_rounds:
            assert (best.winner, best.figures["rounds"]) == ("player", rounds)
    assert rounds


def test_a_lost_match_is_never_the_best(start):
    (bench := start("street")).game.start()
    fight_to_the_end(bench)
    (only,) = bench.shell.profile.replays.listing()
    assert (only.verdict.winner, ".best" in only.path.name) == ("enemy", False)
