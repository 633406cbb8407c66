"""Arcane Ladder's controller: input in, commands to the rules, and a save after each."""

from dataclasses import replace

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers import periods
from clashapp.controllers.context import Context
from clashapp.controllers.game import GameController, State, command
from clashapp.controllers.ladder import views, wording
from clashapp.controllers.ladder.narrator import Narrator
from clashapp.controllers.ladder.save import FORMAT, standing
from clashapp.controllers.runs import RunKeeper
from clashapp.controllers.saved_runs import SavedRuns
from clashapp.controllers.seats import Person, Recorded, Seat
from clashapp.controllers.shell.online import Online
from clashapp.controllers.timeline import Script, Timeline
from clashapp.models import Deck, Rows, Run
from clashapp.models.child import child
from clashapp.models.deck import CountRow
from clashapp.rules.checks import Refused
from clashapp.rules.deckplay.events import TurnStarted
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.ladder import replay as replays
from clashapp.rules.ladder import run as rules
from clashapp.rules.ladder.content import ENEMIES, victory_points
from clashapp.rules.ladder.events import BattleStarted, Event
from clashapp.rules.ladder.state import Phase
from clashapp.rules.ladder.twists import HIGHEST_LEVEL
from clashapp.rules.replay import Replay
from clashapp.rules.saved_runs import SavedRun

QML_IMPORT_NAME = "Clash.Ladder"
QML_IMPORT_MAJOR_VERSION = 1

# How long a seat that is not a person seems to think about a card, and about an upgrade.
THINKING_MS, CHOOSING_MS = 450, 1350


@QmlElement
class LadderController(GameController):
    changed = Signal()

    run = child(Run, "_shown")
    deck = child(Deck, "_deck")
    offers = child(Rows, "_offers")
    upgrades = child(Rows, "_upgrades")
    scores = child(Rows, "_scores")
    twists = child(Rows, "_twists")
    ladders = child(Rows, "_ladders")
    level = Property(int, lambda self: self._run.level, notify=changed)
    charged = Property(bool, lambda self: views.is_winding_up(self._run), notify=changed)
    nextTwist = Property(str, lambda self: views.next_twist(self._run.level), notify=changed)
    online = child(Online, "_online")
    day = Property(str, lambda self: self._runs.period, notify=changed)
    battleCount = Property(int, lambda _: len(ENEMIES), constant=True)
    victoryPoints = Property(int, lambda self: victory_points(self._run.battle), notify=changed)
    place = Property(int, lambda self: self._place_from_one(), notify=changed)

    music = "ladder"

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, parent)
        self._save = context.profile.save(FORMAT)
        self._progress = self._save.progress
        self._seeds = context.seeds()
        self._timeline = Timeline(self, context.pace)
        self._online = context.online
        self._shown, self._deck = Run(self), Deck(self)
        self._offers = Rows(views.OfferRow, self)
        self._upgrades = Rows(CountRow, self)
        self._scores = Rows(views.ScoreRow, self)
        self._twists, self._ladders = Rows(views.TwistRow, self), Rows(views.LadderRow, self)
        self._narrator = Narrator(self._shown, self._deck, context.audio)
        self._narrator.spoken.connect(self.spoken)
        self._deck.playRequested.connect(self._play_card)
        self._shown.restartRequested.connect(self._restart)
        self._shown.skipRequested.connect(self._timeline.finish)

        self._runs = RunKeeper[rules.Run](context, self._save)
        self.saved_runs = SavedRuns(self._runs, standing, self.play, self)
        self._seat: Seat[rules.Run, int] = Person()
        self._run = (self._runs.current or self._begin(replays.blank(self._seeds.next(), 0))).state
        self._place: int | None = None
        self._timeline.play(self._script([], wording.prompt(self._run.phase)))

    def play(self, run: SavedRun[rules.Run], seat: Seat[rules.Run, int] | None = None) -> None:
        """Goes on with a run, by the commands of a person or of any other seat."""
        self._runs.switch_to(run)
        self._run, self._seat, self._place = run.state, seat or Person(), None
        self._timeline.play(self._script([BattleStarted(self._run.battle)]))

    def watch(self, replay: Replay) -> None:
        seat = Recorded[rules.Run, int](index for (index,) in replay.commands)
        self.play(self._begin(replace(replay, commands=[])), seat)

    @Slot(int)
    @command
    def chooseUpgrade(self, index: int) -> None:
        if 0 <= index < len(self._run.offers):
            self._choose(index)

    @Slot(result=str)
    def today(self) -> str:
        return periods.today().isoformat()

    @Slot(str, result=str)
    def dateOf(self, day: str) -> str:
        return periods.period_name(day)

    @Slot(str, result=float)
    def bestOf(self, day: str) -> float:
        """It is -1 until that day's ladder has been climbed."""
        return self._progress.daily.get(day, -1)

    @Slot(str)
    @command
    def playDaily(self, day: str) -> None:
        """Carries on with that day's unfinished run, if there is one."""
        self.play(self._runs.of_period(day) or self._begin(replays.blank_daily(day)))

    @Slot(int)
    @command
    def climb(self, level: int) -> None:
        if 0 <= level <= min(self._progress.crowns, HIGHEST_LEVEL):
            self._start_over(level)

    def situation(self) -> str:
        twists = map(wording.named_twist, self._run.twists.values())
        return " ".join([self._narrator.situation(), *(() if self._run.enemy_turns else twists)])

    def retranslate(self) -> None:
        if not self._timeline.running:  # A script ends by showing everything.
            self._show_all(wording.prompt(self._run.phase))

    def state(self) -> State:
        return to_data(self._run)

    def adopt(self, state: State) -> None:
        run = from_data(state, rules.Run)
        if run != self._run:
            already_recorded = self._run.is_over and run.is_over
            self._run = run
            self._runs.patch(run)
            if not already_recorded:
                self._keep()
            self._timeline.play(self._script([], wording.prompt(run.phase)))

    def close(self) -> None:
        self._timeline.cancel()

    @Slot(int)
    @command
    def _play_card(self, index: int) -> None:
        if self._run.phase is Phase.UPGRADE:
            return
        if self._run.phase is Phase.PLAYER_TURN:
            self._timeline.finish()  # A quick player never waits for the last card to land.
        try:
            self._choose(index)
        except Refused as refusal:
            self._narrator.refuse(index, wording.refusal(refusal))

    def _choose(self, index: int) -> None:
        self._seat.offer(index)
        if self._seat.is_ready:
            self._timeline.play(self._script(self._obey_seat()))

    def _obey_seat(self) -> list[Event]:
        index = self._seat.take(self._run)
        events = replays.apply(self._run, index)
        self._keep([index])
        return events

    @Slot()
    @command
    def _restart(self) -> None:
        self._start_over(self._run.level)

    def _start_over(self, level: int) -> None:
        self._runs.make_room()
        self.play(self._begin(replays.blank(self._seeds.next(), level)))

    def _begin(self, recording: Replay) -> SavedRun[rules.Run]:
        return self._runs.begin(replays.REPLAYS.begin(recording), recording)

    def _keep(self, command: list[int] | None = None) -> None:
        is_ranked, day = self._run.is_over and not self.context.watching, self._runs.period
        self._place = self._progress.record(self._run) if is_ranked else None
        if is_ranked and day:
            self._progress.record_daily(day, self._run.score)
        if proven := self._runs.keep(command):
            self._online.offer_run("daily", proven, self._run.score)
        self.changed.emit()

    def _script(self, events: list[Event], message: str = "") -> Script:
        """Tells the events, and plays on for as long as the seat has commands."""
        yield from self._tell(events, message)
        while self._seat.is_ready and not self._run.is_over:
            yield CHOOSING_MS if self._run.offers else THINKING_MS
            yield from self._tell(self._obey_seat())

    def _tell(self, events: list[Event], message: str = "") -> Script:
        yield from self._narrator.tell(self._run, events)
        self._show_all(message or self._shown.view.message)
        if any(isinstance(event, TurnStarted | BattleStarted) for event in events):
            self.spoken.emit(self.situation())
        if self._run.phase is Phase.ENEMY_TURN:
            yield from self._narrator.wind_up(self._run)
            events = self._run.end_turn()
            self._keep()
            yield from self._tell(events)

    def _show_all(self, message: str) -> None:
        run = self._run
        self._deck.hand_rows.show(views.hand_rows(run))
        self._deck.content_rows.show(views.deck_rows(run))
        self._deck.show_piles(len(run.draw_pile), len(run.discard_pile))
        self._upgrades.show(views.upgrade_rows(run))
        self._scores.show(views.score_rows(self._progress.scores, self._place))
        self._twists.show(views.twist_rows(run))
        self._ladders.show(views.ladder_rows(self._progress.crowns))
        if run.offers:  # The last offers stay while their dialog fades out.
            self._offers.show(views.offer_rows(run))
        self._shown.show(views.run_view(run, message))
        self.changed.emit()

    def _place_from_one(self) -> int:
        return 0 if self._place is None else self._place + 1
