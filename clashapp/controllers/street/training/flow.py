"""Training's flow: the dummy, the lessons and the readout."""

from dataclasses import dataclass

from PySide6.QtCore import Property, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.fight.flow import Flow
from clashapp.controllers.fight.lobby import Lobby
from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.game import State
from clashapp.controllers.seats import Computer
from clashapp.controllers.street.tournament.guide import describe
from clashapp.controllers.street.training.move_list import MoveRow, move_row
from clashapp.controllers.street.training.readout import Readout
from clashapp.controllers.street.training.save import Progress
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.rules.checks import require
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.events import Event, Struck
from clashapp.rules.fight.replay import DUMMY
from clashapp.rules.rng import Rng
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.tournament.duel import TournamentDuel
from clashapp.rules.street.training.duel import CHOOSABLE_HABITS, HABITS, TrainingDuel
from clashapp.rules.street.training.lessons import LESSONS, Lesson
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Training"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class LessonRow:
    lesson_id: str
    title: str
    advice: str
    passed: bool


@QmlElement
class TrainingFlow(Flow):
    changed = Signal()
    retranslated = Signal()
    toolsRequested = Signal()

    readout = child(Readout, "_readout")
    moves = child(Rows, "_moves")
    lessons = child(Rows, "_lessons")
    habits = Property(
        list,
        lambda _: [[key, tr(HABITS[key].name)] for key in CHOOSABLE_HABITS],
        notify=retranslated,
    )
    dummies = Property(
        list,
        lambda self: [[f.id, f.name] for f in self._catalogue.fighters.values()],
        constant=True,
    )
    habit = Property(str, lambda self: self._progress.habit, notify=changed)
    dummy = Property(str, lambda self: self._progress.dummy, notify=changed)
    showsBoxes = Property(bool, lambda self: self._progress.boxes, notify=changed)
    # The lesson under way: what to do, how often, and how often it has been done.
    advice = Property(str, lambda self: self._advice(), notify=changed)
    wanted = Property(int, lambda self: self._lesson.times if self._lesson else 0, notify=changed)
    done = Property(int, lambda self: self._done, notify=changed)

    lobby: Lobby

    def __init__(self, context: Context, frontend: Frontend[Progress]) -> None:
        super().__init__(context, frontend)
        self._catalogue, self._readout = CATALOGUES.newest, Readout(self)
        self.lobby = Lobby(context, self._catalogue, describe, self)
        self.lobby.retranslated.connect(self.retranslated)
        self.retranslated.connect(self.changed)
        self._progress: Progress = self.save.progress
        self._moves, self._lessons = Rows(MoveRow, self), Rows(LessonRow, self)
        self._lesson: Lesson | None = None
        self._done = 0
        self._show_lessons()

    @Slot(str)
    def setHabit(self, habit: str) -> None:
        if habit in CHOOSABLE_HABITS:
            self._progress.habit, self._lesson = habit, None
            self._keep_setup()
            self._seat_dummy()

    @Slot(str)
    def setDummy(self, fighter: str) -> None:
        if fighter in self._catalogue.fighters:
            self._progress.dummy = fighter
            self._keep_setup()
            if self.session.seats:
                self.begin()

    @Slot(bool)
    def showBoxes(self, shown: bool) -> None:
        self._progress.boxes = shown
        self._keep_setup()
        self._show_boxes()

    @Slot(str)
    def teach(self, lesson: str) -> None:
        """Starts that lesson, or with no id the first that has not been passed."""
        open_ones = [key for key in LESSONS if key not in self._progress.passed]
        self._lesson, self._done = LESSONS.get(lesson or [*open_ones, *LESSONS][0]), 0
        self.begin()
        self.spoken.emit(self._advice())

    def open(self) -> None:
        self._lesson = None
        self.play(FightSession(self._new_duel(), opponent=DUMMY))
        self.changed.emit()

    def begin(self) -> None:
        duel = self._new_duel()
        self._moves.show(map(move_row, duel.fighters[0].character.moves.values()))
        self.play(FightSession(duel, (FightPerson(), self._dummy()), DUMMY))
        self.changed.emit()

    def tick(self) -> list[Event]:
        duel, inputs = self.session.duel, self.session.take_inputs()
        # `session.advance` would record the inputs, and Training never ends.
        events: list[Event] = duel.tick(inputs)
        self._readout.note_input(inputs[0])
        self._show_boxes()
        for event in events:
            if isinstance(event, Struck):
                self._readout.note_blow(duel, event)
            if self._lesson and self._lesson.counts(event, duel):
                self._count_success(self._lesson)
        return events

    def act(self, action: str) -> None:
        if action == "tools" and self.session.seats:
            self.toolsRequested.emit()

    def check_patch(self, state: State, duel: Duel) -> None:
        require(not duel.winner and all(b.health for b in duel.fighters), "training has no end")

    def offers_rematch(self) -> bool:
        """Here a rematch puts both fighters back where they started."""
        return bool(self.session.seats)

    def stage_follows_window(self) -> bool:
        return True

    def is_mid_fight(self) -> bool:
        return False

    def _new_duel(self) -> TrainingDuel:
        fighters = self.lobby.view.first, self._progress.dummy
        width, stage = self.stage_width(TrainingDuel), self._catalogue.training_stage
        return TrainingDuel.start(self._catalogue, *fighters, width, stage=stage)

    def _dummy(self) -> Computer[TournamentDuel, int]:
        habit = self._lesson.habit if self._lesson else self._progress.habit
        return Computer(HABITS[habit].make_dummy(Rng(self.seeds.next())))

    def _seat_dummy(self) -> None:
        if seats := self.session.seats:
            self.session.seats = seats[0], self._dummy()

    def _count_success(self, lesson: Lesson) -> None:
        self._done += 1
        self.context.audio.play("gold" if self._done < lesson.times else "levelup")
        if self._done == lesson.times:
            if lesson.id not in self._progress.passed:
                self._progress.passed.append(lesson.id)
            later = list(LESSONS.values())[list(LESSONS).index(lesson.id) + 1 :]
            self._lesson, self._done = next(iter(later), None), 0
            self.bannered.emit(tr("{lesson}: passed!", lesson=tr(lesson.title)), True)
            self.spoken.emit(self._advice())
            self.save.write()
            self._show_lessons()
            self._seat_dummy()
        self.changed.emit()

    def _advice(self) -> str:
        if not (lesson := self._lesson):
            return ""
        return tr("{lesson}: {advice}", lesson=tr(lesson.title), advice=tr(lesson.text))

    def _keep_setup(self) -> None:
        self.save.write()
        self.changed.emit()

    def _show_boxes(self) -> None:
        self._readout.show_boxes(self.session.duel if self._progress.boxes else None)

    def _show_lessons(self) -> None:
        self._lessons.show(
            LessonRow(each.id, tr(each.title), tr(each.text), each.id in self._progress.passed)
            for each in LESSONS.values()
        )


FLOW = TrainingFlow
