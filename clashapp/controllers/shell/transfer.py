"""Export of all progress to one file, and import with a preview, its questions and a backup."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp import games
from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.shell import archive
from clashapp.controllers.shell.archive import CAREER, Archive, BadArchive, Saves
from clashapp.controllers.shell.importing import Import, Prepared, no_room, read_file
from clashapp.controllers.shell.own_progress import OwnProgress, repair_after
from clashapp.games import GAMES
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.services.storage import files
from clashapp.services.storage.profile import Profile
from clashapp.text import sentences, tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class TransferView:
    message: str = ""
    failed: bool = False
    busy: bool = False
    # After an import, a line for each thing that it has changed.
    gains: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class ChangeRow:
    title: str
    before: str
    after: str
    differs: bool


@dataclass(frozen=True, slots=True)
class QuestionRow:
    title: str
    own: str
    other: str
    takes_other: bool


def _title(name: str) -> str:
    return tr("Achievements") if name == CAREER else GAMES[name].title


def _summary(name: str, progress: Any) -> str:
    if name == CAREER:
        return tr("{n} earned", "achievements", len(progress.earned.keys() & games.achievements()))
    parts = frontend_of(name).summary(progress), frontend_of(name).ongoing(progress)
    return " · ".join(filter(None, parts)) or tr("Nothing yet")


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
    questions = child(Rows, "_questions")

    def __init__(self, profile: Profile, keeper: CareerKeeper, parent: QObject) -> None:
        super().__init__(parent)
        self._profile, self._keeper = profile, keeper
        self._changes, self._questions = Rows(ChangeRow, self), Rows(QuestionRow, self)
        self._import: Import | None = None
        self._is_importing = False

    @Slot()
    def begin(self) -> None:
        """Lists what the profile holds."""
        if not self.view.busy:
            self.show(TransferView())
        self._import = None
        self._list()

    @Slot(QUrl)
    def exportTo(self, file: QUrl) -> None:
        def write(data: bytes) -> None:
            if not files.write(files.path_of(file), data):
                raise BadArchive(no_room(file.fileName()))
            self._report(tr("All progress is in {file}.", file=file.fileName()))

        self.export(write)

    def export(self, then: Callable[[bytes], None]) -> None:
        self._work(
            tr("Exporting…"),
            OwnProgress.dump,
            then,
            lambda cause: sentences(tr("Nothing was exported."), cause),
        )

    @Slot(QUrl)
    def preview(self, file: QUrl) -> None:
        name = file.fileName()
        doing = tr("Reading {file}…", file=name)
        self._read(doing, lambda: read_file(files.path_of(file), name), self.previewed.emit)

    def merge(self, export: bytes) -> None:
        """The player has agreed already, so it shows a preview only if there are questions."""

        def go_on() -> None:
            (self.previewed.emit if self._questions.rows else self.confirm)()

        self._read(tr("Importing…"), lambda: archive.parse(export, datetime.now(UTC)), go_on)
        self._is_importing = True

    @Slot(int, bool)
    def answer(self, index: int, takes_other: bool) -> None:
        questions = self._import.merged(self._own_saves()).questions if self._import else []
        if self._import and 0 <= index < len(questions):
            taken = self._import.taken
            (taken.add if takes_other else taken.discard)(questions[index].key)
            self._list()

    @Slot()
    def confirm(self) -> None:
        read, self._import = self._import, None
        if not read:
            return

        def apply(prepared: Prepared) -> None:
            told = read.apply(prepared, self._profile, self._keeper)
            gains = [f"{row.title} · {row.after}" for row in self._changes.rows if row.differs]
            self._list()
            self._report(told)
            self.update(gains=gains)
            self.imported.emit()

        self._work(
            tr("Importing…"),
            read.prepare,
            apply,
            lambda cause: sentences(tr("Nothing was imported."), cause),
        )
        self._is_importing = True

    @Slot()
    def finishImport(self) -> None:
        """A game must not open on progress that is about to change."""
        while self._is_importing:
            self._profile.worker.finish()

    def _read(self, doing: str, read: Callable[[], Archive], then: Callable[[], None]) -> None:
        def offer(offered: Import) -> None:
            self._import = offered
            self._list()
            then()

        self._import = None
        self._work(
            doing,
            lambda own: Import(read(), own),
            offer,
            lambda cause: sentences(cause, tr("Nothing has changed.")),
        )

    def _work(
        self,
        doing: str,
        work: Callable[[OwnProgress], T],
        then: Callable[[T], None],
        refusal: Callable[[str], str],
    ) -> None:
        """`work` and `then` may raise BadArchive."""

        def conclude(job: Future[T]) -> None:
            self._is_importing = False
            self.show(TransferView())
            try:
                then(job.result())
            except BadArchive as fault:
                repair_after(fault, self._keeper)
                self._report(refusal(str(fault)), failed=True)

        self.show(TransferView(doing, busy=True))
        own = OwnProgress(self._profile, self._keeper)
        self._profile.worker.run(lambda: work(own), conclude)

    def _own_saves(self) -> Saves:
        return {name: self._profile.save(each).contents for name, each in archive.formats().items()}

    def _list(self) -> None:
        """What the profile holds, and what it would hold after the import that is on offer."""
        after = before = self._own_saves()
        if read := self._import:
            merged, counts = read.merged(before), (read.games_before, read.games_after)
            after = merged.saves
            self._questions.show(
                QuestionRow(q.title, "\n".join(q.own), "\n".join(q.other), q.key in read.taken)
                for q in merged.questions
            )
        else:
            counts = (
                (count := self._keeper.games.read(lambda games: games.count(list(GAMES)))),
                count,
            )
        old, new = (tr("{n} games", "", each) for each in counts)
        rows = [ChangeRow(tr("History"), old, new, old != new)]
        for name in (CAREER, *GAMES):
            old, new = (_summary(name, saves[name].progress) for saves in (before, after))
            rows.append(ChangeRow(_title(name), old, new, before[name] != after[name]))
        self._changes.show(rows)

    def _report(self, message: str, failed: bool = False) -> None:
        self.show(TransferView(message, failed))
        self.spoken.emit(self.view.message)
