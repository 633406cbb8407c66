"""A run that someone has sent, once its score is proven: to be beaten, or watched."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement

from clashapp.controllers.career import labels, received, wording
from clashapp.controllers.career.charts import charts_of
from clashapp.controllers.career.subjects import subject_of
from clashapp.controllers.shell.game_host import GameHost
from clashapp.games import GAMES
from clashapp.models.view_model import ViewModel
from clashapp.replays import BadReplay, Review, rules_of
from clashapp.rules.career.record import Ghost
from clashapp.rules.career.run_links import RACES, sender_of
from clashapp.rules.career.seed_codes import to_code
from clashapp.services.worker import Worker
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class FriendsRunView:
    # If there is one, nothing else is set.
    problem: str = ""
    title: str = ""
    game_title: str = ""
    headline: str = ""
    score: float = 0
    emblem: dict[str, Any] = field(default_factory=dict)
    charts: list[dict[str, Any]] = field(default_factory=list)
    # Empty for a game that cannot be raced.
    code: str = ""


@QmlElement
class FriendsRun(ViewModel):
    view: FriendsRunView
    arrived = Signal()

    def __init__(self, host: GameHost, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._host, self._worker = host, worker
        self._review: Review | None = None
        host.replayLeft.connect(self._offer_again)

    def offer(self, review: Review) -> None:
        """It shows on the launcher, as a game may allow nothing over it."""
        self._review, record = review, review.record
        name, is_race = sender_of(record.setup), record.game in RACES
        rivals = [stop.subject for stop in record.journal.stops if stop.subject]
        title = tr("{name} challenges you", name=name) if name else tr("A friend challenges you")
        self._arrive(
            FriendsRunView(
                title=title if is_race else tr("Replay", "noun"),
                game_title=GAMES[record.game].title,
                headline=wording.headline(record),
                score=record.score,
                emblem=subject_of((rivals or record.cast or [""])[-1]),
                charts=charts_of(record, labels.sender_name(name)),
                code=to_code(record.setup, rules_of),
            )
        )

    def refuse(self, problem: str) -> None:
        self._review = None
        self._arrive(FriendsRunView(problem, tr("This run cannot be opened")))

    @Slot(QUrl)
    def openFile(self, file: QUrl) -> None:
        self._prove(lambda: received.run_of_file(file))

    @Slot(result=bool)
    def pastePicture(self) -> bool:
        if is_there := not (picture := QGuiApplication.clipboard().image()).isNull():
            self._prove(lambda: received.run_of_picture(picture))
        return is_there

    @Slot(str, result=str)
    def faultOfCode(self, text: str) -> str:
        try:
            received.setup_of_code(text)
        except BadReplay as fault:
            return str(fault.sentence)
        return ""

    @Slot(str)
    def playCode(self, text: str) -> None:
        if not self.faultOfCode(text):
            self._host.race(received.setup_of_code(text), None)

    @Slot()
    def beat(self) -> None:
        if self._review and (record := self._review.record).game in RACES:
            ghost = Ghost(sender_of(record.setup), record.verdict, record.journal.stops)
            self._host.race(record.setup, ghost)

    @Slot()
    def watch(self) -> None:
        if self._review:
            self._host.play_replay(self._review)

    @Slot(object)
    def _offer_again(self, watched: Review) -> None:
        if self._review and watched.record is self._review.record:
            self.arrived.emit()

    def _prove(self, read: Callable[[], Review]) -> None:
        def conclude(job: Future[Review]) -> None:
            if self._host.controller:  # The player has moved on.
                return
            try:
                self.offer(job.result())
            except BadReplay as fault:
                self.refuse(fault.sentence)

        self._worker.run(read, conclude)

    def _arrive(self, view: FriendsRunView) -> None:
        self.show(view)
        self.arrived.emit()
