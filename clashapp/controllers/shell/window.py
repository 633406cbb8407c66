"""Connects the shell to what is outside its window: the desktop, gamepads and screen readers."""

from typing import cast

from PySide6.QtCore import QObject, Qt, QTimer, Slot
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication, QWindow
from PySide6.QtQuick import QQuickWindow

from clashapp.controllers.shell.frame_rate_monitor import FrameRateMonitor
from clashapp.controllers.shell.gamepad_router import GamepadRouter
from clashapp.controllers.shell.idle_throttle import IdleThrottle
from clashapp.controllers.shell.shell import Shell
from clashapp.games import GAMES
from clashapp.services import device
from clashapp.services.input.gamepads import Gamepads
from clashapp.services.screen_saver import ScreenSaver
from clashapp.text import tr

FULL = Qt.WindowState.WindowFullScreen
# A gamepad counts as in play for this long after its last press.
PAD_IN_PLAY_MS = 300_000


def is_out_of_sight(state: Qt.ApplicationState) -> bool:
    """Android stops Qt's loop as it suspends an app, so there the step before that counts."""
    if state is Qt.ApplicationState.ApplicationInactive:
        return device.IS_PHONE
    return state is not Qt.ApplicationState.ApplicationActive


class WindowController(QObject):
    def __init__(self, window: QQuickWindow, shell: Shell, parent: QObject) -> None:
        super().__init__(parent)
        self._window, self._shell = window, shell
        self._preferences = preferences = shell.context.preferences
        notifier = shell.notifier
        self._app = cast(QGuiApplication, QGuiApplication.instance())
        self._out_of_sight = False
        self.gamepads = Gamepads(self)
        self.gamepads.changed.connect(self._note_button)
        GamepadRouter(self.gamepads, window, shell)
        self._preferences.fullScreenRequested.connect(self._set_full_screen)
        self._app.applicationStateChanged.connect(self._follow_state)
        window.visibilityChanged.connect(self._follow_visibility)
        window.activeChanged.connect(self._follow_focus)
        notifier.spoken.connect(self._announce)
        window.installEventFilter(shell.property("hotkeys"))
        # Installed last, it sees each event first.
        self.throttle = IdleThrottle(window, shell.host.is_busy, self)
        for news in (shell.host.entered, notifier.noticed, notifier.spoken, preferences.changed):
            news.connect(self.throttle.wake)
        self.frame_rate_monitor = FrameRateMonitor(window, self._is_gpu_measurable, self)
        self.frame_rate_monitor.tooSlow.connect(self._step_quality_down)
        self._screen_saver = ScreenSaver(self)
        self._pad_in_play = QTimer(self, singleShot=True, interval=PAD_IN_PLAY_MS)
        self._pad_in_play.timeout.connect(self._keep_screen_on)
        shell.context.replay_player.changed.connect(self._keep_screen_on)

    def show(self) -> None:
        if self._preferences.view.full_screen:
            self._set_full_screen(True)
        if self._window.windowStates() != Qt.WindowState.WindowNoState:
            self._window.setVisible(True)  # `show` would undo full screen and maximised.
        else:
            self._window.show()
        self._window.windowStateChanged.connect(self._remember_full_screen)

    def close(self) -> None:
        self._app.applicationStateChanged.disconnect(self._follow_state)
        self._window.windowStateChanged.disconnect(self._remember_full_screen)
        self.throttle.close()
        self.gamepads.set_focused(False)
        self.gamepads.close()
        self._window.removeEventFilter(self._shell.property("hotkeys"))
        self._pad_in_play.stop()
        self._screen_saver.inhibit(False)

    def _is_gpu_measurable(self) -> bool:
        """Whether slow frames now would mean that the GPU is too slow for Auto's high quality."""
        game = GAMES.get(self._shell.host.game_id)
        is_shown = (
            game and game.is_3d and self._window.isActive() and not self.throttle.is_throttled
        )
        return bool(is_shown and self._preferences.is_high_by_auto())

    @Slot()
    def _step_quality_down(self) -> None:
        self._preferences.give_up_high()
        self._shell.notifier.show(tr("The quality is now Low, to keep the game smooth."))

    @Slot(bool)
    def _set_full_screen(self, full: bool) -> None:
        states = self._window.windowStates()
        self._window.setWindowStates(states | FULL if full else states & ~FULL)

    @Slot()
    def _remember_full_screen(self) -> None:
        """The desktop has its own ways to change it, so the setting follows the window."""
        full = FULL in self._window.windowStates()
        if full != self._preferences.view.full_screen:
            self._preferences.change("full_screen", full)

    @Slot(Qt.ApplicationState)
    def _follow_state(self, state: Qt.ApplicationState) -> None:
        self._out_of_sight = is_out_of_sight(state)
        self._follow_visibility()

    @Slot()
    def _follow_visibility(self) -> None:
        """Sound, fights and replays stop in the background, where a phone may also end the app."""
        minimised = self._window.visibility() is QWindow.Visibility.Minimized
        background = self._out_of_sight or minimised
        self._window.setProperty("inBackground", background)
        self._shell.context.audio.silence(background)
        if background:
            self._shell.context.replay_player.pause()
            # All progress is on disk already, but for what a full disk has refused.
            self._shell.profile.retry_writes()

    @Slot()
    def _follow_focus(self) -> None:
        self.gamepads.set_focused(self._window.isActive())
        if not self._window.isActive():
            self._pad_in_play.stop()
            self._keep_screen_on()

    @Slot()
    def _keep_screen_on(self) -> None:
        is_playing = self._shell.context.replay_player.is_running()
        self._screen_saver.inhibit(is_playing or self._pad_in_play.isActive())

    @Slot(int, str, bool)
    def _note_button(self, _pad: int, _button: str, down: bool) -> None:
        self.throttle.wake()
        if down:
            self._pad_in_play.start()
            self._keep_screen_on()

    @Slot(str)
    def _announce(self, text: str) -> None:
        if text and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))
