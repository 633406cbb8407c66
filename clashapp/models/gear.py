"""What a Card Clash player has equipped."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.models.child import child
from clashapp.models.rows import Rows
from clashapp.models.view_model import ViewModel

QML_IMPORT_NAME = "Clash.Models"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class GearView:
    power: int = 0
    weapon: str = ""
    armor: str = ""
    charm: str = ""
    pet: str = ""


@dataclass(frozen=True, slots=True)
class SlotRow:
    title: str
    name: str
    emoji: str
    rarity: str


@QmlElement
class Gear(ViewModel):
    view: GearView
    requested = Signal(str, str)

    slots = child(Rows, "slot_rows")

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.slot_rows = Rows(SlotRow, self)

    @Slot(str)
    def equip(self, item_id: str) -> None:
        self.requested.emit("equip", item_id)

    @Slot(str)
    def unequip(self, item_id: str) -> None:
        self.requested.emit("unequip", item_id)

    @Slot(str)
    def improve(self, item_id: str) -> None:
        """Merges two spares into a piece of gear, or upgrades a pet with gold."""
        self.requested.emit("improve", item_id)
