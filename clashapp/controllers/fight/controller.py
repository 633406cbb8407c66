"""The loop of both fighting games: frames in, fixed ticks through the rules, and a blend out."""

from dataclasses import replace
from operator import attrgetter
from typing import Any, cast

from PySide6.QtCore import Property, QEvent, QObject, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.fight.input import FightInput
from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.fight.presenter import Presenter
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.fight.state import patch_session, session_state
from clashapp.controllers.game import GameController, State, command
from clashapp.models import Fighter
from clashapp.models.child import child
from clashapp.rules.checks import require
from clashapp.rules.fight.body import TICK, ticks
from clashapp.rules.fight.events import Ended, Event, RoundBegan, RoundEnded
from clashapp.services.input.gamepad_keys import ARROWS
from clashapp.services.input.schemes import MENU, Scheme
from clashapp.services.storage.formats import SaveFormat

QML_IMPORT_NAME = "Clash.Fight"
QML_IMPORT_MAJOR_VERSION = 1

# A frame that took longer than this was a stall, and the fight does not make up for it.
STALL_SECONDS = 0.2
REMATCH_DELAY = ticks(0.7)
# A window settles on its size in its first moments, and until then the stage follows it.
SETTLING = ticks(0.4)
KEY_EVENTS = (QEvent.Type.KeyPress, QEvent.Type.KeyRelease, QEvent.Type.ShortcutOverride)


@QmlElement
class FightController(GameController):
    changed = Signal()

    player = child(Fighter, "_presenter.player")
    enemy = child(Fighter, "_presenter.enemy")
    winner = Property(str, lambda self: self._session.winner or "", notify=changed)
    paused = Property(bool, lambda self: self._stands_still(), notify=changed)
    # 0 if the player starts on the left, and 1 on the right.
    localSeat = Property(int, attrgetter("_session.local"), notify=changed)
    stageWidth = Property(float, attrgetter("_session.duel.width"), notify=changed)
    stageHeight = Property(
        float, lambda self: self._session.duel.physics.least_view[1], notify=changed
    )
    halfWidth = Property(float, attrgetter("_session.duel.physics.half_width"), notify=changed)

    is_3d = False
    _session: FightSession[Any]
    _input: FightInput

    def __init__(
        self,
        context: Context,
        presenter: Presenter[Any],
        save_format: SaveFormat[Any],
        parent: QObject,
    ) -> None:
        super().__init__(context, parent)
        presenter.setParent(self)
        self._presenter, self._save = presenter, context.profile.save(save_format)
        self._seeds = context.seeds()
        self._window = (1280.0, 720.0)
        self._paused = False
        self._lag, self._ended_at = 0.0, 0
        presenter.player.inputRequested.connect(self._touch)

    def enter(self, session: FightSession[Any], scheme: Scheme) -> None:
        """Starts a session between any two seats. Those that are people get the scheme's keys."""
        people: list[FightPerson] = [s for s in session.seats or () if isinstance(s, FightPerson)]
        self._input = FightInput(self.context.preferences.keymap(scheme), people)
        self._session, self._lag = session, 0.0
        self.schemeChanged.emit(scheme)
        self._cut()

    @Slot(float, float)
    def fit(self, width: float, height: float) -> None:
        if width > 0 and height > 0:
            self._window = width, height
            duel = self._session.duel
            if self._stage_follows_window() and duel.resize(
                duel.physics.stage_width(width, height)
            ):
                self._cut()

    @Slot(float)
    def advance(self, seconds: float) -> None:
        if self._stands_still() or not self._session.seats:
            return
        self._lag += (
            TICK if seconds > STALL_SECONDS else seconds
        ) * self.context.replay_player.pace()
        while self._lag > TICK - 1e-9:
            self._lag -= TICK
            self._presenter.remember(self._session)
            self._follow(self._run_tick())
        self._presenter.show(self._session, max(0, self._lag) / TICK)

    @Slot(QObject)
    def takeKeysFrom(self, item: QObject) -> None:
        """QML's key events lack the code that tells a key's place on macOS."""
        item.installEventFilter(self)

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
        taken = bool(action) and (key.isAutoRepeat() or not self._shows_menu())
        key.setAccepted(taken)
        return taken

    def take_button(self, pad: int, button: str, down: bool) -> bool:
        if self._paused or not self._input.people:
            return False
        action = self._input.take_button(pad, button, down)
        is_rematch = action == "rematch" and bool(self._session.winner)
        if down:
            self._act(action)
            if is_rematch:
                return True
        # An arrow that is passed on becomes a key, which may have an action of its own.
        is_used = action not in ("", "rematch", MENU) or button in ARROWS
        return is_used and not self._shows_menu()

    @Slot(bool)
    def setPaused(self, paused: bool) -> None:
        self._paused = paused
        self._input.release_all()
        # The menu that paused the fight may have changed its keys.
        self._input.keymap = self.context.preferences.keymap(self._input.keymap.scheme)
        self.changed.emit()

    @Slot()
    @command
    def rematch(self) -> None:
        if self._session.winner:
            self._begin()

    @Slot()
    def tapRematch(self) -> None:
        """The fight's last taps must not start the next one."""
        if self._is_well_over():
            self.rematch()

    def is_busy(self) -> bool:
        return bool(self._session.seats) and not (self._stands_still() or self._is_well_over())

    def is_mid_fight(self) -> bool:
        return bool(self._input.people) and not self._session.winner

    def state(self) -> State:
        return session_state(self._session)

    def adopt(self, state: State) -> None:
        require(state.keys() == self.state().keys(), "unknown key")
        patched = replace(self._session, duel=self._session.save().duel)
        self._patch(patched, state)
        if patched != self._session:
            self._session, self._ended_at = patched, patched.duel.age
            self._follow(patched.duel.judge())
            self._cut()

    def close(self) -> None:
        self._session.seats, self._input.people = None, []

    def _begin(self) -> None:
        """Starts a match, through `enter`."""
        raise NotImplementedError

    def _act(self, action: str) -> None:
        """Answers the press of an action that is not a fighter's."""
        if action == "rematch":
            self.rematch()

    def _run_tick(self) -> list[Event]:
        return self._session.advance(self._session.take_inputs())

    def _stands_still(self) -> bool:
        return self._paused

    def _stage_follows_window(self) -> bool:
        return bool(self._session.duel.age < SETTLING)

    def _is_well_over(self) -> bool:
        return bool(
            self._session.winner and self._session.duel.age - self._ended_at >= REMATCH_DELAY
        )

    def _shows_menu(self) -> bool:
        """Whether the fight's keys and buttons now belong to a menu."""
        return False

    def _is_own_win(self) -> bool:
        """Between two players at this device, no win is the profile's."""
        return self._session.winner == "player" and len(self._input.people) == 1

    def _keep_result(self) -> None:
        if self._is_own_win():
            self._save.progress.add_win(self._session.fighters[0].health)
            self._save.write()

    def _patch(self, session: FightSession[Any], state: State) -> None:
        patch_session(session, state, self._presenter.roster)

    @Slot(str, bool)
    def _touch(self, action: str, down: bool) -> None:
        self._input.touch(action, down)

    def _follow(self, events: list[Event]) -> None:
        for event in events:
            match event:
                case RoundBegan():
                    self._cut()
                case RoundEnded():
                    self.changed.emit()
                case Ended():
                    self._ended_at = self._session.duel.age
                    self.changed.emit()  # The result comes first, so that nothing can hold it up.
                    self._keep_result()
            self._presenter.tell(self._session, event)

    def _cut(self) -> None:
        """Shows the duel with no blend from what was there."""
        self._presenter.remember(self._session)
        self._presenter.show(self._session, 0)
        self.changed.emit()
