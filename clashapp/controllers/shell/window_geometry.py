"""Puts the window back where it was, and notes where it goes."""

from dataclasses import replace

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QGuiApplication, QRegion, QWindow

from clashapp.services.storage.placement import Placement
from clashapp.services.storage.saves import Save

MAXIMISED, PLAIN = Qt.WindowState.WindowMaximized, Qt.WindowState.WindowNoState
# A new size and a new window state arrive as two events, in either order, so saving waits.
SETTLING_MS = 300


def on_a_screen(wanted: QRect, screens: list[QRect]) -> QRect:
    """Moves a window that is partly off screen onto the screen with most of it, or the first."""
    if sum(map(QRegion, screens), QRegion()).intersected(wanted) == QRegion(wanted):
        return wanted
    screen = max(screens, key=lambda each: _area(each & wanted))
    fitted = QRect(wanted.topLeft(), wanted.size().boundedTo(screen.size()))
    if not screen.intersects(wanted):
        fitted.moveCenter(screen.center())
    fitted.moveTo(
        max(screen.left(), min(fitted.left(), screen.right() + 1 - fitted.width())),
        max(screen.top(), min(fitted.top(), screen.bottom() + 1 - fitted.height())),
    )
    return fitted


def default_size(window: QWindow) -> QSize:
    return _size_of(Placement()).boundedTo(window.screen().availableSize())


def _area(box: QRect) -> int:
    return box.width() * box.height()


def _size_of(placement: Placement) -> QSize:
    return QSize(placement.width, placement.height)


def _has_positions() -> bool:
    """On Wayland a window can neither learn its place nor choose it."""
    return not QGuiApplication.platformName().startswith("wayland")


class WindowGeometry(QObject):
    def __init__(self, window: QWindow, save: Save[Placement], parent: QObject) -> None:
        """The window must not be shown yet."""
        super().__init__(parent)
        self._window, self._save = window, save
        self._restore(save.progress)
        self._settling = QTimer(self, singleShot=True, interval=SETTLING_MS)
        self._settling.timeout.connect(self._remember)
        self._changes = (
            *(window.xChanged, window.yChanged, window.widthChanged, window.heightChanged),
            window.windowStateChanged,
        )
        for change in self._changes:
            change.connect(self._wait_to_settle)

    def close(self) -> None:
        for change in self._changes:
            change.disconnect(self._wait_to_settle)
        if self._settling.isActive() or self._save.is_unsaved:
            self._settling.stop()
            self._remember()

    def _restore(self, placement: Placement) -> None:
        window, size = self._window, _size_of(placement).expandedTo(self._window.minimumSize())
        if placement.x is None or placement.y is None or not _has_positions():
            window.resize(size.boundedTo(window.screen().availableSize()))
        else:
            # The primary screen is the first.
            screens = [screen.availableGeometry() for screen in QGuiApplication.screens()]
            box = on_a_screen(QRect(QPoint(placement.x, placement.y), size), screens)
            window.setScreen(QGuiApplication.screenAt(box.center()) or window.screen())
            window.resize(box.size())
            window.setFramePosition(box.topLeft())
        if placement.maximised:
            window.setWindowStates(MAXIMISED)

    @Slot()
    def _wait_to_settle(self) -> None:
        self._settling.start()

    @Slot()
    def _remember(self) -> None:
        """Full screen is kept in the settings, and a minimised state is never restored."""
        window, placement = self._window, self._save.progress
        if window.windowStates() == MAXIMISED:
            placement = replace(placement, maximised=True)
        elif window.windowStates() == PLAIN:
            corner = window.framePosition()
            x, y = (corner.x(), corner.y()) if _has_positions() else (placement.x, placement.y)
            placement = Placement(x, y, window.width(), window.height())
        self._save.progress = placement
        self._save.write()
