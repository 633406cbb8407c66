"""Character select: who fights, against whom, and for how many rounds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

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
    # The second player's fighter.
    second: str
    versus: bool = False
    # The seat whose turn it is to choose.
    picker: int = 0
    level: int = 0
    rounds: int = 1
    # The CPU's fighter and the stage. Each is left to chance unless it is set.
    rival: str = ""
    stage: str = ""


@dataclass(frozen=True, slots=True)
class RosterRow:
    fighter_id: str
    name: str
    special: str
    description: str
    speed: float
    health: int
    # What unlocks it, while it is locked.
    lock: str


def _row(fighter: Character, lock: str) -> RosterRow:
    texts = tr(fighter.moves["special"].name), tr(fighter.text)
    figures = fighter.pixels_a_second, fighter.health
    return RosterRow(fighter.id, fighter.name, *texts, *figures, lock and tr(lock))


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
    rivals = Property(list, lambda self: self._rivals(), notify=retranslated)
    stages = Property(list, lambda self: self._stages(), notify=retranslated)
    roster = child(Rows, "_roster")

    def __init__(
        self,
        context: Context,
        catalogue: FightCatalogue,
        describe: Describe,
        parent: QObject,
        has_versus: bool = False,
        rounds: int = 1,
        locks: Callable[[], Mapping[str, str]] = dict,
    ) -> None:
        """`locks` gives the phrase that says how to unlock each fighter that is locked."""
        first, second, *_ = catalogue.playable
        super().__init__(parent, LobbyView(first, second, rounds=rounds))
        self.catalogue, self._describe, self._handover = catalogue, describe, context.handover
        self._roster, self._locks = Rows(RosterRow, self), locks
        self.show_roster()
        self.changed.connect(self.reworded)
        self.retranslated.connect(self.reworded)
        if isinstance(earlier := context.handover.pop("street", None), LobbyView):
            self._take_over(earlier, has_versus)

    @property
    def opponent(self) -> str:
        view = self.view
        return SECOND_PLAYER if view.versus else CPU_LEVELS[view.level] if view.level else CPU

    @property
    def open_fighters(self) -> list[str]:
        locks = self._locks()
        return [key for key in self.catalogue.playable if key not in locks]

    def show_roster(self) -> None:
        fighters, locks = self.catalogue.fighters, self._locks()
        self._roster.show(_row(fighters[k], locks.get(k, "")) for k in self.catalogue.playable)

    @Slot(str)
    def setRival(self, fighter: str) -> None:
        if fighter in ("", *self.open_fighters):
            self.update(rival=fighter)

    @Slot(str)
    def setStage(self, stage: str) -> None:
        if stage in ("", *self.catalogue.stages):
            self.update(stage=stage)

    @Slot(str)
    def choose(self, fighter: str) -> None:
        """Two players choose in turn."""
        if fighter in self.open_fighters:
            self._point_at(fighter)
            self.update(picker=1 - self.view.picker if self.view.versus else 0)

    @Slot(int)
    def step(self, by: int) -> None:
        ids, now = self.open_fighters, (self.view.first, self.view.second)[self.view.picker]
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
        second = view.second if view.versus else view.rival
        duel = kind.start(
            self.catalogue, view.first, second or stand_in, width, view.rounds, view.stage
        )
        return FightSession(duel, opponent=self.opponent, knows_rival=bool(second))

    def reword(self) -> None:
        self.retranslated.emit()

    def _rivals(self) -> list[list[str]]:
        named = ([key, self.catalogue.fighters[key].name] for key in self.open_fighters)
        return [["", tr("Any rival")], *named]

    def _stages(self) -> list[list[str]]:
        return [
            ["", tr("Any stage")],
            *([s.id, tr(s.name)] for s in self.catalogue.stages.values()),
        ]

    def _take_over(self, earlier: LobbyView, has_versus: bool) -> None:
        """Keeps what this mode can of the choices that were made in the mode before."""
        playable, fresh = self.open_fighters, self.view
        first = earlier.first if earlier.first in playable else fresh.first
        second = earlier.second if earlier.second in playable else fresh.second
        versus = earlier.versus and has_versus
        self.update(first=first, second=second, versus=versus, level=earlier.level)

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
