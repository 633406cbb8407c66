"""Training's controller: the dummy, the lessons and the readout."""

from dataclasses import dataclass

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.game import State
from clashapp.controllers.seats import Computer
from clashapp.controllers.street.lobby import DUMMY
from clashapp.controllers.street.tournament.match import TournamentMatch
from clashapp.controllers.street.training.guide import SCHEME
from clashapp.controllers.street.training.move_list import MoveRow, move_rows
from clashapp.controllers.street.training.readout import Readout
from clashapp.controllers.street.training.save import FORMAT, Progress
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.rules.checks import require
from clashapp.rules.fight.events import Event, Struck
from clashapp.rules.rng import Rng
from clashapp.rules.street.tournament.duel import TournamentDuel
from clashapp.rules.street.tournament.roster import STYLES
from clashapp.rules.street.training.duel import HABITS, TrainingDuel, dummy
from clashapp.rules.street.training.lessons import LESSONS, Lesson
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Training"
QML_IMPORT_MAJOR_VERSION = 1

STAGE = "harbour"


@dataclass(frozen=True, slots=True)
class LessonRow:
    lesson_id: str
    title: str
    advice: str
    passed: bool


@QmlElement
class TrainingController(TournamentMatch):
    setupChanged = Signal()
    toolsRequested = Signal()
    retranslated = Signal()

    readout = child(Readout, "_readout")
    moves = child(Rows, "_moves")
    lessons = child(Rows, "_lessons")
    habits = Property(
        list, lambda _: [[key, tr(name)] for key, name in HABITS.items()], notify=retranslated
    )
    dummies = Property(list, lambda _: [[s.id, s.name] for s in STYLES.values()], constant=True)
    habit = Property(str, lambda self: self._progress.habit, notify=setupChanged)
    dummy = Property(str, lambda self: self._progress.dummy, notify=setupChanged)
    showsBoxes = Property(bool, lambda self: self._progress.boxes, notify=setupChanged)
    # The lesson under way: what to do, how often, and how often it has been done.
    advice = Property(str, lambda self: self._advice(), notify=setupChanged)
    wanted = Property(
        int, lambda self: self._lesson.times if self._lesson else 0, notify=setupChanged
    )
    done = Property(int, lambda self: self._done, notify=setupChanged)

    _schemes = (SCHEME,)
    _format = FORMAT

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, parent)
        self._progress: Progress = self._save.progress
        self._readout = Readout(self)
        self._moves, self._lessons = Rows(MoveRow, self), Rows(LessonRow, self)
        self._lesson: Lesson | None = None
        self._done = 0
        self._show_lessons()
        self._show_lobby()

    @Slot(str)
    def setHabit(self, habit: str) -> None:
        if habit in HABITS:
            self._progress.habit, self._lesson = habit, None
            self._keep_setup()
            self._seat_dummy()

    @Slot(str)
    def setDummy(self, fighter: str) -> None:
        if fighter in STYLES:
            self._progress.dummy = fighter
            self._keep_setup()
            self.rematch()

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
        self._begin()
        self.spoken.emit(self._advice())

    @Slot()
    def rematch(self) -> None:
        """Puts both fighters back where they started."""
        if self._session.seats:
            self._begin()

    def retranslate(self) -> None:
        super().retranslate()
        self._moves.show(move_rows(self._lobby.view.first))
        self._show_lessons()
        self.setupChanged.emit()
        self.retranslated.emit()

    def is_mid_fight(self) -> bool:
        return False

    def _act(self, action: str) -> None:
        if action == "tools" and self._session.seats:
            self.toolsRequested.emit()
        super()._act(action)

    def _show_lobby(self) -> None:
        self._lesson = None
        self.play(FightSession(self._practice()), DUMMY, STAGE)
        self.setupChanged.emit()

    def _begin(self) -> None:
        self._moves.show(move_rows(self._lobby.view.first))
        self.play(FightSession(self._practice(), (FightPerson(), self._dummy())), DUMMY, STAGE)
        self.setupChanged.emit()

    def _knows_rival(self) -> bool:
        return True

    def _practice(self) -> TrainingDuel:
        return TrainingDuel.start(self._lobby.view.first, self._progress.dummy, self._stage_width())

    def _dummy(self) -> Computer[TournamentDuel, int]:
        habit = self._lesson.habit if self._lesson else self._progress.habit
        return Computer(dummy(habit, Rng(self._seeds.next())))

    def _seat_dummy(self) -> None:
        if seats := self._session.seats:
            self._session.seats = seats[0], self._dummy()

    def _stage_follows_window(self) -> bool:
        return True

    def _run_tick(self) -> list[Event]:
        duel, inputs = self._session.duel, self._session.take_inputs()
        events = duel.tick(inputs)  # Past the session, whose history would grow without end.
        self._readout.note_input(inputs[0])
        self._show_boxes()
        for event in events:
            if isinstance(event, Struck):
                self._readout.note_blow(duel, event)
            if self._lesson and self._lesson.counts(event, duel):
                self._count_success(self._lesson)
        return events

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
            self._save.write()
            self._show_lessons()
            self._seat_dummy()
        self.setupChanged.emit()

    def _advice(self) -> str:
        if not (lesson := self._lesson):
            return ""
        return tr("{lesson}: {advice}", lesson=tr(lesson.title), advice=tr(lesson.text))

    def _keep_setup(self) -> None:
        self._save.write()
        self.setupChanged.emit()

    def _show_boxes(self) -> None:
        self._readout.show_boxes(self._session.duel if self._progress.boxes else None)

    def _show_lessons(self) -> None:
        self._lessons.show(
            LessonRow(each.id, tr(each.title), tr(each.text), each.id in self._progress.passed)
            for each in LESSONS.values()
        )

    def _patch(self, session: FightSession[TrainingDuel], state: State) -> None:
        super()._patch(session, state)
        duel = session.duel
        require(not duel.winner and all(b.health for b in duel.fighters), "training has no end")
