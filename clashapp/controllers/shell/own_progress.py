"""A profile's progress at one moment, for the worker to export or to merge into."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory

from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.controllers.shell import archive
from clashapp.controllers.shell.archive import CAREER, BadArchive
from clashapp.games import GAMES
from clashapp.rules.career.record import Record
from clashapp.rules.documents import from_data
from clashapp.services.storage import history, replay_folder
from clashapp.services.storage.formats import TooNew
from clashapp.services.storage.history import History
from clashapp.services.storage.profile import Profile
from clashapp.services.worker import with_pauses
from clashapp.text import sentences, tr


class _Damaged(BadArchive):
    pass


class OwnProgress:
    """It is made on the window's thread. Its methods raise BadArchive, and change no file."""

    def __init__(self, profile: Profile, keeper: CareerKeeper) -> None:
        keeper.games.read(History.files)  # Writes the games that wait, and meets any obstacle.
        saves = {name: profile.save(each) for name, each in archive.formats().items()}
        self.saves = {name: deepcopy(save.contents) for name, save in saves.items()}
        self._obstacles = [keeper.games.obstacle, *(save.obstacle for save in saves.values())]
        self._history, self._replays = keeper.games.history, profile.folder / replay_folder.FOLDER
        self._waiting = keeper.games.waiting

    def dump(self) -> bytes:
        if obstacle := next(filter(None, self._obstacles), ""):
            raise BadArchive(sentences(obstacle, tr("The copy would be incomplete.")))
        with self.history() as games:
            data = archive.dump(self.saves, games.documents())
        archive.require_size(len(data))
        return data

    def history_with(self, records: Iterable[Record]) -> bytes:
        """The history's file, as it is once these have joined it."""
        with _explaining(), self._scratch() as games:
            games.add(with_pauses(records))
            return games.path.read_bytes()

    @contextmanager
    def history(self) -> Iterator[History]:
        """It includes the games that the profile's own has yet to read, or could not save."""
        with _explaining():
            found = replay_folder.read(replay_folder.unread(self._replays, self._history.files()))
            if not (missing := self._waiting + found.records):
                yield self._history
                return
            self.saves[CAREER].progress.meet(found.met)
            with self._scratch() as games:
                games.add(missing)
                yield games

    @contextmanager
    def _scratch(self) -> Iterator[History]:
        with TemporaryDirectory() as folder:
            yield self._history.copy_to(Path(folder, history.FILE))


def repair_after(fault: BadArchive, keeper: CareerKeeper) -> None:
    """The keeper rebuilds a damaged history once it meets the damage itself."""
    if isinstance(fault, _Damaged):
        keeper.games.read(lambda games: list(games.newest(list(GAMES))))


def games_on_seeds(games: History, seeds: Iterable[int]) -> list[Record]:
    """They may be a few more than were asked for. Searching the text saves parsing them all."""
    marks = [b'"seed":%d,' % seed for seed in seeds]
    documents = with_pauses(games.documents()) if marks else ()
    return [from_data(json.loads(d), Record) for d in documents if any(m in d for m in marks)]


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except TooNew:
        raise BadArchive(tr("The history comes from a newer version of Clash Arcade.")) from None
    except (sqlite3.OperationalError, OSError):
        raise BadArchive(tr("The history cannot be copied. The disk may be full.")) from None
    except (sqlite3.Error, ValueError):
        raise _Damaged(tr("The history was damaged. Try again, now that it is rebuilt.")) from None
