"""The list of one game's keys and gamepad buttons, and the changing of them."""

from dataclasses import dataclass
from typing import cast

from PySide6.QtCore import Property, QEvent, QObject, QTimer, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtQml import QmlElement

from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.shell.preferences import Preferences
from clashapp.games import GAMES, main_games
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.services.input.keymap import Keymap
from clashapp.services.input.keys import chosen_name
from clashapp.services.input.labels import label
from clashapp.services.input.schemes import BUTTONS, KEYS, MENU, MOST_KEYS, Action, Scheme
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

CANCELS = ("Esc", "Back")
CLEARS = ("Backspace", "Del")
# Any button may be meant, so a player who has only a pad cancels by waiting.
BUTTON_PATIENCE_MS = 6000


@dataclass(frozen=True, slots=True)
class BindingsView:
    scheme: str
    game: str
    is_fight: bool = False
    device: str = KEYS
    # No action has the gamepad's Back, so it does what Escape does.
    back_leaves: bool = False
    # The action, and the place among its keys, that the next key pressed will fill.
    waiting: str = ""
    place: int = 0
    problem: str = ""


@dataclass(frozen=True, slots=True)
class BindingRow:
    action_id: str
    label: str
    # The keys and buttons that trigger the action.
    keys: list[str]
    buttons: list[str]
    # What is bound on the device that is being edited, and any clash with another action.
    bound: list[str]
    conflict: str


def _family(game: str) -> list[list[str]]:
    members = game, *GAMES[game].modes
    return [[scheme.id, tr(scheme.title)] for owner, scheme in _schemes() if owner in members]


def _schemes() -> list[tuple[str, Scheme]]:
    """Every scheme, each with the id of its game."""
    return [(game.id, scheme) for game in GAMES.values() for scheme in frontend_of(game.id).schemes]


@QmlElement
class Bindings(ViewModel):
    view: BindingsView
    spoken = Signal(str)
    retranslated = Signal()

    mostKeys = Property(int, lambda _: MOST_KEYS, constant=True)
    # For each game of the launcher, the id and the title of each scheme of it and its modes.
    families = Property(list, lambda _: list(map(_family, main_games())), notify=retranslated)
    rows = child(Rows, "_rows")

    _keymap: Keymap

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        first = next(iter(GAMES))
        super().__init__(parent, BindingsView(first, first))
        self._preferences = preferences
        self._rows = Rows(BindingRow, self)
        self._patience = QTimer(self, singleShot=True, interval=BUTTON_PATIENCE_MS)
        self._patience.timeout.connect(self._stop_waiting)

    @Slot(str)
    def open(self, scheme_id: str) -> None:
        game, scheme = next(found for found in _schemes() if found[1].id == scheme_id)
        self._keymap = self._preferences.keymap(scheme)
        back_leaves = not self._keymap.sharing(BUTTONS, "Back")
        self.show(BindingsView(scheme.id, game, scheme.is_fight, self.view.device, back_leaves))
        self._rows.show(map(self._row, scheme.actions))

    @Slot(str)
    def chooseDevice(self, device: str) -> None:
        self.update(device=device)
        self.open(self.view.scheme)

    @Slot(QObject, str, int)
    def listen(self, button: QObject, action: str, place: int) -> None:
        """Takes the next key that the focused button gets, or the next gamepad button."""
        button.installEventFilter(self)
        self.update(waiting=action, place=place, problem="")
        if self.view.device == KEYS:
            self._patience.stop()
            self.spoken.emit(tr("Press a key. Backspace clears, and Escape cancels."))
        else:
            self._patience.start()
            self.spoken.emit(tr("Press a button. The same one clears it. Wait to cancel."))

    @Slot()
    def reset(self) -> None:
        scheme = self._keymap.scheme
        own = {scheme.prefix + action.id for action in scheme.actions}
        self._keep({key: kept for key, kept in self._chosen().items() if key not in own})

    def retranslate(self) -> None:
        self.open(self.view.scheme)
        self.retranslated.emit()

    def take_button(self, button: str) -> bool:
        if not self.view.waiting:
            return False
        if self.view.device == KEYS:
            self._stop_waiting()
        else:
            bound = self._keymap.bound(BUTTONS, self._waiting_action())
            self._bind("" if bound[self.view.place :][:1] == [button] else button)
        return True

    def eventFilter(self, _button: QObject, event: QEvent) -> bool:
        if not self.view.waiting:
            return False
        if event.type() is QEvent.Type.FocusOut:
            self._stop_waiting()
        if event.type() not in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
            return False
        key = cast(QKeyEvent, event)
        if event.type() is QEvent.Type.KeyPress and not key.isAutoRepeat():
            self._take_key(chosen_name(key))
        event.accept()
        return True

    @Slot()
    def _stop_waiting(self) -> None:
        self.update(waiting="", problem="")

    def _take_key(self, key: str) -> None:
        if key in CLEARS:
            self._bind("")
        elif key in CANCELS or self.view.device != KEYS:
            self._stop_waiting()
        elif key:
            self._bind(key)
        else:
            self._refuse(tr("That key has no name. Press another."))

    def _bind(self, name: str) -> None:
        """An empty name clears the place."""
        action, device, place = self._waiting_action(), self.view.device, self.view.place
        if self._keymap.is_reserved(device, action, name):
            self._refuse(tr("The menus need {key}. Press another.", key=label(name)))
            return
        names = list(self._keymap.bound(device, action))
        names[place : place + 1] = [name] if name else []
        self._keep(
            self._chosen() | {self._keymap.scheme.prefix + action.id: [*dict.fromkeys(names)]}
        )
        named = ", ".join(self._labels(device, action)) or tr("no key")
        bound = tr("{action}: {keys}.", action=action.label, keys=named)
        self.spoken.emit(f"{bound} {self._conflict(action)}")

    def _refuse(self, problem: str) -> None:
        self.update(problem=problem)
        self.spoken.emit(problem)

    def _waiting_action(self) -> Action:
        return next(each for each in self._keymap.scheme.actions if each.id == self.view.waiting)

    def _chosen(self) -> dict[str, list[str]]:
        settings = self._preferences.view
        return settings.keys if self.view.device == KEYS else settings.buttons

    def _keep(self, chosen: dict[str, list[str]]) -> None:
        self._preferences.change(self.view.device, chosen)
        self.open(self.view.scheme)

    def _labels(self, device: str, action: Action) -> list[str]:
        return list(map(label, self._keymap.bound(device, action)))

    def _conflict(self, action: Action) -> str:
        """Any action may take the menu's key, so only the menu's row reports that clash."""
        device = self.view.device
        if action.id == MENU and device == BUTTONS:
            return ""
        return " ".join(
            tr("{key} is also “{action}”.", key=label(name), action=other.label)
            for name in self._keymap.bound(device, action)
            for other in self._keymap.sharing(device, name, action.player)
            if other.id not in (action.id, MENU)
        )

    def _row(self, action: Action) -> BindingRow:
        keys, buttons = (list(map(label, self._keymap.working(d, action))) for d in (KEYS, BUTTONS))
        bound = self._labels(self.view.device, action)
        return BindingRow(action.id, action.label, keys, buttons, bound, self._conflict(action))
