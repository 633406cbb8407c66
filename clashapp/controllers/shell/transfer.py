"""Export of all progress to one file, and import with a preview and a backup."""

from collections.abc import Callable
from concurrent.futures import Future
from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.controllers.frontend import Frontend, frontend_of
from clashapp.controllers.shell import archive
from clashapp.controllers.shell.archive import Archive, BadArchive
from clashapp.games import GAMES
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.services.storage import files
from clashapp.services.storage.profile import Profile
from clashapp.services.storage.saves import Save
from clashapp.services.storage.unreadable import unreadable_text
from clashapp.text import sentences, tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

T = TypeVar("T")
Files = dict[str, bytes | None]


@dataclass(frozen=True, slots=True)
class TransferView:
    message: str = ""
    failed: bool = False
    busy: bool = False


@dataclass(frozen=True, slots=True)
class ChangeRow:
    title: str
    before: str
    after: str
    differs: bool


def _no_room(file: str) -> str:
    return tr("{file} cannot be written: the disk is full or the folder read-only.", file=file)


def _summary(frontend: Frontend[T], progress: T) -> str:
    parts = frontend.summary(progress), frontend.ongoing(progress)
    return " · ".join(filter(None, parts)) or tr("Nothing yet")


def _read(file: QUrl) -> bytes:
    try:
        return files.read(files.path_of(file), archive.LARGEST_BYTES + 1)
    except OSError:
        raise BadArchive(unreadable_text(files.path_of(file), file.fileName())) from None


def _checked_dump(progress: Archive) -> tuple[bytes, int]:
    """The export's bytes, and the number of replays left out for lack of room."""
    data = archive.dump(progress.within_limit())
    # Parsing it again proves that an import would accept it.
    return data, len(progress.replays) - len(archive.parse(data).replays)


@QmlElement
class Transfer(ViewModel):
    """It is used only from the launcher, when no game holds on to the progress.

    The worker parses and encodes, and only the window's thread writes.
    """

    view: TransferView
    previewed = Signal()
    imported = Signal()
    spoken = Signal(str)

    changes = child(Rows, "_changes")

    def __init__(self, profile: Profile, keeper: CareerKeeper, parent: QObject) -> None:
        super().__init__(parent)
        self._profile, self._keeper = profile, keeper
        self._changes = Rows(ChangeRow, self)
        self._incoming: Archive | None = None
        self._is_importing = False

    @Slot()
    def begin(self) -> None:
        """Lists what the profile holds."""
        if not self.view.busy:
            self.show(TransferView())
        self._incoming = None
        self._list_own()

    @Slot(QUrl)
    def exportTo(self, file: QUrl) -> None:
        def write(dumped: tuple[bytes, int]) -> None:
            data, left_out = dumped
            if not files.write(files.path_of(file), data):
                raise BadArchive(_no_room(file.fileName()))
            done = tr("All progress is in {file}.", file=file.fileName())
            lacks = tr("It has no room for {n} replays that you added yourself.", "", left_out)
            self._report(sentences(done, lacks if left_out else ""))

        self._work(
            tr("Exporting…"),
            lambda own: _checked_dump(self._whole(own)),
            write,
            lambda cause: sentences(tr("Nothing was exported."), cause),
        )

    @Slot(QUrl)
    def preview(self, file: QUrl) -> None:
        def offer(both: tuple[Archive, Archive]) -> None:
            own, self._incoming = both
            self._compare(own, self._incoming.laid_over(own))
            self.previewed.emit()

        self._incoming = None
        self._work(
            tr("Reading {file}…", file=file.fileName()),
            lambda own: (own, archive.parse(_read(file))),
            offer,
            lambda cause: sentences(cause, tr("Nothing has changed.")),
        )

    @Slot()
    def confirm(self) -> None:
        incoming, self._incoming = self._incoming, None
        if not incoming:
            return

        def encode(own: Archive) -> tuple[bytes, Files]:
            replays = dict.fromkeys(own.replays) | incoming.laid_over(own).replays
            return _checked_dump(self._whole(own))[0], self._profile.replays.as_files(replays)

        self._work(
            tr("Importing…"),
            encode,
            lambda encoded: self._replace_with(incoming, *encoded),
            lambda cause: sentences(tr("Nothing was imported."), cause),
        )
        self._is_importing = True

    @Slot()
    def finishImport(self) -> None:
        """A game must not open on progress that is about to be replaced."""
        if self._is_importing:
            self._profile.worker.finish()

    def _work(
        self,
        doing: str,
        work: Callable[[Archive], T],
        then: Callable[[T], None],
        refusal: Callable[[str], str],
    ) -> None:
        """`work` gets the player's own progress. It and `then` may raise BadArchive."""

        def conclude(job: Future[T]) -> None:
            self._is_importing = False
            self.show(TransferView())
            try:
                then(job.result())
            except BadArchive as fault:
                self._report(refusal(str(fault)), failed=True)

        self.show(TransferView(doing, busy=True))
        own = self._reader_of_own()
        self._profile.worker.run(lambda: work(own()), conclude)

    def _save(self, game: str) -> Save[Any]:
        return self._profile.save(frontend_of(game).save)

    def _reader_of_own(self) -> Callable[[], Archive]:
        """The saves are copied now, as a game may change them while the worker reads."""
        saves = {game: deepcopy(self._save(game).contents) for game in GAMES}
        return lambda: Archive(saves, self._profile.replays.by_name())

    def _list_own(self) -> None:
        self._profile.worker.run(
            self._reader_of_own(), lambda job: self._compare(job.result(), job.result())
        )

    def _whole(self, own: Archive) -> Archive:
        for game in GAMES:
            if obstacle := self._save(game).obstacle:
                raise BadArchive(sentences(obstacle, tr("A copy would not be whole.")))
        return own

    def _replace_with(self, incoming: Archive, own: bytes, replay_files: Files) -> None:
        name = f"before-import-{datetime.now():%Y%m%d-%H%M%S-%f}.json"
        backup = self._profile.folder / "backups" / name
        if not files.write_with_folders(backup, own):
            raise BadArchive(_no_room(tr("The backup")))
        saves = {self._save(game): contents for game, contents in incoming.saves.items()}
        if not self._profile.replace(saves, replay_files):
            raise BadArchive(_no_room(tr("The profile")))
        self._list_own()
        self._report(tr("Imported. To undo it, import {file}.", file=str(backup)))
        self.imported.emit()

    def _compare(self, own: Archive, other: Archive) -> None:
        rows = []
        for game in GAMES.values():
            old, new = own.saves[game.id].progress, other.saves[game.id].progress
            before, after = (_summary(frontend_of(game.id), each) for each in (old, new))
            rows.append(ChangeRow(game.title, before, after, old != new))
        before, after = (tr("{n} replays", "", len(each.replays)) for each in (own, other))
        rows.append(ChangeRow(tr("Replays"), before, after, own.replays != other.replays))
        self._changes.show(rows)

    def _report(self, message: str, failed: bool = False) -> None:
        self.show(TransferView(message, failed))
        self.spoken.emit(self.view.message)
