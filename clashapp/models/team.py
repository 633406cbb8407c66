"""One side's creatures in Pocket Clash, as the screen shows them at this moment."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.models.child import child
from clashapp.models.rows import Rows
from clashapp.models.view_model import ViewModel

QML_IMPORT_NAME = "Clash.Models"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class TeamView:
    trainer: str = ""
    active: int = 0
    remaining: int = 0
    # The rest describes the active creature.
    species: str = ""
    name: str = ""
    type_id: str = ""
    type: str = ""
    hp: int = 0
    max_hp: int = 0
    heal: int = 0
    status_id: str = ""
    status: str = ""


@dataclass(frozen=True, slots=True)
class MemberRow:
    species: str
    name: str
    hp: int
    max_hp: int
    active: bool


@QmlElement
class Team(ViewModel):
    view: TeamView
    happened = Signal(str, int, arguments=["cue", "amount"])
    moveRequested = Signal(object)

    members = child(Rows, "member_rows")

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.member_rows = Rows(MemberRow, self)

    @Slot(str)
    def act(self, action: str) -> None:
        self.moveRequested.emit(action)

    @Slot(int)
    def switchTo(self, index: int) -> None:
        self.moveRequested.emit(index)
