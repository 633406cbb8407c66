"""The stored replays, as the launcher lists them."""

from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Property, QFileInfo, QLocale, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.frontend import frontend_of
from clashapp.games import GAMES, ONLINE_GAME
from clashapp.models import Rows
from clashapp.replays import BadReplay
from clashapp.services.storage.replays import ReplayStore, StoredReplay, is_own

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class ReplayRow:
    file: str
    title: str
    summary: str
    when: str
    # "best", "latest", or "file" for one that the player has put there.
    kind: str
    name: str
    won: bool


def _row(stored: StoredReplay) -> ReplayRow:
    path, replay, verdict = stored
    game, made = GAMES[replay.game], QFileInfo(str(path)).lastModified()
    summary = frontend_of(game.id).describe_replay(replay, verdict)
    when = QLocale().toString(made, QLocale.FormatType.ShortFormat)
    kind = "file" if not is_own(path) else "best" if ".best" in path.suffixes else "latest"
    # An online match's file does not say which side this device played.
    won = verdict.winner == "player" and game.id != ONLINE_GAME
    return ReplayRow(str(path), game.title, summary, when, kind, path.stem, won)


@QmlElement
class ReplayList(Rows):
    """Each row comes once its replay has been played through, off the window's thread."""

    loadingChanged = Signal()
    loading = Property(bool, lambda self: self._loading, notify=loadingChanged)

    def __init__(self, store: ReplayStore, parent: QObject) -> None:
        super().__init__(ReplayRow, parent)
        self._store = store
        self._loading = False
        # Counts the refreshes, so that an earlier one's rows are not added to a later one's.
        self._turn = 0

    @Slot()
    def refresh(self) -> None:
        self.show([])
        self._turn += 1
        self._set_loading(True)
        turn = self._turn
        self._store.worker.run(self._store.paths, lambda job: self._verify(turn, job.result()))

    def _verify(self, turn: int, paths: list[Path]) -> None:
        def add_row(job: Future[StoredReplay]) -> None:
            if turn == self._turn:
                with suppress(BadReplay):
                    self.extend([_row(job.result())])
                self._verify(turn, paths[1:])

        if paths:
            self._store.worker.run(lambda: self._store.verified(paths[0]), add_row)
        else:
            self._set_loading(False)

    def _set_loading(self, loading: bool) -> None:
        self._loading = loading
        self.loadingChanged.emit()
