"""Street Clash's controller: character select, the clock, and projectiles."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import ceil
from operator import attrgetter
from typing import Any, ClassVar

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.fight.controller import FightController
from clashapp.controllers.fight.state import share_of_stage
from clashapp.controllers.game import Context, State
from clashapp.controllers.street.save import FORMAT
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.rules.checks import require
from clashapp.rules.documents import from_data
from clashapp.rules.fight.body import TICK, TICKS_A_SECOND, ticks
from clashapp.rules.fight.events import Began, Event
from clashapp.rules.luck import Luck
from clashapp.rules.replay import Replay
from clashapp.rules.street import replay as replays
from clashapp.rules.street.duel import PHYSICS, ROUND_TICKS, StreetDuel
from clashapp.rules.street.players import CPU, Brawler, other_fighter
from clashapp.rules.street.roster import FIGHTERS

QML_IMPORT_NAME = "Clash.Street"
QML_IMPORT_MAJOR_VERSION = 1

SPECIAL_SOUNDS = {"blaze": "fire", "volt": "power", "glacier": "frost"}


@dataclass(frozen=True, slots=True)
class RosterRow:
    fighter_id: str
    name: str
    special: str
    description: str
    speed: int
    health: int


@dataclass(frozen=True, slots=True)
class ShotRow:
    owner: str
    across: float
    elevation: float
    size: float
    direction: int


@QmlElement
class StreetController(FightController):
    stepChanged = Signal()
    clockChanged = Signal()
    bannered = Signal(str, arguments=["text"])

    roster = child(Rows, "_roster")
    shots = child(Rows, "_shots")
    selecting = Property(bool, lambda self: self._cpu is None, notify=stepChanged)
    summary = Property(str, lambda self: self._summary(), notify=stepChanged)
    seconds = Property(int, attrgetter("_seconds"), notify=clockChanged)

    KEYS: ClassVar = {
        "left": ("A", "Left"),
        "right": ("D", "Right"),
        "jump": ("W", "Up", "Space"),
        "punch": ("F",),
        "kick": ("G",),
        "special": ("H",),
        "rematch": ("R",),
    }
    HEALTHS: ClassVar = {key: fighter.health for key, fighter in FIGHTERS.items()}

    _duel: StreetDuel
    _recording: Replay | None

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, FORMAT, parent)
        self._roster, self._shots = Rows(RosterRow, self), Rows(ShotRow, self)
        self._roster.show(
            RosterRow(f.id, f.name, f.special, f.text, f.speed, f.health) for f in FIGHTERS.values()
        )
        self._seconds = 0
        self.changed.connect(self.stepChanged)
        self._replays = context.profile.replays
        self._script: Iterator[tuple[int, int]] = iter(())
        self._stand(next(iter(FIGHTERS)))

    @Slot(str)
    def choose(self, fighter: str) -> None:
        if fighter in FIGHTERS and not self._cpu:
            self._stand(fighter)

    @Slot()
    def start(self) -> None:
        if not self._cpu:
            self._begin()

    @Slot()
    def select(self) -> None:
        self._stand(self._duel.fighters[0].id)

    def state(self) -> State:
        time_left = self._duel.ticks_left / TICKS_A_SECOND
        return super().state() | {"time_left": time_left}

    def _patch(self, duel: StreetDuel, state: State) -> None:
        super()._patch(duel, state)
        seconds = from_data(state["time_left"], float)
        require(0 <= seconds <= ROUND_TICKS / TICKS_A_SECOND, "time_left is out of range")
        duel.ticks_left = ticks(seconds)

    def _stand(self, fighter: str) -> None:
        if self._watched:
            self._begin()
            return
        stand_in = next(key for key in FIGHTERS if key != fighter)
        self._enter(StreetDuel.start(fighter, stand_in, PHYSICS.stage_width(*self._window)), None)

    def _begin(self) -> None:
        if self._watched:
            self._script = replays.inputs(self._watched)
            self._enter(replays.begin(self._watched), lambda _: 0)
            return
        whim, mine = Luck(self._seeds.next()), self._duel.fighters[0].id
        duel = StreetDuel.start(mine, other_fighter(mine, whim), PHYSICS.stage_width(*self._window))
        self._pad.release_all()
        self._enter(duel, Brawler(CPU, 1, whim))
        self._recording = Replay("street", 0, replays.options(duel))
        self._audio.play("bell")
        self.bannered.emit("Fight!")

    def _inputs(self, cpu: Callable[[Any], int]) -> tuple[int, int]:
        if self._watched:
            return next(self._script, (0, 0))
        inputs = super()._inputs(cpu)
        if self._recording:
            replays.record(self._recording, inputs)
        return inputs

    def _summary(self) -> str:
        fighter = FIGHTERS[self._duel.fighters[0].id]
        special, kick, punch = fighter.moves.values()
        return (
            f"{fighter.name}: punch {punch.damage}, kick {kick.damage}, "
            f"{fighter.special} {special.damage} every {special.cooldown / TICKS_A_SECOND:g} s"
        )

    def _tell(self, events: list[Event]) -> None:
        super()._tell(events)
        if self._duel.winner and self._recording:
            self._replays.keep(self._recording)
            self._recording = None
        for event in events:
            if isinstance(event, Began) and event.what == "special":
                fighter = FIGHTERS[self._duel.fighters[event.seat].id]
                self._audio.play(SPECIAL_SOUNDS[fighter.id])
                self.bannered.emit(f"{fighter.name}: {fighter.special}!")

    def _show(self, blend: float) -> None:
        super()._show(blend)
        duel, rows = self._duel, []
        for shot in duel.projectiles:
            behind = 0 if duel.hit_stop else (1 - blend) * shot.missile.speed * TICK
            across = share_of_stage(duel, shot.x - shot.direction * behind)
            owner = duel.fighters[shot.seat].id
            rows.append(ShotRow(owner, across, shot.y, shot.missile.radius, shot.direction))
        self._shots.show(rows)
        if self._seconds != (
            seconds := 0 if duel.winner else ceil(duel.ticks_left / TICKS_A_SECOND)
        ):
            self._seconds = seconds
            self.clockChanged.emit()


def create(context: Context, parent: QObject) -> StreetController:
    return StreetController(context, parent)
