"""The controller of every fighting mode: frames in, fixed ticks through the rules, a blend out."""

from operator import attrgetter
from typing import Any, cast

from PySide6.QtCore import Property, QEvent, QObject, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtQml import QmlElement

from clashapp.controllers.fight.flow import STALL_SECONDS, Flow
from clashapp.controllers.fight.input import FightInput
from clashapp.controllers.fight.lobby import Lobby, opponent_name
from clashapp.controllers.fight.presenter import Cues, Presenter
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.fight.state import patched_duel, session_state
from clashapp.controllers.game import GameController, State, command
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.fighter import Fighter
from clashapp.rules.checks import require
from clashapp.rules.fight.body import TICK, ticks
from clashapp.rules.fight.events import Ended, Event, RoundBegan, RoundEnded
from clashapp.rules.netplay.address import Address
from clashapp.rules.replay import Replay
from clashapp.services.input.gamepad_keys import ARROWS
from clashapp.services.input.schemes import MENU

QML_IMPORT_NAME = "Clash.Fight"
QML_IMPORT_MAJOR_VERSION = 1

# For this long after a fight, taps and keys still belong to the fight and not to its result.
RESULT_DELAY = ticks(0.7)
KEY_EVENTS = (QEvent.Type.KeyPress, QEvent.Type.KeyRelease, QEvent.Type.ShortcutOverride)


@QmlElement
class FightController(GameController):
    """It plays the sessions that its `Flow` hands it, whatever their rules and seats."""

    changed = Signal()
    clockChanged = Signal()
    bannered = Signal(str, bool, arguments=["text", "grand"])

    flow = child(Flow, "_flow")
    lobby = child(Lobby, "_flow.lobby")
    player = child(Fighter, "_presenter.player")
    enemy = child(Fighter, "_presenter.enemy")
    shots = child(Rows, "_presenter.shots")
    cues = child(Cues, "_presenter.cues")
    seconds = Property(int, attrgetter("_presenter.seconds"), notify=clockChanged)
    paused = Property(bool, attrgetter("_stands_still"), notify=changed)
    selecting = Property(bool, lambda self: not self.session.seats, notify=changed)
    versus = Property(bool, attrgetter("session.is_versus"), notify=changed)
    opponent = Property(str, lambda self: opponent_name(self.session.opponent), notify=changed)
    playerNumbers = Property(list, lambda self: list(self.session.numbers), notify=changed)
    rules = Property(int, attrgetter("session.duel.catalogue.version"), notify=changed)
    knowsRival = Property(bool, attrgetter("session.knows_rival"), notify=changed)
    # 0 if the player starts on the left, and 1 on the right.
    localSeat = Property(int, attrgetter("session.local"), notify=changed)
    winner = Property(str, lambda self: self.session.winner or "", notify=changed)
    roundWinner = Property(str, attrgetter("session.round_winner"), notify=changed)
    round = Property(int, attrgetter("session.duel.round"), notify=changed)
    rounds = Property(int, attrgetter("session.duel.rounds"), notify=changed)
    # The rounds won by each seat, from the left.
    tally = Property(list, lambda self: list(self.session.duel.tally), notify=changed)
    stage = Property(str, attrgetter("session.duel.stage"), notify=changed)
    stageWidth = Property(float, attrgetter("session.duel.width"), notify=changed)
    stageHeight = Property(
        float, lambda self: self.session.duel.physics.least_view[1], notify=changed
    )
    halfWidth = Property(float, attrgetter("session.duel.physics.half_width"), notify=changed)

    def __init__(self, flow: Flow, parent: QObject) -> None:
        super().__init__(flow.context, parent)
        flow.setParent(self)
        self._flow, self.music, self.saved_runs = flow, flow.music, flow.saved_runs
        self._presenter = presenter = Presenter(flow.context.audio, self)
        self._is_paused, self._lag, self._ended_at = False, 0.0, 0
        presenter.player.inputRequested.connect(self._touch)
        presenter.clockChanged.connect(self.clockChanged)
        presenter.bannered.connect(self.bannered)
        flow.bannered.connect(self.bannered)
        flow.announced.connect(self.announced)
        flow.spoken.connect(self.spoken)
        flow.linkFound.connect(self.linkFound)
        flow.sessionChanged.connect(self._enter_session)
        flow.elapsed.connect(self._run_ticks)
        if flow.lobby:
            flow.lobby.changed.connect(self.select)
        flow.open()

    @property
    def session(self) -> FightSession[Any]:
        return self._flow.session

    @Slot(float, float)
    def fit(self, width: float, height: float) -> None:
        if width > 0 and height > 0:
            duel, self._flow.window = self.session.duel, (width, height)
            wanted = duel.physics.stage_width(width, height)
            if wanted != duel.width and self._flow.stage_follows_window():
                self.session.resize(wanted)
                self._show_at_once()

    @Slot(float)
    def advance(self, seconds: float) -> None:
        self._flow.advance(seconds)

    @Slot(QObject)
    def takeKeysFrom(self, item: QObject) -> None:
        """QML's key events lack the code that tells a key's place on macOS."""
        item.installEventFilter(self)

    @Slot(bool)
    def setPaused(self, paused: bool) -> None:
        self._is_paused = paused
        self._input.release_all()
        # The menu that paused the fight may have changed its keys.
        self._input.keymap = self.context.preferences.keymap(self._flow.scheme)
        self.changed.emit()

    @Slot()
    @command
    def select(self) -> None:
        self._flow.open()

    @Slot()
    @command
    def start(self) -> None:
        if not self.session.seats:
            self._flow.begin()

    @Slot()
    @command
    def rematch(self) -> None:
        if self._flow.offers_rematch():
            self._flow.begin()

    @Slot()
    def tapRematch(self) -> None:
        if self._shows_result:
            self.rematch()

    def eventFilter(self, _item: QObject, event: QEvent) -> bool:
        if event.type() not in KEY_EVENTS or not self._input.people:
            return False
        key = cast(QKeyEvent, event)
        if key.type() is QEvent.Type.ShortcutOverride:
            if claimed := self._input.outranks_shortcuts(key):
                key.accept()
            return claimed
        action = self._input.take_key(key)
        if key.type() is QEvent.Type.KeyPress and not key.isAutoRepeat():
            self._act(action)
        taken = bool(action) and (key.isAutoRepeat() or not self._shows_menu)
        key.setAccepted(taken)
        return taken

    def take_button(self, pad: int, button: str, down: bool) -> bool:
        if down and button == "A" and not self._flow.has_result_menu:
            self.tapRematch()
        if self._is_paused or not self._input.people:
            return False
        action = self._input.take_button(pad, button, down)
        is_rematch = action == "rematch" and bool(self.session.winner)
        if down:
            self._act(action)
            if is_rematch:
                return True
        # An arrow that is passed on becomes a key, which may have an action of its own.
        is_used = action not in ("", "rematch", MENU) or button in ARROWS
        return is_used and not self._shows_menu

    def state(self) -> State:
        return session_state(self.session) | self._flow.state()

    def adopt(self, state: State) -> None:
        require(state.keys() == self.state().keys(), "unknown key")
        session, duel = self.session, patched_duel(self.session, state)
        self._flow.check_patch(state, duel)
        if duel != session.duel:
            was_over, self._ended_at = bool(session.winner), duel.age
            session.duel, session.is_patched = duel, True
            if duel.winner and not was_over:
                self._flow.finish_by_patch()
            self._follow(duel.judge())
            self._show_at_once()

    def is_busy(self) -> bool:
        is_running = bool(self.session.seats) and not (self._stands_still or self._shows_result)
        return is_running or self._flow.is_busy()

    def is_mid_fight(self) -> bool:
        return self._flow.is_mid_fight()

    def must_ask_first(self, own_link: str) -> bool:
        return self._flow.must_ask_first(own_link)

    def situation(self) -> str:
        return self._flow.situation()

    def watch(self, replay: Replay, skipped: int) -> None:
        session = FightSession.of_replay(replay)
        for _ in range(skipped):
            session.advance(session.take_inputs())
        self._flow.play(session)
        self.context.replay_player.reach(session.duel.round)

    @Slot()
    def playAgain(self) -> None:
        self.rematch()

    def take_link(self, text: str) -> None:
        self._flow.take_link(text)

    def host(self, port: int, relay: Address | None) -> str:
        return self._flow.host(port, relay)

    def retranslate(self) -> None:
        self.changed.emit()

    def close(self) -> None:
        self._flow.close()
        self.session.seats, self._input.people = None, []

    @property
    def _stands_still(self) -> bool:
        return self._is_paused and self._flow.can_pause

    @property
    def _shows_result(self) -> bool:
        return bool(self.session.winner and self.session.duel.age - self._ended_at >= RESULT_DELAY)

    @property
    def _shows_menu(self) -> bool:
        return self._shows_result and self._flow.has_result_menu

    @Slot()
    def _enter_session(self) -> None:
        scheme, self._lag = self._flow.scheme, 0.0
        self._input = FightInput(self.context.preferences.keymap(scheme), self.session.people)
        self.schemeChanged.emit(scheme)
        self._show_at_once()
        if self.session.seats and self.session.duel.has_rounds:
            self._presenter.tell(self.session, RoundBegan(self.session.duel.round))

    @Slot(float)
    def _run_ticks(self, seconds: float) -> None:
        if self._stands_still or not self.session.seats:
            return
        counted = TICK if seconds > STALL_SECONDS else seconds
        self._lag += counted * self.context.replay_player.pace()
        while self._lag > TICK - 1e-9:
            self._lag -= TICK
            self._presenter.remember(self.session)
            width = self.session.duel.width
            self._follow(self._flow.tick())
            if self.session.duel.width != width:  # A replay's stage has been resized.
                self._show_at_once()
        self._presenter.show(self.session, max(0, self._lag) / TICK)

    @Slot(str, bool)
    def _touch(self, action: str, down: bool) -> None:
        self._input.touch(action, down)

    def _act(self, action: str) -> None:
        if action == "rematch":
            self.rematch()
        else:
            self._flow.act(action)

    def _follow(self, events: list[Event]) -> None:
        for event in events:
            match event:
                case RoundBegan(number):
                    self.context.replay_player.reach(number)
                    self._show_at_once()
                case RoundEnded():
                    self.changed.emit()
                case Ended():
                    self._ended_at = self.session.duel.age
                    self.changed.emit()  # The result is shown first, as saving it may be slow.
                    self._flow.finish()
            self._presenter.tell(self.session, event)

    def _show_at_once(self) -> None:
        """Shows the duel with no blend from the last picture."""
        self._presenter.remember(self.session)
        self._presenter.show(self.session, 0)
        self.changed.emit()
