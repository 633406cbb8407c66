"""One fighter of either fighting game, as the screen shows it in this frame."""

from dataclasses import dataclass

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.models.view_model import ViewModel

QML_IMPORT_NAME = "Clash.Models"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class FighterView:
    fighter_id: str = ""
    name: str = ""
    health: int = 0
    max_health: int = 0
    # A share of the stage's width. The other distances are in the rules' units.
    x: float = 0
    elevation: float = 0
    facing: int = 1
    state: str = "idle"
    move: str = ""
    pose: str = ""
    # From 0 to 1 in the wind-up, to 2 while the move can hit, and to 3 in the follow-through.
    phase: float = 0
    reach: float = 0
    strike_low: float = 0
    strike_high: float = 0
    # The seconds until each special can be used again.
    cooldown: float = 0
    second_cooldown: float = 0
    # Under tournament rules: the super meter from 0 to 1, and the combo being taken.
    meter: float = 0
    combo: int = 0
    combo_damage: int = 0


@QmlElement
class Fighter(ViewModel):
    view: FighterView
    struck = Signal(int, bool, float, float, arguments=["damage", "guarded", "x", "y"])
    inputRequested = Signal(str, bool)

    @Slot(str)
    def press(self, action: str) -> None:
        self.inputRequested.emit(action, True)

    @Slot(str)
    def release(self, action: str) -> None:
        self.inputRequested.emit(action, False)
