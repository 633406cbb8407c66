"""The Tower's controller: input in, commands to the rules, and a save after each."""

from dataclasses import replace

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers import periods
from clashapp.controllers.context import Context
from clashapp.controllers.game import GameController, State, command
from clashapp.controllers.ladder.tower import save, situation, wording
from clashapp.controllers.ladder.tower.narrator import Narrator
from clashapp.controllers.ladder.tower.scene import TowerScene
from clashapp.controllers.runs import RunKeeper
from clashapp.controllers.saved_runs import SavedRuns
from clashapp.controllers.seats import Person, Recorded, Seat
from clashapp.controllers.shell.online import Online
from clashapp.controllers.timeline import Script, Timeline
from clashapp.models import Deck, Run
from clashapp.models.child import child
from clashapp.rules.checks import Refused
from clashapp.rules.deckplay.events import TurnStarted
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.ladder.tower import replay as replays
from clashapp.rules.ladder.tower.climb import Climb, Command, Verb
from clashapp.rules.ladder.tower.events import Event
from clashapp.rules.ladder.tower.state import Phase
from clashapp.rules.replay import Replay
from clashapp.rules.saved_runs import SavedRun

QML_IMPORT_NAME = "Clash.Tower"
QML_IMPORT_MAJOR_VERSION = 1

# How long a seat that is not a person seems to think about a card, and about any other choice.
THINKING_MS, CHOOSING_MS = 450, 1350


@QmlElement
class TowerController(GameController):
    changed = Signal()
    # Another climb has come into play.
    climbChanged = Signal()
    # Whether that has also ended the turn.
    cardPlayed = Signal(bool, arguments=["endsTurn"])

    run = child(Run, "_scene.run")
    deck = child(Deck, "_scene.deck")
    scene = child(TowerScene, "_scene")
    online = child(Online, "context.online")
    week = Property(str, lambda self: self._runs.period, notify=changed)
    record = Property(str, lambda self: save.best_result(self._progress), notify=changed)
    isBest = Property(bool, lambda self: self._is_best, notify=changed)

    music = "ladder"

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, parent)
        self._save = context.profile.save(save.FORMAT)
        self._progress = self._save.progress
        self._seeds = context.seeds()
        self._timeline = Timeline(self, context.pace)
        self._scene = TowerScene(self)
        self._narrator = Narrator(self._scene, context.audio)
        self._narrator.spoken.connect(self.spoken)
        self._scene.deck.playRequested.connect(self._play_card)
        self._scene.run.restartRequested.connect(self._restart)
        self._scene.run.skipRequested.connect(self._timeline.finish)
        self._runs = RunKeeper[Climb](context, self._save)
        self.saved_runs = SavedRuns(self._runs, save.standing, self.play, self)
        self.play(self._runs.current or self._begin(replays.blank(self._seeds.next())))

    def play(self, run: SavedRun[Climb], seat: Seat[Climb, Command] | None = None) -> None:
        """Goes on with a climb, by the commands of a person or of any other seat."""
        self._runs.switch_to(run)
        self._climb, self._seat, self._is_best = run.state, seat or Person(), False
        self.climbChanged.emit()
        self._timeline.play(self._script([]))

    def watch(self, replay: Replay) -> None:
        seat = Recorded[Climb, Command](replays.commands_of(replay))
        self.play(self._begin(replace(replay, commands=[])), seat)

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

    @Slot(result=str)
    def thisWeek(self) -> str:
        return replays.week_of(periods.today())

    @Slot(str, result=str)
    def nameOf(self, week: str) -> str:
        return periods.period_name(week)

    @Slot(str, result=float)
    def bestOf(self, week: str) -> float:
        """It is -1 until that week's Tower has been climbed."""
        return self._progress.weekly.get(week, -1)

    @Slot(str)
    @command
    def playWeekly(self, week: str) -> None:
        """Carries on with that week's unfinished climb, if there is one."""
        self.play(self._runs.of_period(week) or self._begin(replays.blank_weekly(week)))

    def situation(self) -> str:
        return situation.describe(self._climb)

    def retranslate(self) -> None:
        self._scene.show_map(self._climb)
        if not self._timeline.running:  # A script ends by showing the rest.
            self._scene.show_all(self._climb, wording.prompt(self._climb.phase))
        self.changed.emit()

    def state(self) -> State:
        return to_data(self._climb)

    def adopt(self, state: State) -> None:
        climb = from_data(state, Climb)
        if climb != self._climb:
            already_recorded = self._climb.is_over and climb.is_over
            self._climb = climb
            self._runs.patch(climb)
            if not already_recorded:
                self._keep()
            self._timeline.play(self._script([]))

    def close(self) -> None:
        self._timeline.cancel()

    @Slot(int)
    def _play_card(self, index: int) -> None:
        self._give(Command(Verb.PLAY, index))

    @command
    def _give(self, order: Command) -> None:
        # A tap means what was on screen. A quick player never waits, unless that has moved on.
        shown = self._scene.run.view.phase, self._scene.view.turns
        if shown != (self._climb.phase, self._climb.turns):
            return
        self._timeline.finish()
        self._seat.offer(order)
        try:
            self._timeline.play(self._script(self._obey_seat()))
        except Refused as refusal:
            is_card = order.verb is Verb.PLAY
            self._narrator.refuse(order.target if is_card else -1, wording.refusal(refusal))
            if self._climb.phase is not Phase.FIGHT:
                self.announced.emit(wording.refusal(refusal))

    def _obey_seat(self) -> list[Event]:
        order = self._seat.take(self._climb)
        events = self._climb.obey(order)
        self._keep([order.verb.value, order.target])
        if order.verb is Verb.PLAY:
            self.cardPlayed.emit(any(isinstance(event, TurnStarted) for event in events))
        return events

    @Slot()
    @command
    def _restart(self) -> None:
        self._runs.make_room()
        self.play(self._begin(replays.blank(self._seeds.next())))

    def _begin(self, recording: Replay) -> SavedRun[Climb]:
        return self._runs.begin(replays.REPLAYS.begin(recording), recording)

    def _keep(self, command: list[int] | None = None) -> None:
        week = self._runs.period
        if self._climb.is_over and not self.context.watching:
            self._is_best = self._progress.record(self._climb, week)
        if proven := self._runs.keep(command):
            self.context.online.offer_run("tower", proven, self._climb.score)
        self.changed.emit()

    def _script(self, events: list[Event]) -> Script:
        """Tells the events, and plays on for as long as the seat has commands."""
        yield from self._tell(events)
        while self._seat.is_ready and not self._climb.is_over:
            yield THINKING_MS if self._climb.phase is Phase.FIGHT else CHOOSING_MS
            yield from self._tell(self._obey_seat())

    def _tell(self, events: list[Event]) -> Script:
        climb, scene = self._climb, self._scene
        yield from self._narrator.tell(climb, events)
        is_fighting = climb.phase is Phase.FIGHT and bool(events)
        if not is_fighting:
            scene.show_map(climb)
        scene.show_all(
            climb, scene.run.view.message if is_fighting else wording.prompt(climb.phase)
        )
        self.changed.emit()
        if not is_fighting or any(isinstance(event, TurnStarted) for event in events):
            self.spoken.emit(self.situation())
