"""What the app tells the player: toasts, the warning strip, and words for screen readers."""

from collections import deque

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.services import errors
from clashapp.services.storage.reports import SaveReports
from clashapp.text import reworded

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

NOTICES_REWORDED = 20


@QmlElement
class Notifier(QObject):
    noticed = Signal(str, arguments=["text"])
    spoken = Signal(str)
    warningChanged = Signal()

    warning = Property(str, lambda self: self._warning(), notify=warningChanged)

    def __init__(self, reports: SaveReports, parent: QObject) -> None:
        super().__init__(parent)
        self._reports, self._game_id = reports, ""
        # Saves are read before the first screen opens. Their problems wait for it.
        self.has_screen = False
        self._early: list[str] = []
        self._recent = deque[str](maxlen=NOTICES_REWORDED)
        reports.noticed.connect(self.report)
        reports.warningsChanged.connect(self.warningChanged)

    @Slot(str)
    def show(self, notice: str) -> None:
        self._recent.append(notice)
        self.noticed.emit(notice)

    @Slot(str)
    @Slot(object)
    def report(self, problem: str) -> None:
        """Shows a problem, and keeps it in the error log."""
        errors.log(problem)
        if self.has_screen:
            self.show(problem)
        else:
            self._early.append(problem)

    def follow(self, game_id: str) -> None:
        """A screen has opened. The launcher's id is empty."""
        early, self._early, self._game_id, self.has_screen = self._early, [], game_id, True
        self.warningChanged.emit()
        for problem in reworded(early):  # They may be older than the choice of a language.
            self.show(problem)

    @Slot(str, result=str)
    def reword(self, shown: str) -> str:
        """Translates a notice that is still on screen into the current language."""
        notice = reworded(next((each for each in self._recent if each == shown), shown))
        self._recent.append(notice)
        return str(notice)

    def _warning(self) -> str:
        warnings = self._reports.warnings
        if self._game_id:
            warning = warnings.get(self._game_id) or warnings.get("online", "")
            warning = warning or warnings.get("history") or warnings.get("career", "")
        else:
            warning = next(filter(None, warnings.values()), "")
        return str(reworded(warning))
