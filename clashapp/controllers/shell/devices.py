"""Joins the progress of two devices on one network: one shows a code, and the other takes it."""

import secrets
from dataclasses import dataclass

from PySide6.QtCore import QObject, QSysInfo, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement

from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.controllers.finder import Finder, fault_of_code
from clashapp.controllers.outbox import Outbox
from clashapp.controllers.scanner import Scanner
from clashapp.controllers.shell.exchange import Exchange
from clashapp.controllers.shell.transfer import Transfer
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.career.device_links import DeviceLink, read_device_link
from clashapp.rules.checks import Refused
from clashapp.rules.links import LinkFault
from clashapp.rules.names import as_name, cut_to_fit
from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.code import BITS, Code
from clashapp.services.online import nearby
from clashapp.services.online.background import Background
from clashapp.services.online.gatherer import local_reach
from clashapp.services.online.pairing import Pairing
from clashapp.services.storage.profile import Profile
from clashapp.text import sentences, tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

PURPOSE = "transfer"
SYSTEMS = {"windows": "Windows", "macos": "Mac", "android": "Android"}


@dataclass(frozen=True, slots=True)
class DevicesView:
    # "idle", then "showing", or "finding", "entering" and "calling". Both devices go on with
    # "asking", "waiting", "moving" and "merging", which stays to show the result.
    phase: str = "idle"
    problem: str = ""
    code: str = ""
    own_name: str = ""
    other_name: str = ""
    share: float = 0


@QmlElement
class Devices(ViewModel):
    view: DevicesView
    opened = Signal()
    spoken = Signal(str)

    outbox = child(Outbox, "link")
    finder = child(Finder, "_finder")
    scanner = child(Scanner, "camera")
    transfer = child(Transfer, "merger")

    def __init__(self, profile: Profile, keeper: CareerKeeper, parent: QObject) -> None:
        super().__init__(parent)
        self._keeper, self.merger = keeper, Transfer(profile, keeper, self)
        self.link, self.camera = Outbox(self), Scanner(self)
        self._finder = Finder(nearby.TRANSFER, self)
        self._ways: tuple[Address, ...] = ()
        self._advert: Background | None = None
        self._pairing: Pairing | None = None
        self._exchange: Exchange | None = None
        self._finder.chosen.connect(self._ask_for_code)
        self.camera.scanned.connect(self.takeLink)
        self.camera.failed.connect(self._fail)
        self.merger.changed.connect(self._follow_export)

    @Slot()
    def open(self) -> None:
        self.cancel()
        self.opened.emit()
        self.camera.look_for_camera()

    @Slot()
    def cancel(self) -> None:
        self._hang_up()
        name, system = self._keeper.name, SYSTEMS.get(QSysInfo.productType(), "Linux")
        rest = f" · {system}"
        self.show(DevicesView(own_name=cut_to_fit(name, rest) + rest if name else system))

    @Slot()
    def showCode(self) -> None:
        self.cancel()
        code = Code(secrets.randbits(BITS))
        if not (port := self._pair(code).listen()):
            self._fail(tr("This device cannot open a connection. A firewall may be blocking it."))
            return
        reach = local_reach(port)
        self.link.offer(DeviceLink(reach, code).link)
        own = nearby.Neighbour(self.view.own_name, reach.ways)
        self._advert = nearby.announce(nearby.TRANSFER, own)
        self.update(phase="showing", code=str(code))

    @Slot()
    def find(self) -> None:
        self.cancel()
        self._finder.start()
        self.update(phase="finding")

    @Slot()
    def paste(self) -> None:
        self.takeLink(QGuiApplication.clipboard().text())

    @Slot(str)
    def takeLink(self, text: str) -> None:
        """Nothing is sent before `call`."""
        try:
            reach, code = read_device_link(text)
        except Refused as fault:
            self._fail(_fault_of_link(fault))
            return
        if self.view.code != str(code) or self.view.phase == "idle":
            self.cancel()
            self._ways = reach.ways
            self.update(phase="entering", code=str(code))

    @Slot(str)
    def call(self, text: str) -> None:
        if self.view.phase != "entering":
            return
        try:
            code = Code.read(text)
        except Refused as fault:
            self._tell(fault_of_code(fault))
            return
        self.update(phase="calling", code=str(code), problem="")
        self._pair(code).call(self._ways)

    @Slot()
    def agree(self) -> None:
        if self._exchange and self.view.phase == "asking":
            self.update(phase="waiting")
            self._exchange.agree()

    def _pair(self, code: Code) -> Pairing:
        self._pairing = Pairing(code.key(PURPOSE), self.view.own_name.encode(), self)
        self._pairing.paired.connect(self._ask)
        self._pairing.failed.connect(self._explain_call)
        return self._pairing

    def _hang_up(self) -> None:
        self._stop_advert()
        self._finder.stop()
        self.camera.stop()
        if self._exchange:
            self._exchange.blockSignals(True)
        if self._pairing:
            self._pairing.close()
        self._pairing = self._exchange = None

    def _stop_advert(self) -> None:
        if self._advert:
            self._advert.stop()
        self._advert = None

    @Slot(object)
    def _ask_for_code(self, other: nearby.Neighbour) -> None:
        self._ways = other.ways
        self.update(phase="entering", other_name=other.name)

    @Slot(bool)
    def _explain_call(self, was_answered: bool) -> None:
        self._hang_up()
        self.update(phase="entering")
        self._tell(
            tr("That is not the code that the other device shows.")
            if was_answered
            else tr("The other device does not answer. It must show its code, on this network.")
        )

    @Slot(object)
    def _ask(self, hello: bytes) -> None:
        if self._pairing:
            self._stop_advert()
            self._exchange = exchange = Exchange(self._pairing)
            exchange.agreed.connect(self._export)
            exchange.progressed.connect(self._show_share)
            exchange.completed.connect(self._merge)
            exchange.broken.connect(self._break_off)
            self.update(phase="asking", other_name=as_name(hello[:200].decode(errors="ignore")))

    @Slot()
    def _export(self) -> None:
        def send(export: bytes) -> None:
            if exchange and exchange is self._exchange:
                exchange.send(export)

        exchange = self._exchange
        self.merger.export(send)
        self.update(phase="moving")

    @Slot()
    def _follow_export(self) -> None:
        if self.view.phase == "moving" and self.merger.view.failed:
            self._fail(self.merger.view.message)

    @Slot(float)
    def _show_share(self, share: float) -> None:
        self.update(share=round(share, 2))

    @Slot(object)
    def _merge(self, export: bytes) -> None:
        self._hang_up()
        self.merger.merge(export)
        self.update(phase="merging")

    @Slot()
    def _break_off(self) -> None:
        cause = tr("The other device has cancelled, or the connection was lost.")
        self._fail(sentences(cause, tr("Nothing has changed.")))

    @Slot(object)
    def _fail(self, problem: str) -> None:
        self.cancel()
        self._tell(problem)

    def _tell(self, problem: str) -> None:
        self.update(problem=problem)
        self.spoken.emit(problem)


def _fault_of_link(fault: Refused) -> str:
    match fault.reason:
        case LinkFault.TOO_NEW:
            return tr("The other device has a newer version of Clash Arcade. Update this one.")
        case LinkFault.CUT_SHORT:
            return tr("That link is damaged or cut short. Copy it again.")
    return tr("That is not another device’s link. One starts with clash-arcade://device#")
