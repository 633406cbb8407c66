"""The folder that holds everything that a player has stored."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Protocol, TypeVar

from PySide6.QtCore import QObject

from clashapp.services.storage.formats import Contents, SaveFormat
from clashapp.services.storage.reports import SaveReports
from clashapp.services.storage.saves import Save
from clashapp.services.storage.transaction import Transaction
from clashapp.services.worker import Worker

T = TypeVar("T")

HISTORY_FILE = "history.sqlite"


class GameProfile(Protocol):
    """The part of a profile that a game may use."""

    def save(self, save_format: SaveFormat[T]) -> Save[T]: ...


class Profile:
    def __init__(self, folder: Path, owner: QObject | None = None) -> None:
        self.folder = folder
        self.reports = SaveReports(owner)
        self.disk = Transaction(folder)
        self.disk.finish()
        self.worker = Worker(owner)
        self._saves: dict[str, Save[Any]] = {}

    def save(self, save_format: SaveFormat[T]) -> Save[T]:
        """Reads each file once, so that the launcher and the game share one copy."""
        if save_format.name not in self._saves:
            self._saves[save_format.name] = Save(self.disk, save_format, self.reports)
        return self._saves[save_format.name]

    def has_read(self, name: str) -> bool:
        return name in self._saves

    def quiet_save(self, save_format: SaveFormat[T]) -> Save[T]:
        """A save whose faults are not reported to the player, as it holds no progress."""
        return Save(self.disk, save_format, SaveReports(self.reports))

    def retry_writes(self) -> None:
        """Writes whatever a full disk has refused so far."""
        for save in self._saves.values():
            if save.is_unsaved:
                save.write()

    def replace(
        self, saves: Mapping[Save[Any], Contents[Any]], files: Mapping[str, bytes | None]
    ) -> bool:
        """All of it happens, or nothing does. A file of None is removed."""
        changes = {save.file: save.encode(contents) for save, contents in saves.items()}
        if not self.disk.commit({**files, **changes}):
            return False
        for save, contents in saves.items():
            save.adopt(contents)
        return True


class ReadOnlyProfile:
    """What a replay is handed: copies of the saves, which nothing can write."""

    def __init__(self, profile: GameProfile) -> None:
        self._profile = profile

    def save(self, save_format: SaveFormat[T]) -> Save[T]:
        return self._profile.save(save_format).read_only_copy()
