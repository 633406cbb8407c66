"""Finds out whether the window can draw, and falls back to what works if it cannot."""

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtQuick import QQuickWindow

from clashapp.controllers.shell.shell import Shell
from clashapp.services import errors, graphics
from clashapp.services.graphics_api import NAMES, GraphicsTrial
from clashapp.text import listed, tr

QUEUED_ONCE = Qt.ConnectionType(
    Qt.ConnectionType.QueuedConnection.value | Qt.ConnectionType.SingleShotConnection.value
)


class GraphicsCheck(QObject):
    drawn = Signal()
    # This graphics API cannot draw the games.
    failed = Signal()

    def __init__(self, window: QQuickWindow, shell: Shell, trial: GraphicsTrial | None) -> None:
        super().__init__(shell)
        self._window, self._trial = window, trial
        self._preferences, self._notifier = shell.context.preferences, shell.notifier
        window.frameSwapped.connect(self._after_first_frame, QUEUED_ONCE)
        window.sceneGraphError.connect(self._give_up, QUEUED_ONCE)
        shell.scene_check.failed.connect(self._avoid_blank_scene)

    @Slot()
    def _after_first_frame(self) -> None:
        if not self._window.rhi():
            self.failed.emit()
            return
        self._preferences.note_gpu(graphics.gpu_of(self._window))
        if self._trial:
            self._keep_working_api(self._trial)
        self.drawn.emit()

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
            self._notifier.report(notice)

    @Slot(QQuickWindow.SceneGraphError, str)
    def _give_up(self, _kind: QQuickWindow.SceneGraphError, message: str) -> None:
        errors.log(message)
        self.failed.emit()

    @Slot(bool)
    def _avoid_blank_scene(self, is_high: bool) -> None:
        if is_high:
            self._preferences.update(quality="low")
            self._notifier.report(
                tr("This graphics driver cannot handle High quality, so it is now Low.")
            )
        elif self._trial and self._trial.has_another:
            errors.log(f"{NAMES[self._trial.api]} leaves the 3D scene blank.")
            self.failed.emit()
        else:
            self._notifier.report(
                tr(
                    "This graphics driver cannot draw the 3D scenes. Update it, or choose another "
                    "graphics API in Settings."
                )
            )
