"""The Tower's controller: input in, commands to the rules, and a save after each."""

from collections.abc import Sequence

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.game import command
from clashapp.controllers.ladder.tower import save, situation, wording
from clashapp.controllers.ladder.tower.narrator import Narrator
from clashapp.controllers.ladder.tower.scene import TowerScene
from clashapp.controllers.period_board import PeriodBoard
from clashapp.controllers.run_controller import RunController
from clashapp.controllers.timeline import Script
from clashapp.models import Deck, Run
from clashapp.models.child import child
from clashapp.rules.boards import WEEKLY
from clashapp.rules.checks import Refused
from clashapp.rules.deckplay.events import Event, TurnStarted
from clashapp.rules.ladder.tower.climb import Climb, Command, Verb
from clashapp.rules.ladder.tower.progress import Progress
from clashapp.rules.ladder.tower.state import Phase

QML_IMPORT_NAME = "Clash.Tower"
QML_IMPORT_MAJOR_VERSION = 1

# How long a seat that is not a person seems to think about a card, and about any other choice.
THINKING_MS, CHOOSING_MS = 450, 1350


@QmlElement
class TowerController(RunController[Climb]):
    changed = Signal()
    # Another climb has come into play.
    climbChanged = Signal()
    # A card was played. The argument says whether that ended the turn too.
    cardPlayed = Signal(bool, arguments=["endsTurn"])

    run = child(Run, "_scene.run")
    deck = child(Deck, "_scene.deck")
    scene = child(TowerScene, "_scene")
    periodBoard = child(PeriodBoard, "_board")
    record = Property(str, lambda self: save.best_result(self._progress), notify=changed)

    music = "ladder"

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, parent, save.FORMAT, save.standing)
        self._progress: Progress = self._save.progress
        self._board = PeriodBoard(WEEKLY, self._progress.weekly, self)
        self._scene = TowerScene(self)
        self._narrator = Narrator(self._scene, context.audio)
        self._narrator.spoken.connect(self.spoken)
        self._scene.deck.playRequested.connect(self._play_card)
        self._scene.run.restartRequested.connect(self._restart)
        self._scene.run.skipRequested.connect(self._timeline.finish)
        self.play(self.runs.current or self.runs.start())

    @property
    def _climb(self) -> Climb:
        return self.runs.state

    @Slot(int)
    def enter(self, door: int) -> None:
        self._give(Command(Verb.ENTER, door))

    @Slot()
    def endTurn(self) -> None:
        self._give(Command(Verb.END_TURN))

    @Slot(int)
    def choose(self, offer: int) -> None:
        """Takes a relic or a card. At a rest, 0 sleeps and 1 trains."""
        if self._climb.phase is Phase.REST:
            self._give(Command(Verb.TRAIN if offer else Verb.SLEEP))
        else:
            self._give(Command(Verb.TAKE, offer))

    @Slot(int)
    def upgrade(self, place: int) -> None:
        self._give(Command(Verb.UPGRADE, place))

    @Slot(int)
    def remove(self, place: int) -> None:
        self._give(Command(Verb.REMOVE, place))

    @Slot()
    def leave(self) -> None:
        self._give(Command(Verb.LEAVE))

    def situation(self) -> str:
        return situation.describe(self._climb)

    def retranslate(self) -> None:
        self._scene.show_map(self._climb)
        if not self._timeline.running:  # A script ends by showing the rest.
            self._scene.show_all(self._climb, wording.prompt(self._climb.phase))
        self.changed.emit()

    @Slot(int)
    def _play_card(self, index: int) -> None:
        self._give(Command(Verb.PLAY, index))

    @command
    def _give(self, order: Command) -> None:
        # A tap is ignored while the screen still shows an earlier phase or turn than the rules.
        shown = self._scene.run.view.phase, self._scene.view.turns
        if shown != (self._climb.phase, self._climb.turns):
            return
        self._timeline.finish()
        try:
            self._offer(order)
        except Refused as refusal:
            is_card = order.verb is Verb.PLAY
            self._narrator.refuse(order.target if is_card else -1, wording.refusal(refusal))
            if self._climb.phase is not Phase.FIGHT:
                self.announced.emit(wording.refusal(refusal))

    @Slot()
    @command
    def _restart(self) -> None:
        self._start_another()

    def _start_another(self) -> None:
        self.play(self.runs.start())

    def _note_progress(self, run: Climb) -> None:
        if run.is_over:
            self._progress.record(run, self.runs.period)
        self.changed.emit()

    def _thinking_ms(self) -> int:
        return THINKING_MS if self._climb.phase is Phase.FIGHT else CHOOSING_MS

    def _tell_opening(self) -> Script:
        self.climbChanged.emit()
        return self._tell([], [])

    def _tell(self, command: Sequence[int], events: list[Event]) -> Script:
        climb, scene = self._climb, self._scene
        starts_turn = any(isinstance(event, TurnStarted) for event in events)
        if command and command[0] == Verb.PLAY:
            self.cardPlayed.emit(starts_turn)
        yield from self._narrator.tell(climb, events)
        is_fighting = climb.phase is Phase.FIGHT and bool(events)
        if not is_fighting:
            scene.show_map(climb)
        scene.show_all(
            climb, scene.run.view.message if is_fighting else wording.prompt(climb.phase)
        )
        self.changed.emit()
        if starts_turn or not is_fighting:
            self.spoken.emit(self.situation())
