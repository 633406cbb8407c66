"""Enters finished games in the history and the `replays` folder, and looks after both."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from clashapp import replays
from clashapp.controllers.career.earlier import listed_in_save
from clashapp.games import GAMES
from clashapp.replays import BadReplay
from clashapp.rules.career.record import Record
from clashapp.rules.replay import Replay
from clashapp.services.storage import history, replay_folder, reports
from clashapp.services.storage.formats import TooNew
from clashapp.services.storage.history import History
from clashapp.services.storage.profile import Profile
from clashapp.services.storage.replay_folder import Findings
from clashapp.services.worker import with_pauses
from clashapp.text import sentences, tr

T = TypeVar("T")
# By game, what its save listed before it was played.
Listed = Mapping[str, list[Record]]

FILES_A_JOB = 25


class HistoryKeeper(QObject):
    # It has more in it.
    changed = Signal()

    def __init__(
        self,
        profile: Profile,
        meet: Callable[[Iterable[str]], None],
        listed: Listed,
        parent: QObject,
    ) -> None:
        """`meet` takes the subjects that it finds in old replays. `listed` starts a new history."""
        super().__init__(parent)
        self._profile, self._reports, self._meet = profile, profile.reports, meet
        self.history = History(profile.folder / history.FILE)
        self._folder = profile.folder / replay_folder.FOLDER
        # Why the history is left alone, if it is.
        self.obstacle = ""
        # It rises with each write.
        self.revision = 0
        self.is_catching_up = self._was_rebuilt = False
        # What waits for the next write, or for room on the disk.
        self._unwritten = Findings([] if self.history.exists() else self._listed_in_saves(listed))
        self._unwritten_replays: dict[str, bytes] = {}

    @property
    def waiting(self) -> list[Record]:
        """The games that the history has yet to take."""
        return list(self._unwritten.records)

    def add(self, record: Record, replay: Replay | None) -> Record:
        """Gives the record as it is stored. Its replay goes again if it does not verify."""
        record = self._with_replay(record, replay) if replay else record
        self._unwritten.records.append(record)
        return record

    def read(self, query: Callable[[History], T]) -> T:
        """A history that cannot be read answers as an empty one, and the player is told."""
        self.write()
        with suppress(_Unusable):
            return self._use(query)
        return query(History(self._profile.folder / "no history"))

    def write(self) -> None:
        """Writes whatever has yet to be."""
        for name, data in list(self._unwritten_replays.items()):
            if self._profile.disk.write(f"{replay_folder.FOLDER}/{name}", data):
                del self._unwritten_replays[name]
        if (waiting := self._unwritten).records or waiting.files:
            with suppress(_Unusable):
                self._use(lambda games: games.add(waiting.records, waiting.files), writing=True)
                self._unwritten, self.revision = Findings(), self.revision + 1
                self.changed.emit()

    def retry_writes(self) -> None:
        """The games that saves list can wait, as they are still there."""
        if self._unwritten_replays or self._reports.warnings.get("history"):
            self.write()

    def catch_up(self) -> None:
        """Has the worker play through the replay files that the history does not know yet."""

        def read_on(paths: list[Path]) -> None:
            def take(job: Future[Findings]) -> None:
                self._take(job.result())
                read_on(paths[FILES_A_JOB:])

            self.is_catching_up = bool(paths) and not self.obstacle
            if self.is_catching_up:
                self._profile.worker.run(lambda: replay_folder.read(paths[:FILES_A_JOB]), take)
            else:
                self.changed.emit()

        def list_unread() -> list[Path]:
            with suppress(sqlite3.Error, TooNew):  # Whoever reads it next reports that.
                return replay_folder.unread(self._folder, self.history.files())
            return []

        if not self.is_catching_up:
            self.is_catching_up = True
            self._profile.worker.run(list_unread, lambda job: read_on(job.result()))

    def catch_up_now(self) -> None:
        """For the command line, where no window waits."""
        unread = replay_folder.unread(self._folder, self.read(History.files))
        self._take(replay_folder.read(unread))

    def _take(self, found: Findings) -> None:
        self._meet(found.met)
        self._unwritten.records += found.records
        self._unwritten.files += found.files
        self.write()

    def _with_replay(self, record: Record, replay: Replay) -> Record:
        def drop_if_bad(job: Future[object]) -> None:
            try:
                job.result()
            except BadReplay as fault:
                self._tell_refusal(fault)
                self._drop_replay(record, name)

        try:
            replays.parse(data := replays.dump(replay))
        except BadReplay as fault:
            self._tell_refusal(fault)
            return record
        # A run's last fight has its file already.
        if not record.is_part and GAMES[record.game].rulebook.unrecorded:
            return record.with_replay(replay)
        self._unwritten_replays[name := replay_folder.name_of(record)] = data
        self._unwritten.files.append(name)
        self._profile.worker.run(lambda: replays.review(replay, with_pauses), drop_if_bad)
        return record.with_replay(replay)

    def _drop_replay(self, record: Record, name: str) -> None:
        """`record` is the game without its replay."""
        self._unwritten_replays.pop(name, None)
        waiting = self._unwritten.records
        waiting[:] = [record if each.id == record.id else each for each in waiting]
        with suppress(OSError):
            (self._folder / name).unlink()
        with suppress(_Unusable):
            self._use(lambda games: games.replace(record), writing=True)

    def _tell_refusal(self, fault: BadReplay) -> None:
        self._reports.noticed.emit(sentences(tr("This game has no replay."), fault.sentence))

    def _listed_in_saves(self, known: Listed) -> list[Record]:
        lists = (known[g] if g in known else listed_in_save(g, self._profile) for g in GAMES)
        return [record for each in lists for record in each]

    def _use(self, work: Callable[[History], T], writing: bool = False) -> T:
        """Raises _Unusable, once the player has been told why."""
        try:
            if writing:
                self._profile.folder.mkdir(parents=True, exist_ok=True)
                self._profile.disk.finish()
            answer = work(self.history)
        except TooNew:
            self.obstacle = tr("The history comes from a newer version of Clash Arcade.")
            unsaved = tr("It is left untouched, and progress is not being saved.")
            self._reports.warn("history", sentences(self.obstacle, unsaved))
        except (sqlite3.OperationalError, OSError):
            self._reports.warn("history", reports.unsaved_text())
        except sqlite3.DatabaseError:
            if self._was_rebuilt:  # A second rebuild in one start would fare no better.
                self._reports.warn("history", reports.unsaved_text())
            else:
                self._set_aside()
        else:
            if writing:
                self._reports.warn("history", "")
            return answer
        raise _Unusable

    def _set_aside(self) -> None:
        path = self.history.path
        names = (path.with_suffix(f".damaged-{n}.sqlite") for n in count(1))
        try:
            kept = path.rename(next(name for name in names if not name.exists()))
        except OSError:
            self._reports.warn("history", reports.unsaved_text())
            return
        self._was_rebuilt = True
        rebuilt = tr("The history was damaged, and is rebuilt from your replays.")
        aside = tr("The damaged file is kept as {file}.", file=kept.name)
        self._reports.noticed.emit(sentences(rebuilt, aside))
        self._unwritten.records[:0] = self._listed_in_saves({})
        self.write()
        self.catch_up()


class _Unusable(Exception):
    pass
