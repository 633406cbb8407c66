"""The battle of a card game, as the screen shows it at this moment."""

from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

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
    message: str = ""


@QmlElement
class Run(QObject):
    """Amounts are floats, as a QML int overflows at 2.1 billion."""

    changed = Signal()
    happened = Signal(str, float, arguments=["cue", "amount"])
    restartRequested = Signal()
    skipRequested = Signal()

    phase = Property(str, attrgetter("view.phase"), notify=changed)
    battle = Property(int, attrgetter("view.battle"), notify=changed)
    score = Property(float, attrgetter("view.score"), notify=changed)
    hp = Property(float, attrgetter("view.hp"), notify=changed)
    maxHp = Property(float, attrgetter("view.max_hp"), notify=changed)
    energy = Property(float, attrgetter("view.energy"), notify=changed)
    maxEnergy = Property(float, attrgetter("view.max_energy"), notify=changed)
    storedEnergy = Property(float, attrgetter("view.stored_energy"), notify=changed)
    block = Property(float, attrgetter("view.block"), notify=changed)
    attack = Property(float, attrgetter("view.attack"), notify=changed)
    enemyId = Property(str, attrgetter("view.enemy_id"), notify=changed)
    enemyName = Property(str, attrgetter("view.enemy_name"), notify=changed)
    enemyHp = Property(float, attrgetter("view.enemy_hp"), notify=changed)
    enemyMaxHp = Property(float, attrgetter("view.enemy_max_hp"), notify=changed)
    enemyAttack = Property(float, attrgetter("view.enemy_attack"), notify=changed)
    message = Property(str, attrgetter("view.message"), notify=changed)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.view = RunView()

    def show(self, view: RunView) -> None:
        if view != self.view:
            self.view = view
            self.changed.emit()

    def update(self, **changes: Any) -> None:
        self.show(replace(self.view, **changes))

    @Slot()
    def restart(self) -> None:
        self.restartRequested.emit()

    @Slot()
    def skip(self) -> None:
        """Shows at once whatever is still being played out."""
        self.skipRequested.emit()
