"""What the launcher says of each save. It is stored, so that a start need import no game."""

import json
from contextlib import suppress
from typing import Any, TypedDict
from zlib import crc32

from PySide6.QtCore import QLocale

from clashapp import __version__
from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.saved_runs import label_of
from clashapp.games import GAMES
from clashapp.services.storage import files
from clashapp.services.storage.profile import Profile

FILE, LARGEST_BYTES = "summaries.json", 1_000_000
# The field of a game's save that has the best score of each day or week.
BESTS = {"ladder": "daily", "tower": "weekly", "league": "daily"}


class RunSummary(TypedDict):
    period: str
    standing: str


class GameSummary(TypedDict):
    best: str
    # Where the run stands that the game would carry on with.
    ongoing: str
    runs: list[RunSummary]
    bests: dict[str, int]


EMPTY = GameSummary(best="", ongoing="", runs=[], bests={})


class Summaries:
    """An entry holds while its checksum does: of itself, its save, the version and the language."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._path = profile, str(profile.folder / FILE)
        self._stored: dict[str, Any] = {}
        with suppress(OSError, ValueError, TypeError, RecursionError):
            self._stored = dict(json.loads(files.read(self._path, LARGEST_BYTES)))

    def of(self, game: str) -> GameSummary:
        if not self._profile.has_read(game):
            folder = self._profile.folder
            if not any(folder.glob(f"{game}.*ini")):
                return EMPTY
            match self._stored.get(game):
                case [check, summary] if check and check == self._checksum(game, summary):
                    stored: GameSummary = summary
                    return stored
        return self._from_save(game)

    def write(self) -> None:
        """A save with a fault gets no entry, so that the next start reads it and tells of that."""
        entries = dict(self._stored)
        for game in filter(self._profile.has_read, GAMES):
            save, summary = self._save_of(game), self._from_save(game)
            entries.pop(game, None)
            if not (save.obstacle or save.is_unsaved) and (check := self._checksum(game, summary)):
                entries[game] = [check, summary]
        if entries != self._stored and files.write(self._path, json.dumps(entries).encode()):
            self._stored = entries

    def runs_of(self, game: str) -> list[Any]:
        runs: list[Any] = getattr(self._save_of(game).progress, "runs", [])
        return runs

    def _save_of(self, game: str) -> Any:
        return self._profile.save(frontend_of(game).save)

    def _checksum(self, game: str, summary: object) -> int:
        try:
            save = self._profile.disk.path_of(f"{game}.ini").read_bytes()
        except OSError:
            return 0
        return crc32(json.dumps([__version__, QLocale().name(), summary]).encode() + save)

    def _from_save(self, game: str) -> GameSummary:
        frontend, progress = frontend_of(game), self._save_of(game).progress
        runs = []
        for run in self.runs_of(game) if frontend.standing else ():
            assert frontend.standing
            label = [] if run.is_ordinary else [label_of(run)[0]]
            standing = " · ".join([*label, frontend.standing(run.state)])
            runs.append(RunSummary(period=run.period, standing=standing))
        return GameSummary(
            best=frontend.best_result(progress),
            ongoing=frontend.ongoing(progress),
            runs=runs,
            bests=dict(getattr(progress, BESTS[game])) if game in BESTS else {},
        )
