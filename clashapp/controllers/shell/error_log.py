"""The profile's log of errors, for a player who reports a fault."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement

from clashapp.models.view_model import ViewModel
from clashapp.services.errors import LOG_NAME

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

LINES_SHOWN = 60


@dataclass(frozen=True, slots=True)
class ErrorLogView:
    file: str
    text: str = ""


@QmlElement
class ErrorLog(ViewModel):
    view: ErrorLogView

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent, ErrorLogView(str(folder / LOG_NAME)))

    @Slot()
    def refresh(self) -> None:
        self.update(text="\n".join(self._read().splitlines()[-LINES_SHOWN:]))

    @Slot()
    def copy(self) -> None:
        QGuiApplication.clipboard().setText(self._read())

    def _read(self) -> str:
        try:
            return Path(self.view.file).read_text("utf-8", "replace")
        except OSError:
            return ""
