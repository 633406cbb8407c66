"""Enters each finished game in the career, and hands it to the history."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot

from clashapp.controllers.career.earlier import listed_in_save
from clashapp.games import GAMES, ONLINE_GAME
from clashapp.rules.career.achievement import Achievement
from clashapp.rules.career.progress import Career
from clashapp.rules.career.record import Record
from clashapp.rules.names import as_name
from clashapp.rules.phrases import phrase
from clashapp.rules.replay import Replay
from clashapp.services.storage.formats import SaveFormat
from clashapp.services.storage.profile import HISTORY_FILE, Profile
from clashapp.services.storage.saves import Save

if TYPE_CHECKING:
    from clashapp.controllers.career.history_keeper import HistoryKeeper
    from clashapp.rules.career.statistics import Line

FORMAT = SaveFormat("career", phrase("Career"), 1, Career)


class CareerKeeper(QObject):
    # The `Record` of a game that has just ended, and the achievements that it has earned.
    finished = Signal(object, object)
    # The history, or the career, has more in it.
    changed = Signal()

    def __init__(self, profile: Profile, parent: QObject | None) -> None:
        super().__init__(parent)
        self._profile = profile
        self._listed: dict[str, list[Record]] = {}

    @cached_property
    def save(self) -> Save[Career]:
        return self._profile.save(FORMAT)

    @cached_property
    def games(self) -> "HistoryKeeper":
        from clashapp.controllers.career.history_keeper import HistoryKeeper

        keeper = HistoryKeeper(self._profile, self.meet, self._listed, self)
        keeper.changed.connect(self.changed)
        return keeper

    @property
    def career(self) -> Career:
        return self.save.progress

    @property
    def name(self) -> str:
        return self.career.name

    def rename(self, name: str) -> None:
        if as_name(name) != self.career.name:
            self.career.name = as_name(name)
            self.save.write()

    def rivals(self) -> "dict[str, list[Line]]":
        """The online matches against each name."""
        return self.games.read(lambda games: games.by_rival(ONLINE_GAME))

    def meet(self, subjects: Iterable[str]) -> None:
        if self.career.meet(subjects):
            self.save.write()

    def locked(self, game: str) -> dict[str, Achievement]:
        """Each of the game's subjects that is still locked, and what unlocks it."""
        return self.career.locked(GAMES[game].achievements)

    @Slot(str)
    def note_listed(self, game: str) -> None:
        """Until there is a history, it needs each game's list as it was before the game opened."""
        if game not in self._listed and not (self._profile.folder / HISTORY_FILE).exists():
            self._listed[game] = listed_in_save(game, self._profile)

    def keep(self, record: Record, replay: Replay | None = None) -> None:
        """Stores a game that has just ended."""
        record = self.games.add(record.dated(datetime.now(UTC)), replay)
        earned = self.career.enter(record, GAMES[record.game].achievements)
        self.save.write()
        self.games.write()
        self.finished.emit(record, earned)

    def retry_writes(self) -> None:
        if "games" in vars(self):
            self.games.retry_writes()
