"""The replays in a profile: each game's latest, and its best."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from clashapp import replays
from clashapp.replays import BadReplay, ReplayTooNew
from clashapp.rules.replay import Replay, Verdict
from clashapp.services.storage import replay_file
from clashapp.services.storage.reports import SaveReports
from clashapp.services.storage.transaction import Transaction
from clashapp.services.worker import Worker, with_pauses

FOLDER = "replays"
# Any other file in the folder is the player's, and is never deleted or written over.
OWN_NAME = re.compile(r"[a-z]+(?:-\d{8}-\d{6}-\d{6}|\.best)\.json", re.ASCII)
STAMP = "%Y%m%d-%H%M%S-%f"
PLAIN_NAME = re.compile(r"[\w-][\w. ()-]{0,99}\.json")


class StoredReplay(NamedTuple):
    path: Path
    replay: Replay
    verdict: Verdict


class _PausingCommands(list[list[int]]):
    """The rules play a replay in one call, so their loop over its commands is where to pause."""

    def __iter__(self) -> Iterator[list[int]]:
        return with_pauses(super().__iter__())


class ReplayStore:
    """Only the methods that write need the window's thread."""

    def __init__(self, disk: Transaction, reports: SaveReports, worker: Worker) -> None:
        self._disk, self._reports, self.worker = disk, reports, worker
        self._folder = disk.path_of(FOLDER)
        # A cache, by the file's digest. Playing a long match through takes half a second.
        self._verdicts: dict[bytes, Verdict | BadReplay] = {}

    def paths(self) -> list[Path]:
        """The best come first, then the latest, newest first, and then the player's own files."""
        found = sorted(self._folder.glob("*.json"))
        best = [path for path in found if is_own(path) and ".best" in path.suffixes]
        latest = [path for path in found if is_own(path) and ".best" not in path.suffixes]
        latest.sort(key=lambda path: path.name.partition("-")[2], reverse=True)
        return [*best, *latest, *(path for path in found if not is_own(path))]

    def verified(self, path: Path) -> StoredReplay:
        """Raises BadReplay. It is slow the first time that it meets a replay."""
        return self._verify(path, replay_file.read(path))

    def listing(self) -> list[StoredReplay]:
        """The replays that verify. It blocks, so the running app must not call it."""
        self.worker.finish()
        found = []
        for path in self.paths():
            with suppress(BadReplay):
                found.append(self.verified(path))
        return found

    def by_name(self) -> dict[str, Replay]:
        """Those that can be read, without playing them."""
        found = {}
        for path in with_pauses(self.paths()):
            if PLAIN_NAME.fullmatch(path.name):
                with suppress(BadReplay):
                    found[path.name] = replay_file.load(path)
        return found

    def as_files(self, changes: Mapping[str, Replay | None]) -> dict[str, bytes | None]:
        """What a transaction must do. It leaves the player's files alone, and a newer version's."""
        return {
            f"{FOLDER}/{name}": replays.dump(replay) if replay else None
            for name, replay in with_pauses(changes.items())
            if _may_replace(self._folder / name)
        }

    def _verify(self, path: Path, data: bytes) -> StoredReplay:
        replay, digest = replays.parse(data), sha256(data).digest()
        if digest not in self._verdicts:
            try:
                pausing = replace(replay, commands=_PausingCommands(replay.commands))
                self._verdicts[digest] = replays.verify(pausing)
            except BadReplay as fault:
                self._verdicts[digest] = fault
        if isinstance(verdict := self._verdicts[digest], BadReplay):
            raise verdict
        return StoredReplay(path, replay, verdict)


def is_own(path: Path) -> bool:
    return bool(OWN_NAME.fullmatch(path.name))


def _may_replace(path: Path) -> bool:
    return not _is_too_new(path) if is_own(path) else not path.exists()


def _is_too_new(path: Path) -> bool:
    try:
        replay_file.load(path)
    except BadReplay as fault:
        return isinstance(fault, ReplayTooNew)
    return False
