"""What the machine can draw with, and what to tell a player when it cannot."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QRhiDriverInfo
from PySide6.QtQuick import QQuickWindow

NO_DISPLAY = (
    "no window can be opened. Start it from a desktop, where DISPLAY or WAYLAND_DISPLAY is set,\n"
    "or through `xvfb-run`. If there is a display, install the libraries that the README lists."
)
NO_3D = (
    "3D graphics are not available. Update the graphics driver (on Debian, install libgl1 and\n"
    "libgl1-mesa-dri), and do not set QT_QUICK_BACKEND=software or QT_QPA_PLATFORM=offscreen."
)
# OpenGL does not say what kind of device it runs on, so its software drivers go by name.
SOFTWARE_DRIVERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


def configure() -> None:
    """Sets up Qt Quick's renderer, which takes these settings only from the environment."""
    # Qt would count animation time in frames, and a slow machine would play in slow motion.
    os.environ.setdefault("QSG_USE_SIMPLE_ANIMATION_DRIVER", "1")
    # Text that turns or scales gets coloured fringes from subpixel antialiasing.
    os.environ.setdefault("QSG_DISTANCEFIELD_ANTIALIASING", "gray")
    # Only Qt's stand-in for a missing file dialog has a style, and bundles carry just this one.
    os.environ.setdefault("QT_QUICK_CONTROLS_STYLE", "Basic")
    # Nearly all of the HUD is translucent, so a depth buffer only costs time.
    os.environ.setdefault("QSG_NO_DEPTH_BUFFER", "1")


def is_software(device_name: str, device_type: object) -> bool:
    named = any(driver in device_name.lower() for driver in SOFTWARE_DRIVERS)
    return named or device_type is QRhiDriverInfo.DeviceType.CpuDevice


def draws_in_software(window: QQuickWindow) -> bool:
    driver = window.rhi().driverInfo()
    return is_software(driver.deviceName.toStdString(), driver.deviceType)


@contextmanager
def explaining_a_missing_display() -> Iterator[None]:
    """Qt aborts the process when it finds no display. This exits with advice instead."""

    def report(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        fatal = kind is QtMsgType.QtFatalMsg
        print(f"clash-arcade: {NO_DISPLAY}" if fatal else message, file=sys.stderr, flush=True)
        if fatal:
            os._exit(1)

    qInstallMessageHandler(report)
    try:
        yield
    finally:
        qInstallMessageHandler(None)
