"""Every way in which a challenge arrives: as text, as a picture, or through the camera."""

from dataclasses import dataclass

from PySide6.QtCore import QByteArray, QObject, QTimer, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtQml import QmlElement

from clashapp.controllers.pocket import wording
from clashapp.controllers.scanner import Scanner
from clashapp.games import game_of_link
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.checks import Refused
from clashapp.rules.links import is_link
from clashapp.rules.pocket.catalogue import CATALOGUES
from clashapp.rules.pocket.links import from_link
from clashapp.rules.pocket.trainer import Trainer
from clashapp.services import qr
from clashapp.text import isolated

QML_IMPORT_NAME = "Clash.Pocket"
QML_IMPORT_MAJOR_VERSION = 1

CAMERA_SEARCH_DELAY_MS = 1200


@dataclass(frozen=True, slots=True)
class InboxView:
    # The name, isolated so that it can stand in a sentence of either direction.
    trainer: str = ""
    squad: str = ""
    problem: str = ""


@QmlElement
class Inbox(ViewModel):
    view: InboxView
    arrived = Signal()
    linkFound = Signal(str)

    scanner = child(Scanner, "camera")

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.challenge: Trainer | None = None
        self.camera = Scanner(self)
        self.camera.scanned.connect(self.takeText)
        self.camera.failed.connect(self._refuse)
        QTimer.singleShot(CAMERA_SEARCH_DELAY_MS, self.camera, self.camera.look_for_camera)

    @Slot(str)
    def takeText(self, text: str) -> None:
        if game_of_link(text) != "pocket":
            self.camera.stop()
            self.linkFound.emit(text)
            return
        try:
            self.challenge = from_link(text)
        except Refused as fault:
            self._refuse(wording.link_fault(fault))
            return
        squad = ", ".join(CATALOGUES.newest.species[key].name for key in self.challenge.team)
        self.update(trainer=isolated(self.challenge.name), squad=squad, problem="")
        self.camera.stop()
        self.arrived.emit()

    @Slot(QUrl)
    def takeUrl(self, url: QUrl) -> None:
        if url.isLocalFile():
            self._take_picture(url.toLocalFile())
        else:
            self.takeText(url.toString())

    @Slot(QByteArray)
    def takeBytes(self, picture: QByteArray) -> None:
        self._take_picture(picture)

    @Slot()
    def paste(self) -> None:
        clipboard = QGuiApplication.clipboard()
        data = clipboard.mimeData()
        if data and data.hasUrls() and not is_link(clipboard.text()):
            self.takeUrl(data.urls()[0])
        elif data and data.hasImage() and not is_link(clipboard.text()):
            self._take_picture(clipboard.image())
        else:
            self.takeText(clipboard.text())

    @Slot(result=bool)
    def clipboardHoldsName(self) -> bool:
        text = QGuiApplication.clipboard().text()
        return bool(text) and not is_link(text)

    def _take_picture(self, source: str | QByteArray | QImage) -> None:
        try:
            self.takeText(qr.scan(source if isinstance(source, QImage) else qr.load(source)))
        except qr.Unreadable as fault:
            self._refuse(str(fault))

    @Slot(object)
    def _refuse(self, problem: str) -> None:
        self.challenge = None
        self.camera.stop()
        self.update(trainer="", squad="", problem=problem)
        self.arrived.emit()
