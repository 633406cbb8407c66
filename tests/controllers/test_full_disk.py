import pytest
from PySide6.QtCore import QUrl

from tests.controllers.bench import climb
from tests.disk import Disk
from tests.profiles import files_in, games_in, progress_in


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def test_a_purchase_made_on_a_full_disk_is_written_at_exit(start, disk):
    bench = start("card")
    bench.patch(gold=240)
    disk.room = 0
    bench.game.menu.perform("buy_upgrade", "power_rune")
    assert "not being saved" in bench.shell.notifier.warning
    disk.room = None
    assert start("card", seed=None).state["upgrades"] == {"power_rune": 1}


def test_a_score_a_replay_a_setting_and_a_queued_daily_are_written_once_there_is_room(start, disk):
    bench = start("ladder")
    disk.room = 0
    bench.game.periodBoard.play(bench.game.periodBoard.present())
    score = climb(bench)
    bench.shell.profile.worker.finish()
    bench.shell.preferences.change("music_volume", 30)
    assert (any(files_in(bench.folder).values()), bench.game.run.phase) == (False, "won")
    disk.room = None
    bench.shell._write_retry.timeout.emit()
    saves, replays = progress_in(bench.folder)
    assert (saves["ladder"].scores[0].points, len(replays), bench.shell.notifier.warning) == (
        score,
        1,
        "",
    )
    assert [game.score for game in games_in(start())] == [score]
    assert {"career.ini", "settings.ini", "online.ini"} <= {
        file.name for file in bench.folder.iterdir()
    }


def test_a_qr_picture_is_whole_or_the_old_one_stays(start, disk, tmp_path):
    game, file, said = start("pocket").game, tmp_path / "code.png", []
    game.announced.connect(said.append)
    game.share()
    game.outbox.save(QUrl.fromLocalFile(file))
    whole = file.read_bytes()
    for disk.room in range(0, len(whole), 97):
        game.outbox.save(QUrl.fromLocalFile(file))
        assert (said[-1], file.read_bytes()) == (
            "code.png cannot be written. Choose another folder.",
            whole,
        )
