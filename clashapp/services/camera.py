"""The camera's pictures, a few a second. Qt Multimedia is loaded only when it is asked for."""

import sys

from PySide6.QtCore import QCameraPermission, QCoreApplication, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QImage

from clashapp.services import errors
from clashapp.text import tr

FRAME_MS = 100


def has_camera() -> bool:
    try:
        from PySide6.QtMultimedia import QMediaDevices
    except ImportError:
        return False
    return bool(QMediaDevices.videoInputs())


def _may_ask() -> bool:
    """macOS ends a program that asks for the camera with no reason in its Info.plist.

    From source, Qt looks for the reason in Python's file, and macOS in that of the terminal or
    editor that started it. Neither is ours, so only the bundle asks.
    """
    return sys.platform != "darwin" or hasattr(sys, "frozen")


class Camera(QObject):
    """It films from `start` until it is deleted."""

    filmed = Signal(QImage)
    # A str signal would strip the text of its source, and so of its next language.
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        from PySide6.QtMultimedia import QCamera, QMediaCaptureSession, QVideoSink

        super().__init__(parent)
        self.sink: QVideoSink = QVideoSink(self)
        self._camera = QCamera(self)
        self._camera.errorOccurred.connect(self._report)
        session = QMediaCaptureSession(self)
        session.setCamera(self._camera)
        session.setVideoSink(self.sink)
        # Frames are fetched here, as the camera's own thread must never wait for Python.
        timer = QTimer(self, interval=FRAME_MS)
        timer.timeout.connect(self._fetch)
        timer.start()

    def start(self) -> None:
        if (app := QCoreApplication.instance()) and _may_ask():
            app.requestPermission(QCameraPermission(), self, self._start_if_allowed)
        else:
            self._start_if_allowed()

    @Slot()
    def _start_if_allowed(self) -> None:
        app = QCoreApplication.instance()
        if app and app.checkPermission(QCameraPermission()) is Qt.PermissionStatus.Granted:
            self._camera.start()
        elif _may_ask():
            self.failed.emit(tr("Allow Clash Arcade to use the camera in the system’s settings."))
        else:
            self.failed.emit(
                tr(
                    "On macOS, only the installed app can ask for the camera. "
                    "Paste the link, or open a picture of the code."
                )
            )

    @Slot()
    def _report(self) -> None:
        errors.log(self._camera.errorString())
        self.failed.emit(tr("The camera cannot start. Another program may be using it."))

    @Slot()
    def _fetch(self) -> None:
        if not (picture := self.sink.videoFrame().toImage()).isNull():
            self.filmed.emit(picture)
