"""What the machine can draw with, and what to tell a player when it cannot."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QRhiDriverInfo, QSurfaceFormat
from PySide6.QtQuick import QQuickWindow, QSGRendererInterface

from clashapp.services import errors

NO_DISPLAY = (
    "no window can be opened. Start it from a desktop, where DISPLAY or WAYLAND_DISPLAY is set,\n"
    "or through `xvfb-run`. If there is a display, scripts/play names the missing libraries."
)
NO_3D = (
    "3D graphics are not available through {apis}. Update the graphics driver (on Debian, install\n"
    "libgl1 and libgl1-mesa-dri), and do not set QT_QUICK_BACKEND=software or\n"
    "QT_QPA_PLATFORM=offscreen."
)
# OpenGL does not say what kind of device it runs on, so its software drivers go by name.
SOFTWARE_DRIVERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
QT_APIS = {
    "opengl": QSGRendererInterface.GraphicsApi.OpenGL,
    "vulkan": QSGRendererInterface.GraphicsApi.Vulkan,
    "d3d11": QSGRendererInterface.GraphicsApi.Direct3D11,
    "metal": QSGRendererInterface.GraphicsApi.Metal,
}


def use(api: str) -> None:
    """It takes effect only while no window exists."""
    if api == "opengl" and sys.platform == "darwin":
        # Unasked, macOS gives OpenGL 2.1, which is too old for Qt Quick 3D.
        modern = QSurfaceFormat()
        modern.setVersion(4, 1)
        modern.setProfile(QSurfaceFormat.OpenGLContextProfile.CoreProfile)
        QSurfaceFormat.setDefaultFormat(modern)
    if QQuickWindow.graphicsApi() is not QT_APIS[api]:
        QQuickWindow.setGraphicsApi(QT_APIS[api])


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
    # With neither buffer, llvmpipe has a far faster way to draw pictures. No clip may be rotated.
    os.environ.setdefault("QSG_NO_STENCIL_BUFFER", "1")
    # Qt would make the atlas of small pictures as large as the window, and leave it mostly empty.
    os.environ.setdefault("QSG_ATLAS_WIDTH", "512")
    os.environ.setdefault("QSG_ATLAS_HEIGHT", "512")


def is_software(device_name: str, device_type: object) -> bool:
    named = any(driver in device_name.lower() for driver in SOFTWARE_DRIVERS)
    return named or device_type is QRhiDriverInfo.DeviceType.CpuDevice


def gpu_of(window: QQuickWindow) -> str:
    """The GPU's name, or "" if the window draws in software."""
    driver = window.rhi().driverInfo()
    name = driver.deviceName.toStdString() or "GPU"
    return "" if is_software(name, driver.deviceType) else name


@contextmanager
def explaining_a_missing_display() -> Iterator[None]:
    """Qt aborts the process when it finds no display. This exits with advice instead."""

    def report(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            errors.report_fatal(NO_DISPLAY if sys.platform == "linux" else message)
            os._exit(1)
        print(message, file=sys.stderr, flush=True)

    qInstallMessageHandler(report)
    try:
        yield
    finally:
        qInstallMessageHandler(None)
