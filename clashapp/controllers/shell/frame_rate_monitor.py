"""Tells when the frames keep coming later than the display could show them."""

from collections.abc import Callable
from time import perf_counter

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtQuick import QQuickWindow

# Frames are judged in samples of this many seconds. This many slow ones in a row are too slow.
SAMPLE_SECONDS, SLOW_SAMPLES = 1.5, 3
# Above 60 frames a second, a missed one is no reason to give up shadows.
ENOUGH_RATE, TOLERANCE = 60, 1.25
# A gap of more seconds than this means that there was nothing to draw, and is not counted.
PAUSE = 1.0


class FrameRateMonitor(QObject):
    tooSlow = Signal()

    def __init__(self, window: QQuickWindow, matters: Callable[[], bool], parent: QObject) -> None:
        """It counts only the frames for which `matters` holds."""
        super().__init__(parent)
        self._window, self._matters = window, matters
        self._gaps: list[float] = []
        self._last, self._slow_samples = 0.0, 0
        window.frameSwapped.connect(self._note_frame, Qt.ConnectionType.QueuedConnection)

    def note(self, gap: float) -> None:
        if gap > PAUSE or not self._matters():
            self._gaps.clear()
            return
        self._gaps.append(gap)
        if sum(self._gaps) >= SAMPLE_SECONDS:
            rate = min(ENOUGH_RATE, self._window.screen().refreshRate() or ENOUGH_RATE)
            is_slow = sorted(self._gaps)[len(self._gaps) // 2] > TOLERANCE / rate
            self._gaps, self._slow_samples = [], (self._slow_samples + 1) * is_slow
            if self._slow_samples == SLOW_SAMPLES:
                self.tooSlow.emit()

    @Slot()
    def _note_frame(self) -> None:
        before, self._last = self._last, perf_counter()
        self.note(self._last - before)
