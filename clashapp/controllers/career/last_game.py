"""The finished game that the summary would show, and the achievements that wait in it."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.games import GAMES
from clashapp.models.view_model import ViewModel
from clashapp.rules.career.achievement import Achievement
from clashapp.rules.career.record import Record

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class LastGameView:
    ready: bool = False
    medals: int = 0


@QmlElement
class LastGame(ViewModel):
    view: LastGameView

    def __init__(self, keeper: CareerKeeper, parent: QObject) -> None:
        super().__init__(parent)
        self._keeper = keeper
        self.record: Record | None = None
        # What was earned, and has not been shown yet.
        self.unseen: list[Achievement] = []
        keeper.finished.connect(self._take_finished)

    @Slot(object)
    def take(self, record: Record | None) -> None:
        self.record = record
        self.show(LastGameView(ready=record is not None))

    def see(self, record: Record) -> list[Achievement]:
        """What it has earned, which the player is now shown."""
        earned = self._earned_by(record)
        self.unseen = [row for row in self.unseen if row not in earned]
        self.update(medals=len(earned))
        return earned

    @Slot(object, object)
    def _take_finished(self, record: Record, earned: list[Achievement]) -> None:
        self.unseen += earned
        self.take(record)
        self.update(medals=len(self._earned_by(record)))

    def _earned_by(self, record: Record) -> list[Achievement]:
        """A run also shows what its last fight has earned."""
        times, rows = self._keeper.career.earned, GAMES[record.game].achievements
        recent = self.unseen if record.earns and GAMES[record.game].rulebook.unrecorded else []
        return [row for row in rows if times.get(row.id) == record.finished or row in recent]
