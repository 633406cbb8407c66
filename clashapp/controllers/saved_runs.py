"""The runs that wait beside the one in play, as the screen lists them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.periods import period_name
from clashapp.controllers.runs import RunLifecycle
from clashapp.models import Rows
from clashapp.replays import rules_of
from clashapp.rules.career.seed_codes import to_code
from clashapp.rules.saved_runs import SavedRun
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class SavedRunRow:
    title: str
    emoji: str
    standing: str


def label_of(run: SavedRun[Any]) -> tuple[str, str]:
    """The title and the emoji that tell a run from the others of its game."""
    if run.ghost:
        name = run.ghost.name
        return tr("Against {friend}", friend=name) if name else tr("Against a friend"), "👻"
    if run.period:
        return period_name(run.period), "📅"
    if run.seed is not None:
        is_typed = run.recording and run.recording.seed == run.seed
        code = to_code(run.recording, rules_of) if run.recording and is_typed else ""
        return tr("Seed {seed}", seed=code or str(run.seed)), "🎲"
    return tr("Your run"), "💾"


@QmlElement
class SavedRuns(Rows):
    changed = Signal()

    # Starting another run would give up the one in play, so the screen asks first.
    atStake = Property(bool, lambda self: self._runs.is_at_stake, notify=changed)
    # Where the run stands that `resumeFirst` carries on with, if there is one.
    first = Property(str, lambda self: self._first(), notify=changed)

    def __init__(
        self,
        runs: RunLifecycle[Any],
        standing: Callable[[Any], str],
        resume: Callable[[SavedRun[Any]], None],
        parent: QObject,
    ) -> None:
        super().__init__(SavedRunRow, parent)
        self._runs, self._standing, self._resume = runs, standing, resume
        runs.on_change = self.reword
        self.reword()

    @Slot(int)
    def resume(self, index: int) -> None:
        if 0 <= index < len(self.rows):
            self.carry_on(self._runs.waiting[index])

    @Slot()
    def resumeFirst(self) -> None:
        if run := self._runs.resumable:
            self.carry_on(run)

    @Slot(int)
    def giveUp(self, index: int) -> None:
        if 0 <= index < len(self.rows):
            self._runs.give_up(self._runs.waiting[index])

    def reword(self) -> None:
        self.show(map(self._row, self._runs.waiting))
        self.changed.emit()

    def carry_on(self, run: SavedRun[Any]) -> None:
        self._runs.switch_to(run)
        self._resume(run)

    def _first(self) -> str:
        return self._standing(run.state) if (run := self._runs.resumable) else ""

    def _row(self, run: SavedRun[Any]) -> SavedRunRow:
        return SavedRunRow(*label_of(run), self._standing(run.state))
