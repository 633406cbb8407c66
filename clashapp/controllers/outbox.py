"""A link with its QR code, and the ways to pass both on."""

from dataclasses import dataclass

from PySide6.QtCore import QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement

from clashapp.models.view_model import ViewModel
from clashapp.services import art, qr
from clashapp.services.storage import files
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

SAVED_MODULE_PIXELS = 12


@dataclass(frozen=True, slots=True)
class OutboxView:
    link: str = ""
    picture: str = ""
    modules: int = 1


def saved_text(file: QUrl, is_written: bool) -> str:
    if is_written:
        return tr("Saved as {file}.", file=file.fileName())
    return tr("{file} cannot be written. Choose another folder.", file=file.fileName())


@QmlElement
class Outbox(ViewModel):
    view: OutboxView
    opened = Signal()
    announced = Signal(str, arguments=["text"])

    def offer(self, link: str, has_code: bool = True) -> None:
        if has_code:
            code = qr.draw(link)
            self.show(OutboxView(link, art.as_url(code), code.width()))
        else:
            self.show(OutboxView(link))
        self.opened.emit()

    @Slot()
    def copy(self) -> None:
        QGuiApplication.clipboard().setText(self.view.link)
        self.announced.emit(tr("Link copied."))

    @Slot(QUrl)
    def save(self, file: QUrl) -> None:
        if self.view.picture:
            picture = qr.draw(self.view.link, SAVED_MODULE_PIXELS)
            is_written = files.write_picture(files.path_of(file), picture, "png")
            self.announced.emit(saved_text(file, is_written))
