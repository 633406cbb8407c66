"""What Card Clash's HUD shows beyond what any card battle has."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtQml import QmlElement

from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.card.statuses import STATUSES
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Card"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class HudView:
    gold: float = 0
    wins: float = 0
    level: float = 0
    xp: float = 0
    xp_needed: float = 0
    skill_points: float = 0
    afflicted: bool = False
    threat: int = 0
    boss: bool = False
    enraged: bool = False
    # No card in hand is affordable.
    stuck: bool = False
    start_block: float = 0
    # What the enemy's next attack would take, after all block.
    incoming: float = 0
    falls_first: bool = False
    move_name: str = ""
    move_emoji: str = ""
    move_text: str = ""
    is_signature: bool = False
    second_phase: bool = False
    boons_due: int = 0
    affords_pack: bool = False


@dataclass(frozen=True, slots=True)
class StatusRow:
    status_id: str
    name: str
    emoji: str
    tint: str
    stacks: float


@dataclass(frozen=True, slots=True)
class BoonRow:
    boon_id: str
    name: str
    emoji: str
    element: str
    description: str
    # How often it has been taken.
    count: int


@QmlElement
class CardHud(ViewModel):
    view: HudView
    thrown = Signal(str, arguments=["element"])
    landed = Signal(str, bool, arguments=["element", "onEnemy"])
    # A big moment: "boss", "phase", "fall" or "level".
    announced = Signal(str, str, str, arguments=["kind", "title", "line"])
    bossBeaten = Signal("QVariantMap", arguments=["spoils"])  # type: ignore[arg-type]

    statuses = child(Rows, "_statuses")
    boons = child(Rows, "boon_rows")
    offer = child(Rows, "offer_rows")

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._statuses = Rows(StatusRow, self)
        self.boon_rows, self.offer_rows = Rows(BoonRow, self), Rows(BoonRow, self)
        self.stacks: dict[str, int] = {}

    def show_stacks(self, stacks: dict[str, int]) -> None:
        """Every status keeps its row, so that its chip can animate in and out."""
        self.stacks = {status: count for status, count in stacks.items() if count}
        self._statuses.show(
            StatusRow(key, tr(status.name), status.icon, status.tint, float(stacks.get(key, 0)))
            for key, status in STATUSES.items()
        )
        self.update(afflicted=bool(self.stacks))
