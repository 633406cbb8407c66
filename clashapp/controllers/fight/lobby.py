"""Character select: who fights, against whom, and for how many rounds."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.fight.session import FightSession
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.fight.content import Character, FightCatalogue
from clashapp.rules.fight.duel import MATCH_LENGTHS, D
from clashapp.rules.fight.replay import CPU, CPU_LEVELS, DUMMY, RIVAL, SECOND_PLAYER
from clashapp.rules.names import LONGEST_NAME, tidy_name
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Fight"
QML_IMPORT_MAJOR_VERSION = 1

# Gives the line under the roster, for the chosen fighter.
Describe = Callable[[Character], str]


@dataclass(frozen=True, slots=True)
class LobbyView:
    first: str
    # The second player's fighter. The CPU picks its own when the fight starts.
    second: str
    versus: bool = False
    # The seat whose turn it is to choose.
    picker: int = 0
    level: int = 0
    rounds: int = 1


@dataclass(frozen=True, slots=True)
class RosterRow:
    fighter_id: str
    name: str
    special: str
    description: str
    speed: float
    health: int


def _row(fighter: Character) -> RosterRow:
    texts = tr(fighter.moves["special"].name), tr(fighter.text)
    return RosterRow(fighter.id, fighter.name, *texts, fighter.pixels_a_second, fighter.health)


def opponent_name(opponent: str) -> str:
    """A replay may hold any text in place of one of the game's own ids."""
    is_known = opponent in (CPU, SECOND_PLAYER, RIVAL, DUMMY, *CPU_LEVELS)
    return tr(opponent) if is_known else tidy_name(opponent)[:LONGEST_NAME]


@QmlElement
class Lobby(ViewModel):
    view: LobbyView
    reworded = Signal()
    retranslated = Signal()

    summary = Property(str, lambda self: self._summary(), notify=reworded)
    levels = Property(
        list,
        lambda _: [[level, tr(name)] for level, name in enumerate(CPU_LEVELS)],
        notify=retranslated,
    )
    roster = child(Rows, "_roster")

    def __init__(
        self,
        context: Context,
        catalogue: FightCatalogue,
        describe: Describe,
        parent: QObject,
        has_versus: bool = False,
    ) -> None:
        first, second, *_ = catalogue.playable
        super().__init__(parent, LobbyView(first, second))
        self.catalogue, self._describe, self._handover = catalogue, describe, context.handover
        self._roster = Rows(RosterRow, self)
        self._roster.show(_row(catalogue.fighters[key]) for key in catalogue.playable)
        self.changed.connect(self.reworded)
        self.retranslated.connect(self.reworded)
        if isinstance(earlier := context.handover.pop("street", None), LobbyView):
            self._take_over(earlier, has_versus)

    @property
    def opponent(self) -> str:
        view = self.view
        return SECOND_PLAYER if view.versus else CPU_LEVELS[view.level] if view.level else CPU

    @Slot(str)
    def choose(self, fighter: str) -> None:
        """Two players choose in turn."""
        if fighter in self.catalogue.playable:
            self._point_at(fighter)
            self.update(picker=1 - self.view.picker if self.view.versus else 0)

    @Slot(int)
    def step(self, by: int) -> None:
        ids, now = self.catalogue.playable, (self.view.first, self.view.second)[self.view.picker]
        self._point_at(ids[(ids.index(now) + by) % len(ids)])

    @Slot(bool)
    def setVersus(self, versus: bool) -> None:
        self.update(versus=versus, picker=0)

    @Slot(int)
    def setLevel(self, level: int) -> None:
        if 0 <= level < len(CPU_LEVELS):
            self.update(level=level)

    @Slot(int)
    def setRounds(self, rounds: int) -> None:
        if rounds in MATCH_LENGTHS:
            self.update(rounds=rounds)

    @Slot()
    def handOver(self) -> None:
        """Leaves the choices for the mode that opens next."""
        self._handover["street"] = self.view

    def preview(self, kind: type[D], width: int) -> FightSession[D]:
        """The session that stands behind character select."""
        view = self.view
        stand_in = next(key for key in self.catalogue.playable if key != view.first)
        second = view.second if view.versus else stand_in
        duel = kind.start(self.catalogue, view.first, second, width, view.rounds)
        return FightSession(duel, opponent=self.opponent, knows_rival=view.versus)

    def reword(self) -> None:
        self.retranslated.emit()

    def _take_over(self, earlier: LobbyView, has_versus: bool) -> None:
        """Keeps what this mode can of the choices that were made in the mode before."""
        playable, fresh = self.catalogue.playable, self.view
        first = earlier.first if earlier.first in playable else fresh.first
        second = earlier.second if earlier.second in playable else fresh.second
        versus = earlier.versus and has_versus
        self.show(replace(earlier, first=first, second=second, versus=versus, picker=0))

    def _point_at(self, fighter: str) -> None:
        self.update(**{"second" if self.view.picker else "first": fighter})

    def _summary(self) -> str:
        first, second = (
            self.catalogue.fighters[key] for key in (self.view.first, self.view.second)
        )
        if not self.view.versus:
            return self._describe(first)
        names = {"first": first.name, "second": second.name}
        return tr("Player 1’s {first} against Player 2’s {second}", **names)
