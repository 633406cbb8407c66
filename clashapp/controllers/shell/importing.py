"""One import: it is read, its questions are answered, and it is prepared and then applied."""

from copy import deepcopy
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QFileInfo

from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.controllers.shell import archive
from clashapp.controllers.shell.archive import BadArchive, Saves
from clashapp.controllers.shell.merge import Merge, leads_to, merge
from clashapp.controllers.shell.own_progress import OwnProgress, games_on_seeds
from clashapp.games import GAMES
from clashapp.rules.career.record import Origin, Record
from clashapp.rules.replay import Replay
from clashapp.services.storage import files, history
from clashapp.services.storage.profile import Profile
from clashapp.services.storage.unreadable import unreadable_text
from clashapp.services.worker import with_pauses
from clashapp.text import sentences, tr

BACKUPS = "backups"


class Prepared(NamedTuple):
    """Each is empty if there is no need to write it."""

    backup: bytes
    history: bytes


def no_room(file: str) -> str:
    return tr("{file} cannot be written: the disk is full or the folder read-only.", file=file)


class Import:
    """Making it and `prepare` are the worker's part. Each step raises BadArchive."""

    def __init__(self, incoming: archive.Archive, own: OwnProgress) -> None:
        self._archive = incoming
        # The keys of the questions that the player has answered with the file's side.
        self.taken: set[tuple[str, str]] = set()
        ours, theirs = _ordinary_runs(own.saves), _ordinary_runs(incoming.saves)
        with own.history() as games:
            self.games_before = games.count(list(GAMES))
            self._news, self.games_after = games.news(with_pauses(incoming.games))
            known = games_on_seeds(games, {run.seed for run in ours + theirs})
        # A run that one device has finished must not wait on the other, to be finished again.
        self._played_out = [
            run
            for runs, here, there in (
                (ours, known, incoming.games),
                (theirs, incoming.games, known),
            )
            for run in runs
            if _is_finished_in(there, run) and not _is_finished_in(here, run)
        ]
        incoming.games = []

    def merged(self, own: Saves) -> Merge:
        return merge(self._unfinished(own), self._unfinished(self._archive.saves), self.taken)

    def changes(self, own: Saves) -> bool:
        return bool(self._news) or self.merged(own).saves != own

    def prepare(self, own: OwnProgress) -> Prepared:
        backup = own.dump() if self.changes(own.saves) else b""
        return Prepared(backup, own.history_with(self._news) if self._news else b"")

    def apply(self, prepared: Prepared, profile: Profile, keeper: CareerKeeper) -> str:
        """All of it happens or nothing does, and the backups come first. Gives what to tell."""
        saves = {name: profile.save(each) for name, each in archive.formats().items()}
        own = {name: save.contents for name, save in saves.items()}
        merged, folder = self.merged(own), profile.folder / BACKUPS
        backup = folder / f"before-import-{datetime.now():%Y%m%d-%H%M%S-%f}.json"
        told = [tr("There is nothing in it that you do not have already.")]
        if prepared.backup:
            _write_backup(backup, prepared.backup)
            told = [tr("Imported. What you had before is in {file}.", file=str(backup))]
        if declined := self._declined(merged):
            # Named by its content, so that declining the same again adds no second file.
            aside = folder / f"not-imported-{sha256(declined).hexdigest()[:12]}.json"
            _write_backup(aside, declined)
            told = told if prepared.backup else []
            told.append(tr("What you did not take is in {file}.", file=str(aside)))
        if prepared.backup:
            changed = {saves[name]: new for name, new in merged.saves.items() if new != own[name]}
            if not profile.replace(changed, {history.FILE: prepared.history} if self._news else {}):
                raise BadArchive(no_room(tr("The profile")))
            keeper.games.revision += 1
            keeper.changed.emit()
        if broken := self._archive.broken_replays:
            told.append(tr("{n} replays break the rules, and were left out.", "", broken))
        return sentences(*told)

    def _unfinished(self, saves: Saves) -> Saves:
        """Without the runs that the other side has played out."""
        if not self._played_out:
            return saves
        saves = deepcopy(saves)
        for runs in (_runs_in(save.progress) for save in saves.values()):
            runs[:] = [r for r in runs if not (r.is_ordinary and r.recording in self._played_out)]
        return saves

    def _declined(self, merged: Merge) -> bytes:
        """An export of the games in which the file's side of a question was not taken."""
        games = {each.game for each in merged.questions if each.key not in self.taken}
        theirs = {name: save for name, save in self._archive.saves.items() if name in games}
        return archive.dump(theirs) if theirs else b""


def read_file(path: str, name: str) -> archive.Archive:
    file, now = QFileInfo(path), datetime.now(UTC)
    archive.require_size(file.size())
    try:
        data = files.read(path, archive.LARGEST_BYTES + 1)
    except OSError:
        raise BadArchive(unreadable_text(path, name)) from None
    seconds = file.lastModified().toSecsSinceEpoch()
    is_plausible = 0 < seconds < now.timestamp()
    return archive.parse(data, datetime.fromtimestamp(seconds, UTC) if is_plausible else now)


def _write_backup(path: Path, data: bytes) -> None:
    if not (path.is_file() or files.write_with_folders(path, data)):
        raise BadArchive(no_room(tr("The backup")))


def _runs_in(progress: object) -> list[Any]:
    return getattr(progress, "runs", [])


def _ordinary_runs(saves: Saves) -> list[Replay]:
    """Their recordings. Only these have a seed that no other game shares."""
    runs = (run for save in saves.values() for run in _runs_in(save.progress))
    return [run.recording for run in runs if run.is_ordinary and run.recording]


def _is_finished_in(games: list[Record], run: Replay) -> bool:
    own = (game for game in games if game.packed and game.origin is not Origin.FILE)
    return any(game.setup.seed == run.seed and leads_to(run, game.replay()) for game in own)
