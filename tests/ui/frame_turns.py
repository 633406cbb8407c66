"""Lets the windows of one process draw only one at a time.

Mesa 22.3's llvmpipe reads every context's scene with no lock, and so can crash while two render
threads run. The app has one window, but a test may have several.
"""

import time

from PySide6.QtCore import QCoreApplication, QObject, Qt, Slot

_open = set()


class FrameTurns(QObject):
    def __init__(self, window):
        super().__init__(window)
        self._is_drawing = False
        _open.add(self)
        # The main thread sends this just before it starts the render thread on a frame.
        window.afterAnimating.connect(self.wait_for_turn)
        window.beforeFrameBegin.connect(self._begin, Qt.ConnectionType.QueuedConnection)
        window.afterFrameEnd.connect(self._end, Qt.ConnectionType.QueuedConnection)

    @Slot()
    def wait_for_turn(self):
        for other in _open - {self}:
            while other.is_drawing():
                time.sleep(0.001)

    def close(self):
        self.wait_for_turn()
        _open.remove(self)

    def is_drawing(self):
        QCoreApplication.sendPostedEvents(self)
        return self._is_drawing

    @Slot()
    def _begin(self):
        self._is_drawing = True

    @Slot()
    def _end(self):
        self._is_drawing = False
