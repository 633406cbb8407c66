"""A profile without a window, for the commands that read or change one."""

import argparse
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from clashapp.cli.arguments import absolute_path
from clashapp.services import errors

if TYPE_CHECKING:
    from clashapp.controllers.career.keeper import CareerKeeper
    from clashapp.services.storage.profile import Profile


class OpenProfile(NamedTuple):
    profile: "Profile"
    keeper: "CareerKeeper"


def add_profile(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--profile", type=absolute_path, metavar="DIR", help="the folder that holds all saves"
    )


def fail(cause: str) -> NoReturn:
    errors.report_fatal(cause)
    raise SystemExit(1)


@contextmanager
def opened(folder: Path | None, to_change: bool = False) -> Iterator[OpenProfile]:
    """Its history has read every replay file. What a window would tell goes to stderr.

    A profile that an app is running cannot be changed, and is read from a copy.
    """
    from clashapp.controllers.career.keeper import CareerKeeper
    from clashapp.services.storage.instance import STALE_MS, lock_of
    from clashapp.services.storage.profile import Profile

    if folder and not folder.is_dir() and (folder.exists() or not to_change):
        fail(f"there is no profile folder at {folder}.")
    folder = folder or _default_folder()
    with ExitStack() as cleanup:
        if to_change:
            with suppress(OSError):  # The first write then fails, and says so.
                folder.mkdir(parents=True, exist_ok=True)
        # A reader loses nothing by not waiting for a killed app's lock to go stale.
        if (lock := lock_of(folder)).tryLock(STALE_MS + 200 if to_change else 0):
            cleanup.callback(lock.unlock)
        elif not to_change:
            folder = _copy(folder, Path(cleanup.enter_context(TemporaryDirectory())))
        elif lock.error() is lock.LockError.LockFailedError:
            fail(f"another app is running {folder}. Close it, or import in its Settings.")
        profile = Profile(folder)
        cleanup.callback(profile.worker.close)
        profile.reports.noticed.connect(lambda notice: print(notice, file=sys.stderr))
        keeper = CareerKeeper(profile, None)
        keeper.games.catch_up_now()
        yield OpenProfile(profile, keeper)


def _default_folder() -> Path:
    from clashapp.start import default_profile

    return default_profile()


def _copy(folder: Path, copy: Path) -> Path:
    """The saves, the history, and the replay files that it has yet to read."""
    from clashapp.services.storage import history, replay_folder
    from clashapp.services.storage.formats import TooNew

    try:
        known = set[str]()
        if (games := folder / history.FILE).exists():
            known = history.History(games).copy_to(copy / history.FILE).files()
        (copy / replay_folder.FOLDER).mkdir()
        unread = replay_folder.unread(folder / replay_folder.FOLDER, known)
        for file in filter(Path.is_file, [*folder.glob("*.ini"), *unread]):
            shutil.copy2(file, copy / file.relative_to(folder))
    except TooNew:
        fail(f"the history in {folder} comes from a newer version of Clash Arcade.")
    except (OSError, sqlite3.Error) as fault:
        fail(f"cannot read the profile in {folder}: {fault}")
    return copy
