"""The window goes on while replays are read and played. The tests hold that work at a gate."""

import shutil
import sys
import threading
from concurrent.futures import Future
from dataclasses import replace
from itertools import count
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QUrl

from clashapp import replays
from clashapp.controllers.shell import archive, request_router
from clashapp.rules.street.catalogue import CATALOGUES
from clashapp.services import worker
from clashapp.services.storage import replay_file, replay_folder
from clashapp.services.storage.profile import Profile
from tests.controllers.bench import fight_to_the_end
from tests.profiles import FIXTURES, NEW_YEAR, games_in, progress_in
from tests.ui.test_transfer import at_progress

EXPORT = FIXTURES / "progress-v2.json"


@pytest.fixture
def gate(start, monkeypatch):
    """While it is shut, work on a replay waits, and must not be on the window's thread."""
    gate = threading.Event()
    gate.set()

    def gated(work):
        def wait_and_work(*arguments):
            assert gate.is_set() or threading.current_thread() is not threading.main_thread()
            gate.wait()
            return work(*arguments)

        return wait_and_work

    monkeypatch.setattr(replays, "review", gated(replays.review))
    monkeypatch.setattr(request_router, "review", replays.review)
    monkeypatch.setattr(archive, "parse", gated(archive.parse))
    monkeypatch.setattr(archive, "dump", gated(archive.dump))
    monkeypatch.setattr(replay_file, "load", gated(replay_file.load))
    yield gate
    gate.set()


@pytest.mark.parametrize("game", ["street", "tournament", "netplay"])
def test_verifying_a_fight_pauses_between_its_ticks(qapp, tmp_path, monkeypatch, game):
    """The clock counts function calls, and makes a pause due after each tick."""
    calls, pauses = count(), []
    clock = Mock(perf_counter=lambda: next(calls), sleep=lambda _: pauses.append(next(calls)))
    monkeypatch.setattr(worker, "time", clock)
    profile, replay = Profile(tmp_path), replay_file.load(FIXTURES / f"replay-{game}-v1.json")

    def review():
        replay_folder.review_named(f"{game}-20260101-000000-000000.json", replay, NEW_YEAR)

    def verify():
        sys.setprofile(lambda *_: next(calls))
        review()
        sys.setprofile(None)

    review()  # Its imports are not to be counted.
    profile.worker.run(verify, Future.result)
    profile.worker.close()
    assert len(pauses) == sum(ticks for *_, ticks in replay.commands)
    assert pauses[-1] > 0.95 * next(calls), "the commands were read before they were played"


def test_the_list_opens_at_once_and_fills_as_the_replays_are_read(start, veteran, gate):
    player = start(profile="veteran")
    gate.clear()
    player.click("History")
    player.click("Close")
    player.wait_no_dialog()
    player.click("History")
    player.wait_dialog("History")
    assert not player.app.shell.keeper.games.history.count(["street"])
    gate.set()
    player.wait(lambda: not player.app.shell.keeper.games.is_catching_up)
    assert [game.game for game in games_in(player)].count("street") == 1


def test_a_replay_from_a_second_start_opens_once_it_is_read(start, gate):
    player = start()
    gate.clear()
    player.app.take_request(str(FIXTURES / "replay-street-v1.json"))
    player.wait_frames()
    gate.set()
    player.button("Pause")


def test_export_and_import_say_that_they_are_at_work(start, veteran, tmp_path, gate):
    gate.clear()
    player = at_progress(start, profile="veteran")
    for button, doing, done in [
        ("Export", "Exporting…", "All progress is in all.json."),
        ("Import", "Reading progress-v2.json…", "Merge this progress?"),
        ("Merge", "Importing…", "Imported."),
    ]:
        gate.clear()
        player.click(button)
        if button != "Merge":
            player.choose_file(tmp_path / "all.json" if button == "Export" else EXPORT)
        player.wait_for(doing)
        gate.set()
        player.wait_for(done)


def test_a_game_opened_in_mid_import_has_the_imported_progress(start):
    player = start()
    transfer = player.app.shell.transfer
    transfer.preview(QUrl.fromLocalFile(FIXTURES / "progress-v1.json"))
    player.wait(lambda: not transfer.busy)
    transfer.confirm()
    player.app.take_request("pocket")
    assert player.state["trainer"] == "Zoë 🐉"


def test_a_match_ends_at_once_and_a_kill_then_still_leaves_its_replay(
    start, gate, tmp_path, monkeypatch
):
    fighters = CATALOGUES.newest.fighters
    monkeypatch.setitem(fighters, "glacier", replace(fighters["glacier"], health=1))
    player = start("street")
    player.click("Start Fight")
    gate.clear()
    fight_to_the_end(player, "special")
    player.button("Rematch")
    shutil.copytree(player.folder, tmp_path / "killed")
    gate.set()
    player.close()
    assert len(progress_in(tmp_path / "killed")[1]) == 1
    assert progress_in(player.folder)[1] == progress_in(tmp_path / "killed")[1]
