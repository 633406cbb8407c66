"""The lesson or the combo trial under way, and how far the player has come with it."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtQml import QmlElement

from clashapp.controllers.street.move_list import combo_of, inputs_of
from clashapp.controllers.street.training.save import Progress
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.fight.events import Event, Struck
from clashapp.rules.street.tournament.duel import TournamentDuel
from clashapp.rules.street.training.lessons import LESSONS, Lesson
from clashapp.rules.street.training.performer import Chain
from clashapp.rules.street.training.trials import TRIALS, Trial
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Training"
QML_IMPORT_MAJOR_VERSION = 1

Task = Lesson | Trial


@dataclass(frozen=True, slots=True)
class TaskRow:
    task_id: str
    title: str
    advice: str
    passed: bool


@dataclass(frozen=True, slots=True)
class CoachView:
    advice: str = ""
    # A trial's buttons.
    inputs: str = ""
    wanted: int = 0
    done: int = 0


def title_of(task: Task) -> str:
    if isinstance(task, Lesson):
        return tr(task.title)
    return tr("Trial {number}", number=TRIALS[task.fighter].index(task) + 1)


def _advice_on(task: Task) -> str:
    return tr(task.text) if isinstance(task, Lesson) else combo_of(task)


@QmlElement
class Coach(ViewModel):
    view: CoachView
    # Whether that step was the task's last.
    stepped = Signal(bool)

    lessons = child(Rows, "_lessons")
    trials = child(Rows, "_trials")

    def __init__(self, progress: Progress, parent: QObject) -> None:
        super().__init__(parent)
        self._progress, self._chain = progress, Chain()
        self._lessons, self._trials = Rows(TaskRow, self), Rows(TaskRow, self)
        self.task: Task | None = None

    def find(self, task_id: str, tasks: list[Task]) -> Task:
        """With no id, the first that has not been passed."""
        wanted = (t for t in tasks if t.id == task_id or not (task_id or self._has_passed(t)))
        return next(wanted, tasks[0])

    def successor(self, task: Task) -> Task | None:
        tasks: list[Task] = [*LESSONS.values()]
        tasks += TRIALS[task.fighter] if isinstance(task, Trial) else []
        return next(iter(tasks[tasks.index(task) + 1 :]), None)

    def set_task(self, task: Task | None, fighter: str) -> None:
        self.task, self._chain = task, Chain()
        self._lessons.show(map(self._row, LESSONS.values()))
        self._trials.show(map(self._row, TRIALS.get(fighter, [])))
        if not task:
            self.show(CoachView())
            return
        advice = tr("{lesson}: {advice}", lesson=title_of(task), advice=_advice_on(task))
        if isinstance(task, Lesson):
            self.show(CoachView(advice, wanted=task.times))
        else:
            self.show(CoachView(advice, inputs_of(task), len(task.moves)))

    def note(self, event: Event, duel: TournamentDuel) -> None:
        task, before = self.task, self.view.done
        if not task or before == self.view.wanted:
            return
        if isinstance(task, Lesson):
            self.update(done=before + task.counts(event, duel))
        elif isinstance(event, Struck):
            self._chain.note(event, duel)
            self.update(done=task.steps_done(self._chain))
        if self.view.done > before:
            self.stepped.emit(self.view.done == self.view.wanted)

    def credit(self, task: Task) -> None:
        if not self._has_passed(task):
            (self._progress.passed if isinstance(task, Lesson) else self._progress.trials).append(
                task.id
            )

    def _has_passed(self, task: Task) -> bool:
        return task.id in self._progress.passed + self._progress.trials

    def _row(self, task: Task) -> TaskRow:
        return TaskRow(task.id, title_of(task), _advice_on(task), self._has_passed(task))
