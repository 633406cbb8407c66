"""What Training measures and draws over the fight: inputs, boxes, damage and frame advantage."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject
from PySide6.QtQml import QmlElement

from clashapp.controllers.fight.state import share_of_stage
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.fight.events import Struck
from clashapp.rules.fight.inputs import BITS
from clashapp.rules.street.tournament.body import Box
from clashapp.rules.street.tournament.content import Evades
from clashapp.rules.street.tournament.duel import TournamentDuel
from clashapp.rules.street.training.duel import advantage
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Training"
QML_IMPORT_MAJOR_VERSION = 1

INPUTS_SHOWN, LONGEST_HOLD = 8, 99


@dataclass(frozen=True, slots=True)
class BlowView:
    move: str = ""
    # Whether the player took the blow, and not the dummy.
    taken: bool = False
    blocked: bool = False
    damage: int = 0
    hits: int = 0
    total: int = 0
    advantage: int = 0


@dataclass(frozen=True, slots=True)
class InputRow:
    # The ids of its actions, with spaces between.
    actions: str
    ticks: int = 1


@dataclass(frozen=True, slots=True)
class BoxRow:
    hits: bool
    # `start` and `end` are shares of the stage's width. `low` and `high` are in the rules' units.
    start: float
    end: float
    low: int
    high: int


@QmlElement
class Readout(ViewModel):
    view: BlowView

    inputs = child(Rows, "_inputs")
    boxes = child(Rows, "_boxes")

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._inputs, self._boxes = Rows(InputRow, self), Rows(BoxRow, self)

    def note_input(self, bits: int) -> None:
        """Adds a tick's input to the history, which has the newest first."""
        actions, rows = (
            " ".join(name for name, bit in BITS.items() if bits & bit),
            self._inputs.rows,
        )
        if rows and rows[0].actions == actions:
            self._inputs.show(
                [replace(rows[0], ticks=min(LONGEST_HOLD, rows[0].ticks + 1)), *rows[1:]]
            )
        elif rows or actions:
            self._inputs.show([InputRow(actions), *rows[: INPUTS_SHOWN - 1]])

    def note_blow(self, duel: TournamentDuel, blow: Struck) -> None:
        attacker, target = duel.fighters[1 - blow.seat], duel.fighters[blow.seat]
        name, total = (
            tr(attacker.character.moves[blow.move].name),
            target.combo_damage or blow.damage,
        )
        figures = blow.damage, target.combo, total, advantage(duel)
        self.show(BlowView(name, blow.seat == 0, blow.guarded, *figures))

    def show_boxes(self, duel: TournamentDuel | None) -> None:
        self._boxes.show(_boxes_of(duel) if duel else [])


def _boxes_of(duel: TournamentDuel) -> list[BoxRow]:
    def row(hits: bool, box: Box) -> BoxRow:
        start, end = share_of_stage(duel, box.left), share_of_stage(duel, box.right)
        return BoxRow(hits, start, end, box.low, box.high)

    bodies = duel.fighters
    open_to_blows = [body.hurt_box for body in bodies if body.evades is not Evades.EVERYTHING]
    striking = [body.hit_box for body in bodies] + [shot.box for shot in duel.projectiles]
    return [row(False, box) for box in open_to_blows] + [row(True, box) for box in striking if box]
