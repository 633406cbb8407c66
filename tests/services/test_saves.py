import json
import os
import shutil
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QSettings

from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.ladder.save import FORMAT
from clashapp.games import GAMES
from clashapp.rules.documents import to_data
from clashapp.rules.ladder.progress import Score
from clashapp.services.online import membership
from clashapp.services.storage import ini, placement, settings
from clashapp.services.storage.profile import Profile
from tests.disk import Disk

FIXTURES = Path(__file__).parent.parent / "fixtures"
FORMATS = [
    *(frontend_of(game.id).save for game in GAMES.values()),
    membership.FORMAT,
    settings.FORMAT,
    placement.FORMAT,
]
SCORES = [Score(900, 5, True)]


def load(folder, save_format=FORMAT):
    profile, notices = Profile(folder), []
    profile.reports.noticed.connect(notices.append)
    save = profile.save(save_format)
    return save, " ".join(notices + list(profile.reports.warnings.values()))


def holds(loaded, stored):
    """A later version may only add keys."""
    if isinstance(stored, dict):
        return all(holds(loaded[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(loaded) == len(stored) and all(map(holds, loaded, stored))
    return loaded == stored


@pytest.fixture
def file(tmp_path):
    save, _ = load(tmp_path)
    for crowns in (1, 2):
        save.progress.scores, save.progress.crowns = list(SCORES), crowns
        save.write()
    return tmp_path / "ladder.ini"


@pytest.mark.parametrize("save_format", FORMATS, ids=lambda save_format: save_format.name)
def test_every_format_version_opens_whole(tmp_path, save_format):
    game = save_format.name
    for version in range(1, save_format.version + 1):
        fixture = shutil.copy(FIXTURES / f"{game}-v{version}.ini", tmp_path / f"{game}.ini")
        stored = QSettings(str(fixture), QSettings.Format.IniFormat).value("document")
        save, said = load(tmp_path, save_format)
        assert said == ""
        assert save.progress != save_format.kind()
        progress = save_format.migrated(json.loads(stored)["progress"], version)
        assert holds(to_data(save.progress), progress)
    assert to_data(save.progress) == json.loads(stored)["progress"]


def test_a_crown_won_before_the_higher_ladders_opens_the_first_of_them():
    document = {"version": 1, "progress": {"scores": [{"points": 900, "battle": 5, "won": True}]}}
    assert FORMAT.from_document(document).progress.crowns == 1


@pytest.mark.parametrize(
    "edit",
    [lambda data: b"\xef\xbb\xbf" + data, lambda data: data.replace(b"\n", b"\r\n") + b"  \r\n"],
    ids=["BOM", "CRLF"],
)
def test_a_save_that_went_through_an_editor_opens(file, edit):
    file.write_bytes(edit(file.read_bytes()))
    save, said = load(file.parent)
    assert (save.progress.scores, said) == (SCORES, "")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: b"",
        lambda data: bytes(range(256)),
        lambda data: data + b" " * 6_000_000,
        lambda data: ini.encode(
            {"version": 3, "progress": {"x": json.loads("[" * 600 + "]" * 600)}}
        ),
    ],
    ids=["truncated", "empty", "binary", "huge", "deep"],
)
def test_a_damaged_save_is_set_aside_and_the_last_good_copy_loads(file, damage):
    damaged = damage(file.read_bytes())
    file.write_bytes(damaged)
    save, said = load(file.parent)
    assert save.progress.scores == SCORES
    assert "last good copy" in said
    assert file.with_name("ladder.damaged-1.ini").read_bytes() == damaged
    assert load(file.parent)[1] == ""


def test_with_no_good_copy_both_files_are_kept(file):
    for path in file.parent.glob("*.ini"):
        path.write_text("nonsense")
    save, said = load(file.parent)
    assert (save.progress.scores, "starts over" in said) == ([], True)
    assert len(list(file.parent.glob("*.damaged-*"))) == 2


def test_a_save_from_a_newer_version_is_left_untouched(file):
    newer = file.read_bytes().replace(b'version\\": %d' % FORMAT.version, b'version\\": 99')
    file.write_bytes(newer)
    save, said = load(file.parent)
    save.write()
    assert "newer version" in said
    assert file.read_bytes() == newer


def test_the_warning_of_an_unwritable_profile_lasts_until_a_write_works(tmp_path):
    obstacle = tmp_path / "profile"
    obstacle.touch()
    profile = Profile(obstacle)
    save = profile.save(FORMAT)
    save.progress.scores += SCORES
    save.write()
    assert "not being saved" in profile.reports.warnings["ladder"]
    obstacle.unlink()
    save.write()
    assert profile.reports.warnings["ladder"] == ""
    assert load(obstacle)[0].progress.scores == SCORES


def test_what_waited_in_the_first_online_format_waits_until_a_server_answers(tmp_path):
    shutil.copy(FIXTURES / "online-v1.ini", tmp_path / "online.ini")
    (me := load(tmp_path, membership.FORMAT)[0].progress).hand_over_to(me.server)
    ((server, queue),) = me.queues.items()
    assert (server, queue.items, len(queue.results)) == ("https://example.org", {"oak_wand": 2}, 1)


@pytest.mark.parametrize(
    ("fixture", "path"),
    [
        ("card-v2", ["game", "run"]),
        ("ladder-v3", ["unfinished"]),
        ("tower-v1", ["unfinished"]),
        ("league-v1", ["unfinished"]),
        ("arcade-v1", ["run"]),
    ],
)
def test_the_one_run_of_an_earlier_format_opens_with_its_recording(fixture, path):
    document = ini.read(FIXTURES / f"{fixture}.ini")
    (run,) = frontend_of(fixture.partition("-")[0]).save.from_document(document).progress.runs
    stored = json.loads(json.dumps(document["progress"]).replace('luck":', 'rng":'))
    state = reduce(getitem, path, stored)
    if fixture.startswith("card"):
        state["enemy_block"] = state.pop("shield")
    if fixture.startswith("tower"):
        state["enemy"] |= {"block": state.pop("enemy_block"), "risen": state.pop("enemy_risen")}
    if fixture.startswith("ladder"):
        assert state["level"]
        state["rules"] = 2
    assert (holds(to_data(run.state), state), run.seed) == (True, None)
    assert (run.recording and to_data(run.recording)) == stored.get("recording")


def test_the_backup_is_the_state_before_the_last_change(file):
    save, _ = load(file.parent)
    save.write()
    assert ini.read(file)["progress"]["crowns"] == 2
    assert ini.read(file.with_name("ladder.backup.ini"))["progress"]["crowns"] == 1


@given(st.text())
def test_a_save_has_the_bytes_that_qsettings_would_write(tmp_path_factory, name):
    file, document = tmp_path_factory.mktemp("ini") / "a.ini", {"version": 1, "name": name}
    stored = QSettings(str(file), QSettings.Format.IniFormat)
    stored.setValue("document", json.dumps(document))
    stored.sync()
    assert ini.encode(document).splitlines() == file.read_bytes().splitlines()


def test_a_save_is_old_or_new_and_the_player_hears_which_wherever_the_disk_fills(file, monkeypatch):
    disk, outcomes = Disk(monkeypatch), set()
    old = {path: path.read_bytes() for path in file.parent.iterdir()}
    for room in range(0, 3 * len(old[file]), 7):
        for path, data in old.items():
            path.write_bytes(data)
            os.utime(path, (room, room))  # QSettings caches a file by its size and time.
        profile = Profile(file.parent)
        save = profile.save(FORMAT)
        save.progress.crowns, disk.room = 3, room
        save.write()
        disk.room = None
        reread, said = load(file.parent)
        outcomes.add((reread.progress.crowns, bool(profile.reports.warnings.get("ladder")), said))
        assert ini.read(file.with_name("ladder.backup.ini"))["progress"]["crowns"] in (1, 2)
        assert set(file.parent.iterdir()) == set(old)
    assert outcomes == {(2, True, ""), (3, False, "")}
