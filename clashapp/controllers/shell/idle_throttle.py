"""Draws fewer frames while nobody plays, by holding back the window's requests for one."""

from collections.abc import Callable
from time import monotonic, process_time

from PySide6.QtCore import QEvent, QObject, QTimer, Slot
from PySide6.QtGui import QWindow

# The seconds without input after which frames are throttled, and after which a window that has
# lost the focus also stops its animations.
THROTTLE_AFTER, IDLE_AFTER = 12, 1
# Throttled frames may use this share of one core while the player may only be thinking, and less
# once they have left. The gaps between frames lie between these numbers of seconds.
CPU_SHARE, RESTING_SHARE, REST_AFTER = 0.24, 0.08, 25
SHORTEST_GAP, LONGEST_GAP = 1 / 30, 0.5
IDLE_GAP = 3

Kind = QEvent.Type
WAKING_EVENTS = frozenset({
    Kind.MouseMove, Kind.MouseButtonPress, Kind.MouseButtonRelease, Kind.Wheel, Kind.DragMove,
    Kind.TouchBegin, Kind.TouchUpdate, Kind.TouchEnd, Kind.KeyPress, Kind.ShortcutOverride,
    Kind.FocusIn, Kind.FocusOut, Kind.Resize, Kind.Expose,
})  # fmt: skip


class IdleThrottle(QObject):
    def __init__(self, window: QWindow, is_busy: Callable[[], bool], parent: QObject) -> None:
        """While `is_busy`, something goes on without the player, and gets every frame."""
        super().__init__(parent)
        self._window, self._is_busy = window, is_busy
        self._woken_at = self._drawn_at = monotonic()
        self._spent, self._frame_cost = process_time(), 0.0
        # Without a window manager, a window may never get the focus.
        self._had_focus = self._is_idle = self._is_due = False
        self.is_throttled = False
        self._held = QTimer(self, singleShot=True)
        self._held.timeout.connect(self._release)
        window.installEventFilter(self)

    def close(self) -> None:
        self._window.removeEventFilter(self)
        self._held.stop()

    @Slot()
    def wake(self) -> None:
        self._woken_at, self.is_throttled = monotonic(), False
        self._set_idle(False)
        if self._held.isActive():
            self._held.stop()
            self._release()

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if (kind := event.type()) is Kind.UpdateRequest:
            return self._holds_back()
        if kind in WAKING_EVENTS:
            self.wake()
        return False

    def _holds_back(self) -> bool:
        now, has_focus = monotonic(), self._window.isActive()
        self._had_focus |= has_focus
        has_lost_focus = self._had_focus and not has_focus
        if self._is_busy():
            self.wake()
        self.is_throttled = now - self._woken_at > (
            IDLE_AFTER if has_lost_focus else THROTTLE_AFTER
        )
        if self.is_throttled and not self._is_due:
            if not self._held.isActive():
                share = RESTING_SHARE if now - self._woken_at > REST_AFTER else CPU_SHARE
                gap = min(LONGEST_GAP, max(SHORTEST_GAP, self._frame_cost / share))
                gap = IDLE_GAP if self._is_idle else gap
                self._held.start(round(1000 * max(0, self._drawn_at + gap - now)))
            self._set_idle(has_lost_focus)
            return True
        self._frame_cost += (process_time() - self._spent - self._frame_cost) / 4
        self._drawn_at, self._spent, self._is_due = now, process_time(), False
        return False

    def _set_idle(self, idle: bool) -> None:
        if idle != self._is_idle:
            self._is_idle = idle
            self._window.setProperty("idle", idle)

    @Slot()
    def _release(self) -> None:
        self._is_due = True
        self._window.requestUpdate()
