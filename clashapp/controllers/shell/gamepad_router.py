"""Hands each gamepad button to whoever has a use for it: a rebinding, the game, or the menus."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QWindow

from clashapp.controllers.shell.hotkeys import Hotkeys
from clashapp.controllers.shell.shell import Shell
from clashapp.services.input.gamepad_keys import GamepadKeys
from clashapp.services.input.gamepads import Gamepads
from clashapp.services.input.schemes import BUTTONS, KEYS
from clashapp.text import tr

SEEKING = ("LB", "RB")


class GamepadRouter(QObject):
    def __init__(self, gamepads: Gamepads, window: QWindow, shell: Shell) -> None:
        super().__init__(gamepads)
        self._shell, self._menu_keys = shell, GamepadKeys(window, self)
        self._hotkeys: Hotkeys = shell.property("hotkeys")
        gamepads.changed.connect(self._route)
        gamepads.plugged.connect(self._follow_plug)

    @Slot(int, str, bool)
    def _route(self, pad: int, button: str, down: bool) -> None:
        if down:
            self._hotkeys.use(BUTTONS)
            if self._shell.parts.bindings.take_button(button):
                return
        game = self._shell.host.controller
        is_for_game = game and game.take_button(pad, button, down)
        if not down:
            self._menu_keys.release(button)
        elif button in SEEKING and game and game.context.watching:
            self._menu_keys.press(button)  # The Tower has uses of its own for these.
        elif not (is_for_game or self._hotkeys.take_button(button)):
            self._menu_keys.press(button)

    @Slot(int, bool)
    def _follow_plug(self, pad: int, plugged: bool) -> None:
        if plugged:
            self._shell.notifier.show(tr("Gamepad {number} connected.", number=pad + 1))
            return
        self._shell.notifier.show(tr("Gamepad {number} unplugged.", number=pad + 1))
        self._hotkeys.use(KEYS)
        if (game := self._shell.host.controller) and game.is_mid_fight():
            self._shell.pauseRequested.emit()
