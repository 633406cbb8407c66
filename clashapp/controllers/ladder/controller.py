"""Arcane Ladder's controller: input in, commands to the rules, and a save after each."""

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.game import command
from clashapp.controllers.ladder import views, wording
from clashapp.controllers.ladder.narrator import Narrator
from clashapp.controllers.ladder.save import FORMAT, standing
from clashapp.controllers.period_board import PeriodBoard
from clashapp.controllers.run_controller import RunController
from clashapp.controllers.timeline import Script
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.deck import CountRow, Deck
from clashapp.models.run import Run
from clashapp.rules.boards import DAILY
from clashapp.rules.checks import Refused
from clashapp.rules.deckplay.events import Event, TurnStarted
from clashapp.rules.ladder import run as rules
from clashapp.rules.ladder.catalogue import CATALOGUES
from clashapp.rules.ladder.events import BattleStarted
from clashapp.rules.ladder.progress import Progress
from clashapp.rules.ladder.rows import victory_points
from clashapp.rules.ladder.state import Phase
from clashapp.rules.replay import Command

QML_IMPORT_NAME = "Clash.Ladder"
QML_IMPORT_MAJOR_VERSION = 1

# How long a seat that is not a person seems to think about a card, and about an upgrade.
THINKING_MS, CHOOSING_MS = 450, 1350


@QmlElement
class LadderController(RunController[rules.Run]):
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
    nextTwist = Property(str, lambda self: self._next_twist(), notify=changed)
    periodBoard = child(PeriodBoard, "_board")
    battleCount = Property(int, lambda self: len(self._run.catalogue.enemies), notify=changed)
    victoryPoints = Property(int, lambda self: victory_points(self._run.battle), notify=changed)
    place = Property(int, lambda self: self._place_from_one(), notify=changed)

    music = "ladder"

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, parent, FORMAT, standing)
        self._progress: Progress = self._save.progress
        self._board = PeriodBoard(DAILY, self._progress.daily, self)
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
        self._place: int | None = None
        self.runs.switch_to(self.runs.current or self.runs.start())
        self._play_out(self._tell([], []))

    @property
    def _run(self) -> rules.Run:
        return self.runs.state

    @property
    def _is_a_guest(self) -> bool:
        """A friend's link may lead to a ladder that is not open yet. A win there opens none."""
        return self.runs.is_borrowed and self._run.level > self._progress.crowns

    @Slot(int)
    @command
    def chooseUpgrade(self, index: int) -> None:
        if 0 <= index < len(self._run.offers):
            self._offer([index])

    @Slot(int)
    @command
    def climb(self, level: int) -> None:
        if 0 <= level <= min(self._progress.crowns, len(CATALOGUES.newest.twists)):
            self._start_over(level)

    def situation(self) -> str:
        twists = map(wording.named_twist, self._run.twists.values())
        return " ".join([self._narrator.situation(), *(() if self._run.enemy_turns else twists)])

    def retranslate(self) -> None:
        if not self._timeline.running:  # A script ends by showing everything.
            self._show_all(wording.prompt(self._run.phase))

    @Slot(int)
    @command
    def _play_card(self, index: int) -> None:
        if self._run.phase is Phase.UPGRADE:
            return
        if self._run.phase is Phase.PLAYER_TURN:
            self._timeline.finish()  # A quick player never waits for the last card to land.
        try:
            self._offer([index])
        except Refused as refusal:
            self._narrator.refuse(index, wording.refusal(refusal))

    @Slot()
    @command
    def _restart(self) -> None:
        self._start_another()

    def _start_another(self) -> None:
        self._start_over(self._progress.crowns if self._is_a_guest else self._run.level)

    def _start_over(self, level: int) -> None:
        self.play(self.runs.start(level=str(level)) if level else self.runs.start())

    def _note_progress(self, run: rules.Run) -> None:
        is_entered = run.is_over and not self._is_a_guest
        self._place = self._progress.record(run, self.runs.period) if is_entered else None
        self.changed.emit()

    def _thinking_ms(self) -> int:
        return CHOOSING_MS if self._run.offers else THINKING_MS

    def _tell_opening(self) -> Script:
        self._place = None
        return self._tell([], [BattleStarted(self._run.battle)])

    def _tell(self, command: Command, events: list[Event]) -> Script:
        yield from self._narrator.tell(self._run, events)
        self._show_all(self._shown.view.message if events else wording.prompt(self._run.phase))
        if any(isinstance(event, TurnStarted | BattleStarted) for event in events):
            self.spoken.emit(self.situation())
        if self._run.phase is Phase.ENEMY_TURN:
            yield from self._narrator.wind_up(self._run)
            yield from self._tell([], self.runs.obey([]))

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

    def _next_twist(self) -> str:
        return "" if self._is_a_guest else views.next_twist(self._run.level)

    def _place_from_one(self) -> int:
        return 0 if self._place is None else self._place + 1
