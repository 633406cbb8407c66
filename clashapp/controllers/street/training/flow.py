"""Training's flow: the dummy, the lessons and the readout."""

from math import ceil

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
from clashapp.controllers.street.tournament.lobby import tournament_lobby
from clashapp.controllers.street.training.coach import Coach, Task, title_of
from clashapp.controllers.street.training.readout import BlowView, Readout
from clashapp.controllers.street.training.save import Progress
from clashapp.models.child import child
from clashapp.rules.checks import require
from clashapp.rules.fight.body import TICKS_A_SECOND
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.events import Event, Struck
from clashapp.rules.fight.inputs import as_seen
from clashapp.rules.fight.replay import DUMMY
from clashapp.rules.rng import Rng
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.tournament.duel import TournamentDuel
from clashapp.rules.street.training.duel import (
    CHOOSABLE_HABITS,
    HABITS,
    LONGEST_RECORDING,
    PLAYBACK,
    TrainingDuel,
    playing_back,
)
from clashapp.rules.street.training.lessons import LESSONS, Lesson
from clashapp.rules.street.training.performer import Performer
from clashapp.rules.street.training.trials import TRIALS, Trial
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Training"
QML_IMPORT_MAJOR_VERSION = 1


# The ticks that a passed trial or a demonstration stays on screen once its combo is over.
LINGERING = 50


@QmlElement
class TrainingFlow(Flow):
    changed = Signal()
    retranslated = Signal()
    toolsRequested = Signal()

    readout = child(Readout, "_readout")
    coach = child(Coach, "_coach")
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
    isRecording = Property(bool, lambda self: self._recording is not None, notify=changed)
    secondsRecorded = Property(
        int, lambda self: ceil(len(self._recording or ()) / TICKS_A_SECOND), notify=changed
    )
    isDemonstrating = Property(bool, lambda self: self._performer is not None, notify=changed)

    lobby: Lobby

    def __init__(self, context: Context, frontend: Frontend[Progress]) -> None:
        super().__init__(context, frontend)
        self._catalogue, self._readout = CATALOGUES.newest, Readout(self)
        self.lobby = tournament_lobby(context, self)
        self.lobby.retranslated.connect(self.retranslated)
        self.retranslated.connect(self.changed)
        self._progress: Progress = self.save.progress
        self._coach = Coach(self._progress, self)
        self._coach.stepped.connect(self._count_step)
        # While the player records, their inputs move the dummy.
        self._recording: list[int] | None = None
        self._performer: Performer | None = None
        # The ticks since a trial was passed or shown.
        self._lingered = 0

    @Slot(str)
    def setHabit(self, habit: str) -> None:
        if habit == PLAYBACK and not self._progress.recording:
            self._start_recording()
        elif habit in CHOOSABLE_HABITS:
            self._progress.habit = habit
            self._set_task(None)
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
        self._start(self._coach.find(lesson, [*LESSONS.values()]))

    @Slot(str)
    def attempt(self, trial: str) -> None:
        """The same, for the fighter's combo trials."""
        if trials := TRIALS.get(self.lobby.view.first):
            self._start(self._coach.find(trial, [*trials]))

    @Slot()
    def demonstrate(self) -> None:
        if isinstance(trial := self._coach.task, Trial):
            self.begin()
            self._performer = Performer(trial.moves)
            self.changed.emit()

    @Slot()
    def record(self) -> None:
        """Starts a recording, or ends it and has the dummy play it back."""
        inputs, self._recording = self._recording, None
        if inputs is None:
            self._start_recording()
        elif any(inputs):
            self._progress.recording = inputs
            self.setHabit(PLAYBACK)
        self.changed.emit()

    def open(self) -> None:
        self._set_task(None)
        self.play(FightSession(self._new_duel(), opponent=DUMMY))

    def begin(self) -> None:
        self._set_task(task := self._coach.task)
        duel = task.set_up(self._new_duel()) if isinstance(task, Trial) else self._new_duel()
        self.play(FightSession(duel, (FightPerson(), self._dummy()), DUMMY))

    def tick(self) -> list[Event]:
        duel, (own, dummys) = self.session.duel, self.session.take_inputs()
        own = self._performer(duel) if self._performer else own
        self._readout.note_input(own)
        if self._recording is not None:
            own, dummys = 0, self._record(own, self._recording)
        # `session.advance` would record the inputs, and Training never ends.
        events: list[Event] = duel.tick((own, dummys))
        self._show_boxes()
        for event in events:
            if isinstance(event, Struck):
                self._readout.note_blow(duel, event)
            self._coach.note(event, duel)
        if isinstance(trial := self._coach.task, Trial):
            self._follow_trial(trial)
        return events

    def act(self, action: str) -> None:
        if action == "tools" and self.session.seats:
            self.toolsRequested.emit()
        elif action == "show" and self.session.seats:
            self.demonstrate() if isinstance(self._coach.task, Trial) else self.record()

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
        habit = self._coach.task.habit if self._coach.task else self._progress.habit
        if habit == PLAYBACK:
            return Computer(playing_back(self._progress.recording))
        return Computer(HABITS[habit].make_dummy(Rng(self.seeds.next())))

    def _seat_dummy(self) -> None:
        if seats := self.session.seats:
            self.session.seats = seats[0], self._dummy()

    def _start(self, task: Task | None) -> None:
        self._coach.task = task
        self.begin()
        self.spoken.emit(self._coach.view.advice)

    def _start_recording(self) -> None:
        self._set_task(None)
        self._recording = []
        self.changed.emit()

    def _set_task(self, task: Task | None) -> None:
        self._recording, self._performer, self._lingered = None, None, 0
        self._coach.set_task(task, self.lobby.view.first)
        self._readout.show(BlowView())
        self.changed.emit()

    def _record(self, bits: int, inputs: list[int]) -> int:
        """It begins with the first press."""
        if inputs or bits:
            inputs.append(as_seen(bits, self.session.duel.fighters[1].facing))
            self.changed.emit()
        if len(inputs) == LONGEST_RECORDING:
            self.record()
        return bits

    @Slot(bool)
    def _count_step(self, is_last: bool) -> None:
        task = self._coach.task
        if self._performer or not task:
            return
        self.context.audio.play("levelup" if is_last else "gold")
        if is_last:
            self._coach.credit(task)
            self.save.write()
            self.bannered.emit(tr("{lesson}: passed!", lesson=title_of(task)), True)
        if is_last and isinstance(task, Lesson):
            self._set_task(self._coach.successor(task))
            self.spoken.emit(self._coach.view.advice)
            self._seat_dummy()

    def _follow_trial(self, trial: Trial) -> None:
        """After a demonstration the trial starts afresh, and after a pass the next one."""
        view, dummy = self._coach.view, self.session.duel.fighters[1]
        is_over = self._performer.is_done if self._performer else view.done == view.wanted
        self._lingered += is_over and not dummy.combo
        if self._lingered > LINGERING:
            self._start(trial if self._performer else self._coach.successor(trial))

    def _keep_setup(self) -> None:
        self.save.write()
        self.changed.emit()

    def _show_boxes(self) -> None:
        self._readout.show_boxes(self.session.duel if self._progress.boxes else None)


FLOW = TrainingFlow
