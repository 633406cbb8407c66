"""Puts the services, the arcade and the window together."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import cast

import shiboken6
from PySide6.QtCore import QObject, QResource, QSize, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QIcon
from PySide6.QtQml import QQmlApplicationEngine, QQmlError
from PySide6.QtQuick import QQuickWindow

from clashapp.controllers.game import GameController
from clashapp.controllers.shell.arcade import Arcade
from clashapp.controllers.shell.placer import Placer, default_size
from clashapp.controllers.shell.window import WindowController
from clashapp.languages import ENGLISH
from clashapp.rules.netplay.address import Address
from clashapp.services import (
    device,
    errors,
    fonts,
    graphics,
    joints,  # noqa: F401 (registers a QML type)
    memory,
)
from clashapp.services.art import GlowProvider, PartProvider
from clashapp.services.audio import Audio
from clashapp.services.graphics_api import NAMES, GraphicsTrial
from clashapp.services.language import QtLanguage
from clashapp.services.online.leaderboard import tidy_address
from clashapp.services.online.links import LinkReceiver
from clashapp.services.storage import placement
from clashapp.services.storage.profile import Profile
from clashapp.text import listed, tr

APP_ID = "org.clasharcade.app"
RESOURCES = Path(__file__).with_name("resources.rcc")
MEMORY_RELEASE_DELAY_MS = 300


class CannotRun(Exception):
    """The text names the cause and the cure."""


@dataclass(frozen=True, slots=True)
class Options:
    game: str | None = None
    seed: int | None = None
    profile: Path | None = None
    size: tuple[int, int] | None = None
    quality: str | None = None
    mute: bool = False
    screenshot: Path | None = None
    server: str | None = None
    language: str | None = None
    graphics: str | None = None
    host: int | None = None
    relay: Address | None = None


@cache
def load_resources() -> None:
    """Once only, as each further registration would slow every lookup of a resource."""
    if not QResource.registerResource(str(RESOURCES)):
        raise CannotRun(f"{RESOURCES} is missing. Run scripts/play, or install again.")


class App(QObject):
    """The open window and all that is behind it. It needs a QGuiApplication."""

    drawn = Signal()
    cannotDraw = Signal()

    def __init__(self, options: Options, folder: Path, trial: GraphicsTrial | None = None) -> None:
        """A trial chooses the graphics API. Without one, it is the command line's or Qt's."""
        super().__init__()
        load_resources()
        self._language = QtLanguage(options.language or ENGLISH)
        self._language.install()
        graphics.configure()
        memory.return_large_blocks()
        fonts.install()
        self._options, self._trial = options, trial
        server = options.server and tidy_address(options.server)
        if server == "":
            raise CannotRun(f"{options.server!r} is not an address such as https://example.org.")
        self.audio = Audio()
        self.arcade = Arcade(Profile(folder), self.audio, options.seed, server)
        self.arcade.leaving.connect(self.arcade.property("transfer").finishImport)
        self._preferences = self.arcade.context.preferences
        if options.quality:
            self._preferences.update(quality=options.quality)
        if options.size or options.screenshot:
            self._preferences.update(full_screen=False)
        if options.screenshot:
            self._preferences.update(hints=False)
        self.arcade.languages.begin(options.language)
        self._install_language()

        if trial:
            graphics.use(trial.begin(options.graphics or self._preferences.view.graphics))
        elif options.graphics in NAMES:
            graphics.use(options.graphics)

        self._engine = QQmlApplicationEngine()
        self._engine.setUiLanguage(self._language.code)
        self.arcade.languages.changed.connect(self._retranslate)
        self._engine.warnings.connect(self._log_warnings)
        self._engine.addImportPath("qrc:/qml")
        self._engine.addImageProvider("part", PartProvider())
        self._engine.addImageProvider("glow", GlowProvider())
        self._engine.setInitialProperties({"arcade": self.arcade})
        self._engine.load("qrc:/qml/Main.qml")
        if not self._engine.rootObjects():
            raise CannotRun("the window could not be built; the lines above name the cause.")
        self.window = cast(QQuickWindow, self._engine.rootObjects()[0])
        self.window.setIcon(QIcon(":/qml/launcher/icon.svg"))
        self._placer = self._place_window()
        # Qt sizes this item only once the window is shown, which would lay the screen out twice.
        self.window.contentItem().setSize(self.window.size())
        once = Qt.ConnectionType(
            Qt.ConnectionType.QueuedConnection.value | Qt.ConnectionType.SingleShotConnection.value
        )
        self.window.frameSwapped.connect(self._after_first_frame, once)
        self.window.sceneGraphError.connect(self._give_up_drawing, once)
        self.arcade.scene_check.failed.connect(self._avoid_blank_scene)

        self.window_controller = WindowController(self.window, self.arcade, self)
        if options.game:
            self.arcade.take_request(options.game)
        else:
            self.arcade.showLauncher()
        self._device_start = QTimer(self, singleShot=True, interval=0)
        self._device_start.timeout.connect(self._start_devices)
        self._memory_release = QTimer(self, singleShot=True, interval=MEMORY_RELEASE_DELAY_MS)
        self._memory_release.timeout.connect(self._release_memory)
        self.arcade.entered.connect(self._memory_release.start)
        self.links = LinkReceiver(self)
        self.links.received.connect(self.take_request)
        self.links.listen()
        self.window_controller.show()

    def host(self, port: int) -> str:
        """The link of the online lobby that it opens."""
        try:
            return cast(GameController, self.arcade.property("game")).host(
                port, self._options.relay
            )
        except ValueError as fault:
            raise CannotRun(f"cannot host. {fault}") from None

    @Slot(str)
    @Slot(str, object)
    def take_request(self, request: str, seed: int | None = None) -> None:
        """Answers a second start: opens its game or link, and comes to the front."""
        self.arcade.take_request(request, seed)
        self.window.setWindowStates(self.window.windowStates() & ~Qt.WindowState.WindowMinimized)
        self.window.raise_()
        self.window.requestActivate()

    def close(self) -> None:
        """Deletes the window first, as its bindings would warn of each object that vanished."""
        self.arcade.profile.worker.close()
        if self._placer:
            self._placer.close()
        self.window_controller.close()
        self._device_start.stop()
        self._memory_release.stop()
        self.links.close()
        self.arcade.quit()
        self.audio.close()
        self.window.close()
        shiboken6.delete(self._engine)
        self._language.remove()

    def _install_language(self) -> None:
        if self._language.code != self.arcade.languages.code:
            self._language.remove()
            self._language = QtLanguage(self.arcade.languages.code)
            self._language.install()

    @Slot()
    def _retranslate(self) -> None:
        self._install_language()
        self._engine.setUiLanguage(self._language.code)
        self._engine.retranslate()
        self.arcade.retranslate()

    @Slot()
    def _release_memory(self) -> None:
        # Only on the launcher, where nothing moves and so no frame can stall.
        if not self.arcade.property("game"):
            self._engine.collectGarbage()
            memory.give_back()

    def _place_window(self) -> Placer | None:
        """A phone sizes the window itself, and a script's window is not the player's own."""
        size = self._options.size
        if size or self._options.screenshot or device.IS_PHONE:
            self.window.resize(QSize(*size) if size else default_size(self.window))
            return None
        return Placer(self.window, self.arcade.profile.quiet_save(placement.FORMAT), self)

    @Slot()
    def _after_first_frame(self) -> None:
        if not self.window.rhi():
            self.cannotDraw.emit()
            return
        self._preferences.note_gpu(graphics.gpu_of(self.window))
        if self._trial:
            self._keep_working_api(self._trial)
        self.drawn.emit()
        # Loading sound takes a while, so whatever else waited for this frame goes first.
        self._device_start.start()

    def _keep_working_api(self, trial: GraphicsTrial) -> None:
        trial.end()
        if trial.failures:
            self._preferences.change("graphics", trial.api)
            notice = tr(
                "Clash Arcade could not draw with {failed}, and now uses {working}. "
                "Settings can change that.",
                failed=listed([NAMES[api] for api in trial.failures]),
                working=NAMES[trial.api],
            )
            self.arcade.notify(notice)

    @Slot(QQuickWindow.SceneGraphError, str)
    def _give_up_drawing(self, _kind: QQuickWindow.SceneGraphError, message: str) -> None:
        errors.log(message)
        self.cannotDraw.emit()

    @Slot(bool)
    def _avoid_blank_scene(self, is_high: bool) -> None:
        if is_high:
            self._preferences.update(quality="low")
            self.arcade.notify(
                tr("This graphics driver cannot draw High, so the quality is now Low.")
            )
        elif self._trial and self._trial.has_another:
            errors.log(f"{NAMES[self._trial.api]} leaves the 3D scene blank.")
            self.cannotDraw.emit()
        else:
            self.arcade.notify(
                tr(
                    "This graphics driver cannot draw the 3D scenes. Update it, or choose another "
                    "graphics API in Settings."
                )
            )

    @Slot("QList<QQmlError>")
    def _log_warnings(self, warnings: list[QQmlError]) -> None:
        errors.log("\n".join(warning.toString() for warning in warnings))

    @Slot()
    def _start_devices(self) -> None:
        if not self._options.mute:
            self.audio.start()
        self.window_controller.gamepads.start()
        is_watched = not self._options.screenshot
        if is_watched and not fonts.has_emoji() and self._preferences.tell_once("emoji"):
            self.arcade.tell(fonts.emoji_advice())
