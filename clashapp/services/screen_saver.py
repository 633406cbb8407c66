"""Keeps the screen on. A desktop counts neither a gamepad nor a replay as activity."""

import ctypes
from threading import Event, Thread
from typing import Any, cast

from PySide6.QtCore import QObject, QTimer, Slot
from PySide6.QtGui import QGuiApplication

from clashapp.services import device

X11_RESET_MS = 20_000


def _inhibit_until(released: Event) -> None:
    """It runs on a thread, as wakepy blocks until the desktop answers."""
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        released.wait()


class ScreenSaver(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released = Event()
        self._released.set()
        self._x11_reset = QTimer(self, interval=X11_RESET_MS)
        self._x11_reset.timeout.connect(self._reset_x11)

    def inhibit(self, inhibited: bool) -> None:
        if not inhibited:
            self._released.set()
            self._x11_reset.stop()
        elif self._released.is_set() and not device.IS_PHONE:
            self._released = Event()
            Thread(target=_inhibit_until, args=[self._released], daemon=True).start()
            if QGuiApplication.platformName() == "xcb":
                self._reset_x11()
                self._x11_reset.start()

    @Slot()
    def _reset_x11(self) -> None:
        """Under a bare window manager, the X server blanks the screen by a timer of its own."""
        xcb = ctypes.CDLL("libxcb.so.1")
        connection = ctypes.c_void_p(
            cast(Any, QGuiApplication.instance()).nativeInterface().connection()
        )
        xcb.xcb_force_screen_saver(connection, 0)
        xcb.xcb_flush(connection)
