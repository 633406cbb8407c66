"""Finds out, once a start for each quality, whether the 3D scenes' shaders work."""

from collections import Counter

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtGui import QImage
from PySide6.QtQml import QmlElement

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

# It takes this many blank pictures to fail, as the first may come before the view has drawn.
BLANK_PICTURES = 3


@QmlElement
class SceneCheck(QObject):
    changed = Signal()
    # The argument says whether it was high quality that failed.
    failed = Signal(bool)

    # The values of `highQuality` that need no more pictures.
    settled = Property(list, lambda self: self._settled, notify=changed)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._settled: list[bool] = []
        self._blanks = Counter[bool]()

    @Slot(QImage, bool)
    def check(self, picture: QImage, is_high: bool) -> None:
        """Takes a picture of `ShaderProbe`."""
        if picture.isNull() or is_high in self._settled:
            return
        is_blank = picture.pixelColor(picture.rect().center()).lightness() < 128
        self._blanks[is_high] += is_blank
        if not is_blank or self._blanks[is_high] == BLANK_PICTURES:
            self._settled = [*self._settled, is_high]
            self.changed.emit()
            if is_blank:
                self.failed.emit(is_high)
