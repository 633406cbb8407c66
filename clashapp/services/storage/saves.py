"""One save file, with the state before its last change beside it as a backup."""

from copy import copy, deepcopy
from itertools import count
from pathlib import Path
from typing import Generic, Self, TypeVar

from PySide6.QtCore import QFileInfo

from clashapp.services.storage import ini, reports
from clashapp.services.storage.formats import Contents, SaveFormat, TooNew
from clashapp.services.storage.reports import Obstacle, SaveReports
from clashapp.services.storage.transaction import Transaction
from clashapp.text import sentences, tr

T = TypeVar("T")


class _MustNotTouch(Exception):
    def __init__(self, obstacle: Obstacle) -> None:
        self.obstacle = obstacle


class Save(Generic[T]):
    """Holds `progress`, which outlives the game's screen even when it cannot be written."""

    def __init__(self, disk: Transaction, save_format: SaveFormat[T], told: SaveReports) -> None:
        self._disk, self._format, self._reports = disk, save_format, told
        self.file, self._backup = f"{save_format.name}.ini", f"{save_format.name}.backup.ini"
        self.contents = Contents(save_format.kind())
        self.is_read_only = self.is_unsaved = False
        # Why the file is left alone, if it is.
        self.obstacle = ""
        # What the file holds. It becomes the backup when the next change is written.
        self._stored = b""
        try:
            self._load()
        except _MustNotTouch as cause:
            self.obstacle = reports.obstacle_text(tr(save_format.title), cause.obstacle)
            unsaved = tr("It is left untouched, and progress is not being saved.")
            self._warn(sentences(self.obstacle, unsaved))

    @property
    def progress(self) -> T:
        return self.contents.progress

    @progress.setter
    def progress(self, progress: T) -> None:
        self.contents.progress = progress

    def write(self) -> None:
        if self.obstacle or self.is_read_only:
            return
        data, before = self.encode(self.contents), self._stored
        self.is_unsaved = data != before and not self._disk.write(self.file, data)
        if not self.is_unsaved:
            self._stored = data
            if before not in (b"", data):
                self._disk.write(self._backup, before)
        self._warn(reports.unsaved_text() if self.is_unsaved else "")

    def encode(self, contents: Contents[T]) -> bytes:
        return ini.encode(self._format.to_document(contents))

    def adopt(self, contents: Contents[T]) -> None:
        """Takes what an import has already written."""
        self.contents, self._stored, self.is_unsaved = contents, self.encode(contents), False
        self._warn("")
        self._tell_repairs()

    def read_only_copy(self) -> Self:
        twin = copy(self)
        twin.contents, twin.is_read_only = deepcopy(self.contents), True
        return twin

    def _load(self) -> None:
        damaged, loaded = [], ""
        for name in (self.file, self._backup):
            if QFileInfo.exists(str(path := self._disk.path_of(name))):
                if self._read(path):
                    loaded = name
                    break
                damaged.append(self._set_aside(path))
        if damaged:
            title = tr(self._format.title)
            self._reports.noticed.emit(reports.damage_text(title, damaged[0].name, bool(loaded)))
        if loaded == self._backup:
            self._stored = b""
        self._tell_repairs()
        if damaged or self.contents.repairs:
            self.write()

    def _read(self, path: Path) -> bool:
        try:
            document = ini.read(path)
            self.contents = self._format.from_document(document, self._read_backup)
        except (ValueError, RecursionError):
            return False
        except TooNew:
            raise _MustNotTouch(Obstacle.TOO_NEW) from None
        except OSError:
            raise _MustNotTouch(Obstacle.UNREADABLE) from None
        self._stored = ini.encode(document)
        return True

    def _read_backup(self) -> object:
        try:
            return ini.read(self._disk.path_of(self._backup))
        except (ValueError, OSError):
            return None

    def _set_aside(self, path: Path) -> Path:
        names = (path.with_name(f"{self._format.name}.damaged-{n}.ini") for n in count(1))
        try:
            return path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            raise _MustNotTouch(Obstacle.IMMOVABLE) from error

    def _tell_repairs(self) -> None:
        if repairs := self.contents.repairs:
            self._reports.noticed.emit(reports.repairs_text(tr(self._format.title), repairs))

    def _warn(self, text: str) -> None:
        self._reports.warn(self._format.name, text)
