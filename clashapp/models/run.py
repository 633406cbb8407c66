"""The battle of a card game, as the screen shows it at this moment."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.models.view_model import ViewModel, shown

QML_IMPORT_NAME = "Clash.Models"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class RunView:
    phase: str = ""
    battle: int = 0
    score: int = 0
    hp: int = 0
    max_hp: int = 0
    energy: int = 0
    max_energy: int = 0
    stored_energy: int = 0
    block: int = 0
    attack: int = 0
    enemy_id: str = ""
    enemy_name: str = ""
    enemy_hp: int = 0
    enemy_max_hp: int = 0
    enemy_attack: int = 0
    enemy_block: int = 0
    message: str = ""


@QmlElement
class Run(ViewModel):
    changed = Signal()
    happened = Signal(str, float, arguments=["cue", "amount"])
    restartRequested = Signal()
    skipRequested = Signal()

    phase = shown(str, "phase", changed)
    battle = shown(int, "battle", changed)
    score = shown(float, "score", changed)
    hp = shown(float, "hp", changed)
    maxHp = shown(float, "max_hp", changed)
    energy = shown(float, "energy", changed)
    maxEnergy = shown(float, "max_energy", changed)
    storedEnergy = shown(float, "stored_energy", changed)
    block = shown(float, "block", changed)
    attack = shown(float, "attack", changed)
    enemyId = shown(str, "enemy_id", changed)
    enemyName = shown(str, "enemy_name", changed)
    enemyHp = shown(float, "enemy_hp", changed)
    enemyMaxHp = shown(float, "enemy_max_hp", changed)
    enemyAttack = shown(float, "enemy_attack", changed)
    enemyBlock = shown(float, "enemy_block", changed)
    message = shown(str, "message", changed)

    def __init__(self, parent: QObject) -> None:
        super().__init__(RunView(), parent)

    @Slot()
    def restart(self) -> None:
        self.restartRequested.emit()

    @Slot()
    def skip(self) -> None:
        """Shows at once whatever is still being played out."""
        self.skipRequested.emit()
