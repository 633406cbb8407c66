"""`clash-arcade export` and `import`, as a script would run them."""

import os
import subprocess
import sys

import pytest

from clashapp.services.storage.instance import lock_of
from tests.profiles import FIXTURES, career_in, files_in

EXPORT = FIXTURES / "progress-v2.json"


@pytest.fixture
def run(tmp_path):
    """With no display, and a home of its own."""
    hidden = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
    environment = {name: value for name, value in os.environ.items() if name not in hidden}

    def run_command(*arguments):
        return subprocess.run(
            [sys.executable, "-m", "clashapp", *map(str, arguments)],
            env=environment | {"XDG_DATA_HOME": str(tmp_path / "data")},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )

    return run_command


def test_progress_moves_to_a_new_profile_whole_and_only_once(run, veteran, tmp_path):
    file, new = tmp_path / "all.json", tmp_path / "new"
    assert run("export", file, "--profile", veteran).stdout == f"All progress is in {file}.\n"
    first = run("import", file, "--profile", new)
    assert (first.returncode, first.stderr, career_in(new)) == (0, "", career_in(veteran))
    once = files_in(new)
    assert run("import", file, "--profile", new).stdout.startswith("There is nothing in it")
    assert files_in(new) == once


def test_of_two_collections_the_profile_keeps_its_own_and_says_so(run, veteran):
    before = career_in(veteran)[0]["card"].collection()
    done = run("import", EXPORT, "--profile", veteran)
    assert done.returncode == 0
    assert (
        "Card Clash · Collection: the two cannot be joined, so the profile keeps its own."
        in done.stdout
    )
    assert str(next(veteran.glob("backups/not-imported-*"))) in done.stdout
    assert career_in(veteran)[0]["card"].collection() == before


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lets a test move the folder")
def test_without_a_profile_it_is_the_windows(run, tmp_path):
    assert run("import", EXPORT).returncode == 0
    assert career_in(tmp_path / "data/org.clasharcade.app")[1]


def test_a_running_apps_profile_can_be_exported_but_not_changed(run, veteran, tmp_path):
    lock = lock_of(veteran)
    assert lock.tryLock(0)
    before = files_in(veteran)
    refused = run("import", EXPORT, "--profile", veteran)
    assert (refused.returncode, "another app is running" in refused.stderr) == (1, True)
    assert run("export", tmp_path / "held.json", "--profile", veteran).returncode == 0
    assert files_in(veteran) == before
    lock.unlock()
    run("export", tmp_path / "free.json", "--profile", veteran)
    assert (tmp_path / "held.json").read_bytes() == (tmp_path / "free.json").read_bytes()


@pytest.mark.parametrize(
    ("command", "file", "profile", "cause"),
    [
        ("import", "gone.json", "veteran", "gone.json cannot be found"),
        ("import", "veteran/card.ini", "veteran", "damaged at line 1, or is not an export"),
        ("import", "gone.json", "veteran/card.ini", "there is no profile folder"),
        ("export", "all.json", "nobody", "there is no profile folder"),
        ("export", "nowhere/all.json", "veteran", "cannot write"),
    ],
)
def test_a_failure_names_its_cause_in_one_line(run, veteran, command, file, profile, cause):
    done = run(command, veteran.parent / file, "--profile", veteran.parent / profile)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr
