"""The battle of a card game, as the screen shows it at this moment."""

from dataclasses import dataclass

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.models.view_model import ViewModel

QML_IMPORT_NAME = "Clash.Models"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class RunView:
    phase: str = ""
    battle: int = 0
    score: float = 0
    hp: float = 0
    max_hp: float = 0
    energy: float = 0
    max_energy: float = 0
    stored_energy: float = 0
    block: float = 0
    attack: float = 0
    enemy_id: str = ""
    enemy_name: str = ""
    enemy_hp: float = 0
    enemy_max_hp: float = 0
    enemy_attack: float = 0
    enemy_block: float = 0
    message: str = ""


@QmlElement
class Run(ViewModel):
    view: RunView
    happened = Signal(str, float, arguments=["cue", "amount"])
    restartRequested = Signal()
    skipRequested = Signal()

    @Slot()
    def restart(self) -> None:
        self.restartRequested.emit()

    @Slot()
    def skip(self) -> None:
        """Shows at once whatever is still being played out."""
        self.skipRequested.emit()
