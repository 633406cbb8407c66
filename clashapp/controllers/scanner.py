"""The camera, held on a QR code."""

from contextlib import suppress
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtGui import QImage
from PySide6.QtQml import QmlElement

from clashapp.models.view_model import ViewModel
from clashapp.services import art, camera, device, qr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

PREVIEW_WIDTH = 400


@dataclass(frozen=True, slots=True)
class ScannerView:
    has_camera: bool = False
    filming: bool = False
    preview: str = ""


@QmlElement
class Scanner(ViewModel):
    """It stops filming before either signal."""

    view: ScannerView
    scanned = Signal(str)
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.camera: camera.Camera | None = None

    @Slot()
    def look_for_camera(self) -> None:
        """It loads Qt Multimedia. On a phone, the system's own camera app reads codes."""
        self.update(has_camera=not device.IS_PHONE and camera.has_camera())

    @Slot()
    def start(self) -> None:
        self.stop()
        self.camera = camera.Camera(self)
        self.camera.filmed.connect(self._look_at)
        self.camera.failed.connect(self._fail)
        self.update(filming=True)
        self.camera.start()

    @Slot()
    def stop(self) -> None:
        if self.camera:
            self.camera.deleteLater()
        self.camera = None
        self.update(filming=False, preview="")

    @Slot(QImage)
    def _look_at(self, frame: QImage) -> None:
        small = frame.scaledToWidth(PREVIEW_WIDTH).flipped(Qt.Orientation.Horizontal)
        self.update(preview=art.as_url(small))
        with suppress(qr.Unreadable):
            text = qr.scan(frame)
            self.stop()
            self.scanned.emit(text)

    @Slot(object)
    def _fail(self, problem: str) -> None:
        self.stop()
        self.failed.emit(problem)
