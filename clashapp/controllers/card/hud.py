"""What Card Clash's HUD shows beyond what any card battle has."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtQml import QmlElement

from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel, shown
from clashapp.rules.card.statuses import STATUSES
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Card"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class HudView:
    gold: int = 0
    wins: int = 0
    level: int = 0
    xp: int = 0
    xp_needed: int = 0
    skill_points: int = 0
    afflicted: bool = False
    threat: int = 0
    boss: bool = False
    enraged: bool = False
    stuck: bool = False
    start_block: int = 0
    incoming: int = 0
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
    changed = Signal()
    thrown = Signal(str, arguments=["element"])
    landed = Signal(str, bool, arguments=["element", "onEnemy"])
    # A big moment: "boss", "phase", "fall" or "level".
    announced = Signal(str, str, str, arguments=["kind", "title", "line"])

    gold = shown(float, "gold", changed)
    wins = shown(float, "wins", changed)
    level = shown(float, "level", changed)
    xp = shown(float, "xp", changed)
    xpNeeded = shown(float, "xp_needed", changed)
    skillPoints = shown(float, "skill_points", changed)
    statuses = child(Rows, "_statuses")
    afflicted = shown(bool, "afflicted", changed)
    threat = shown(int, "threat", changed)
    boss = shown(bool, "boss", changed)
    enraged = shown(bool, "enraged", changed)
    # No card in hand is affordable.
    stuck = shown(bool, "stuck", changed)
    startBlock = shown(float, "start_block", changed)
    # What the enemy's next attack would take, after all block.
    incoming = shown(float, "incoming", changed)
    fallsFirst = shown(bool, "falls_first", changed)
    moveName = shown(str, "move_name", changed)
    moveEmoji = shown(str, "move_emoji", changed)
    moveText = shown(str, "move_text", changed)
    isSignature = shown(bool, "is_signature", changed)
    secondPhase = shown(bool, "second_phase", changed)
    boonsDue = shown(int, "boons_due", changed)
    boons = child(Rows, "boon_rows")
    offer = child(Rows, "offer_rows")
    affordsPack = shown(bool, "affords_pack", changed)

    def __init__(self, parent: QObject) -> None:
        super().__init__(HudView(), parent)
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
