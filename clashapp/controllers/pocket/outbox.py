"""The player's own challenge: its link and QR code, and the ways to pass them on."""

from dataclasses import dataclass

from PySide6.QtCore import QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement

from clashapp.models.view_model import ViewModel
from clashapp.rules.pocket.links import to_link
from clashapp.rules.pocket.trainer import Trainer
from clashapp.services import art, qr
from clashapp.services.storage import files
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Pocket"
QML_IMPORT_MAJOR_VERSION = 1

SAVED_MODULE_PIXELS = 12


@dataclass(frozen=True, slots=True)
class OutboxView:
    link: str = ""
    picture: str = ""
    modules: int = 1


@QmlElement
class Outbox(ViewModel):
    view: OutboxView
    opened = Signal()
    announced = Signal(str)

    def offer(self, trainer: Trainer) -> None:
        link = to_link(trainer)
        code = qr.draw(link)
        self.show(OutboxView(link, art.as_url(code), code.width()))
        self.opened.emit()

    @Slot()
    def copy(self) -> None:
        QGuiApplication.clipboard().setText(self.view.link)
        self.announced.emit(tr("Link copied."))

    @Slot(QUrl)
    def save(self, file: QUrl) -> None:
        if not self.view.link:
            return
        picture, name = qr.draw(self.view.link, SAVED_MODULE_PIXELS), file.fileName()
        if files.write_picture(files.path_of(file), picture, "png"):
            self.announced.emit(tr("Saved as {file}.", file=name))
        else:
            self.announced.emit(tr("{file} cannot be written. Choose another folder.", file=name))
