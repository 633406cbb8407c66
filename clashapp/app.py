"""Puts the services, the shell and the window together."""

import gc
from pathlib import Path
from typing import cast

import shiboken6
from PySide6.QtCore import QObject, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QIcon
from PySide6.QtQuick import QQuickWindow

from clashapp import text
from clashapp.controllers.game import GameController
from clashapp.controllers.shell.graphics_check import GraphicsCheck
from clashapp.controllers.shell.idle_work import IdleWork
from clashapp.controllers.shell.shell import Shell
from clashapp.controllers.shell.window import WindowController
from clashapp.controllers.shell.window_geometry import WindowGeometry, default_size
from clashapp.languages import ENGLISH
from clashapp.options import CannotRun, Options
from clashapp.services import device, fonts, memory
from clashapp.services.audio import Audio
from clashapp.services.graphics_api import GraphicsTrial
from clashapp.services.online.links import LinkReceiver
from clashapp.services.qml_engine import QmlEngine
from clashapp.services.storage import placement
from clashapp.services.storage.profile import Profile

# By then, a scene's picture has been taken, and the sound has been loaded.
MEMORY_RELEASE_DELAY_MS = 2000


def _server_address(typed: str | None) -> str | None:
    if not typed:
        return None
    from clashapp.services.online.leaderboard import tidy_address

    if not (address := tidy_address(typed)):
        raise CannotRun(f"{typed!r} is not an address such as https://example.org.")
    return address


class App(QObject):
    """The open window and all that is behind it. It needs a QGuiApplication.

    Every lasting QObject must descend from it. One that is left to Python's garbage collector
    may be destroyed on a worker's thread.
    """

    def __init__(
        self,
        options: Options,
        folder: Path,
        trial: GraphicsTrial | None = None,
        engine: QmlEngine | None = None,
    ) -> None:
        """A `trial` has chosen the graphics API, and an `engine` has been warmed up."""
        super().__init__()
        self._options, server = options, _server_address(options.server)
        self._engine = engine or QmlEngine(options.language or ENGLISH)
        self._engine.setParent(self)
        memory.return_large_blocks()
        fonts.install()
        self.audio = Audio(self)
        self.shell = Shell(Profile(folder, self), self.audio, options.seed, server)
        self.shell.setParent(self)
        self._apply_options()
        self.window = self._load_window()
        self._geometry = self._place_window()
        self.graphics_check = GraphicsCheck(self.window, self.shell, trial)
        self.window_controller = WindowController(self.window, self.shell, self)
        self.links = LinkReceiver(self)
        self.idle_work = IdleWork(self.window, self._engine, self.shell, self)
        self._device_start = QTimer(self, singleShot=True, interval=0)
        self._memory_release = QTimer(self, singleShot=True, interval=MEMORY_RELEASE_DELAY_MS)
        self._show()

    def host(self, port: int) -> str:
        """Opens an online lobby, and gives its link."""
        try:
            return cast(GameController, self.shell.host.controller).host(port, self._options.relay)
        except ValueError as fault:
            raise CannotRun(f"cannot host. {text.in_english(str(fault))}") from None

    @Slot(str)
    @Slot(str, object)
    def take_request(self, request: str, seed: int | None = None) -> None:
        """Answers a second start: opens its game or link, and comes to the front."""
        self.shell.requests.take(request, seed)
        self.window.setWindowStates(self.window.windowStates() & ~Qt.WindowState.WindowMinimized)
        self.window.raise_()
        self.window.requestActivate()

    def close(self) -> None:
        """Stops everything, and deletes this object."""
        self.shell.profile.worker.close()
        if self._geometry:
            self._geometry.close()
        self.window_controller.close()
        self.links.close()
        self.shell.quit()
        self.audio.close()
        self.window.close()
        # The window goes before the shell, or its bindings would warn of each object that vanished.
        shiboken6.delete(self._engine)
        self._engine.language.remove()
        shiboken6.delete(self)

    def _apply_options(self) -> None:
        """They override the settings for this start only."""
        options, preferences = self._options, self.shell.context.preferences
        if options.quality:
            preferences.update(quality=options.quality)
        if options.text_scale:
            preferences.update(text_scale=options.text_scale)
        if options.size or options.screenshot:
            preferences.update(full_screen=False)
        if options.screenshot:
            preferences.update(hints=False)
        self.shell.languages.begin(options.language)
        self._engine.use_language(self.shell.languages.code)

    def _load_window(self) -> QQuickWindow:
        if not (window := self._engine.load_window(self.shell)):
            raise CannotRun("the window could not be built; the lines above name the cause.")
        window.setIcon(QIcon(":/qml/launcher/icon.svg"))
        return window

    def _place_window(self) -> WindowGeometry | None:
        """A phone's window, and one sized by the command line, keep no place between starts."""
        size = self._options.size
        if size or self._options.screenshot or device.IS_PHONE:
            self.window.resize(QSize(*size) if size else default_size(self.window))
            return None
        return WindowGeometry(self.window, self.shell.profile.quiet_save(placement.FORMAT), self)

    def _show(self) -> None:
        # Qt sizes this item only once the window is shown, which would lay the screen out twice.
        self.window.contentItem().setSize(self.window.size())
        if self._options.game:
            self.shell.requests.take(self._options.game)
        else:
            self.shell.host.showLauncher()
        self.shell.languages.changed.connect(self._retranslate)
        # Loading sound takes a while, so whatever else waited for the first frame goes first.
        self.graphics_check.drawn.connect(self._device_start.start)
        self._device_start.timeout.connect(self._start_devices)
        self.shell.host.entered.connect(self._memory_release.start)
        self._memory_release.timeout.connect(self._release_memory)
        self._memory_release.start()
        self.links.received.connect(self.take_request)
        self.links.listen()
        self.window_controller.show()

    @Slot()
    def _retranslate(self) -> None:
        self._engine.use_language(self.shell.languages.code)
        self.shell.retranslate()

    @Slot()
    def _release_memory(self) -> None:
        # Only on the launcher, where nothing moves and so no frame can stall.
        if not self.shell.host.controller:
            self._engine.collectGarbage()
            gc.collect()
        memory.trim_heap()

    @Slot()
    def _start_devices(self) -> None:
        if not self._options.mute:
            self.audio.start()
        self.window_controller.gamepads.start()
        lacks_emoji = not self._options.screenshot and not fonts.has_emoji()
        if lacks_emoji and self.shell.context.preferences.tell_once("emoji"):
            self.shell.notifier.show(fonts.emoji_advice())
