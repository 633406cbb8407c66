"""The loop of both fighting games: frames in, fixed ticks through the rules, and a blend out."""

from dataclasses import replace
from operator import attrgetter
from typing import Any, cast

from PySide6.QtCore import Property, QEvent, QObject, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.fight.bout import Bout
from clashapp.controllers.fight.input import FightInput
from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.fight.presenter import Presenter
from clashapp.controllers.fight.state import bout_state, patch_bout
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
    winner = Property(str, lambda self: self._bout.winner or "", notify=changed)
    paused = Property(bool, lambda self: self._stands_still(), notify=changed)
    # 0 if the player starts on the left, and 1 on the right.
    localSeat = Property(int, attrgetter("_bout.local"), notify=changed)
    stageWidth = Property(float, attrgetter("_bout.duel.width"), notify=changed)
    stageHeight = Property(
        float, lambda self: self._bout.duel.physics.least_view[1], notify=changed
    )
    halfWidth = Property(float, attrgetter("_bout.duel.physics.half_width"), notify=changed)

    is_3d = False
    _bout: Bout[Any]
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

    def enter(self, bout: Bout[Any], scheme: Scheme) -> None:
        """Starts a bout between any two seats. Those that are people get the scheme's keys."""
        people: list[FightPerson] = [s for s in bout.seats or () if isinstance(s, FightPerson)]
        self._input = FightInput(self.context.preferences.keymap(scheme), people)
        self._bout, self._lag = bout, 0.0
        self.schemeChanged.emit(scheme)
        self._cut()

    @Slot(float, float)
    def fit(self, width: float, height: float) -> None:
        if width > 0 and height > 0:
            self._window = width, height
            duel = self._bout.duel
            if self._stage_follows_window() and duel.resize(
                duel.physics.stage_width(width, height)
            ):
                self._cut()

    @Slot(float)
    def advance(self, seconds: float) -> None:
        if self._stands_still() or not self._bout.seats:
            return
        self._lag += (
            TICK if seconds > STALL_SECONDS else seconds
        ) * self.context.replay_player.pace()
        while self._lag > TICK - 1e-9:
            self._lag -= TICK
            self._presenter.remember(self._bout)
            self._follow(self._run_tick())
        self._presenter.show(self._bout, max(0, self._lag) / TICK)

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
        is_rematch = action == "rematch" and bool(self._bout.winner)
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
        if self._bout.winner:
            self._begin()

    @Slot()
    def tapRematch(self) -> None:
        """The fight's last taps must not start the next one."""
        if self._is_well_over():
            self.rematch()

    def is_busy(self) -> bool:
        return bool(self._bout.seats) and not (self._stands_still() or self._is_well_over())

    def is_mid_fight(self) -> bool:
        return bool(self._input.people) and not self._bout.winner

    def state(self) -> State:
        return bout_state(self._bout)

    def adopt(self, state: State) -> None:
        require(state.keys() == self.state().keys(), "unknown key")
        patched = replace(self._bout, duel=self._bout.save().duel)
        self._patch(patched, state)
        if patched != self._bout:
            self._bout, self._ended_at = patched, patched.duel.age
            self._follow(patched.duel.judge())
            self._cut()

    def close(self) -> None:
        self._bout.seats, self._input.people = None, []

    def _begin(self) -> None:
        """Starts a match, through `enter`."""
        raise NotImplementedError

    def _act(self, action: str) -> None:
        """Answers the press of an action that is not a fighter's."""
        if action == "rematch":
            self.rematch()

    def _run_tick(self) -> list[Event]:
        return self._bout.advance(self._bout.take_inputs())

    def _stands_still(self) -> bool:
        return self._paused

    def _stage_follows_window(self) -> bool:
        return bool(self._bout.duel.age < SETTLING)

    def _is_well_over(self) -> bool:
        return bool(self._bout.winner and self._bout.duel.age - self._ended_at >= REMATCH_DELAY)

    def _shows_menu(self) -> bool:
        """Whether the fight's keys and buttons now belong to a menu."""
        return False

    def _is_own_win(self) -> bool:
        """Between two players at this device, no win is the profile's."""
        return self._bout.winner == "player" and len(self._input.people) == 1

    def _keep_result(self) -> None:
        if self._is_own_win():
            self._save.progress.add_win(self._bout.fighters[0].health)
            self._save.write()

    def _patch(self, bout: Bout[Any], state: State) -> None:
        patch_bout(bout, state, self._presenter.roster)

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
                    self._ended_at = self._bout.duel.age
                    self.changed.emit()  # The result comes first, so that nothing can hold it up.
                    self._keep_result()
            self._presenter.tell(self._bout, event)

    def _cut(self) -> None:
        """Shows the duel with no blend from what was there."""
        self._presenter.remember(self._bout)
        self._presenter.show(self._bout, 0)
        self.changed.emit()
