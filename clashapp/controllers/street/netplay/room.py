"""Meeting another player: hosting, joining, and the connection as the screen shows it."""

import secrets
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement

from clashapp.controllers.street.netplay.connection import Connection, now
from clashapp.controllers.street.netplay.save import AUTO_DELAY, Progress
from clashapp.controllers.street.netplay.wording import DISCONNECT_REASONS, fault_of_link
from clashapp.games import ONLINE_GAME, game_of_link
from clashapp.models.view_model import ViewModel
from clashapp.rules.fight.content import FightCatalogue
from clashapp.rules.links import is_link
from clashapp.rules.netplay.address import Address, parse_address
from clashapp.rules.netplay.packets import GUEST, HOST, KEY_BYTES, RoomKey
from clashapp.rules.netplay.peer import DisconnectReason
from clashapp.rules.netplay.rollback import LONGEST_DELAY
from clashapp.rules.street.netplay.invitation import Invitation, read_invitation
from clashapp.rules.street.netplay.terms import fighter_of, fingerprint
from clashapp.services import art, qr
from clashapp.services.online.udp_socket import own_addresses
from clashapp.services.storage.saves import Save
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Netplay"
QML_IMPORT_MAJOR_VERSION = 1

PING_SHOWN_MS = 500


@dataclass(frozen=True, slots=True)
class RoomView:
    # "idle", "invited", "joining", "hosting" (alone) or "met".
    phase: str = "idle"
    problem: str = ""
    relay: str = ""
    delay: int = AUTO_DELAY
    # The invitation, and for a host without a relay the addresses that it could name.
    address: str = ""
    is_relayed: bool = False
    choices: list[str] = field(default_factory=list)
    link: str = ""
    picture: str = ""
    modules: int = 1
    misses_relay: bool = False
    ready: bool = False
    rival: str = ""
    rival_ready: bool = False
    ping: int = 0
    quiet: bool = False


@QmlElement
class Room(ViewModel):
    view: RoomView
    announced = Signal(str)
    spoken = Signal(str)
    linkFound = Signal(str)

    def __init__(self, catalogue: FightCatalogue, save: Save[Progress], parent: QObject) -> None:
        super().__init__(parent, RoomView(relay=save.progress.relay, delay=save.progress.delay))
        self._catalogue, self._save = catalogue, save
        self.connection = Connection(fingerprint(catalogue), self)
        self.connection.ended.connect(self._explain)
        self.connection.socket.unknownHost.connect(self._give_up_on_name)
        self._invitation: Invitation | None = None
        self._pinged_at = 0

    def open(self, port: int, relay: Address | None) -> bool:
        """Hosts, on any free port for 0. With a relay it listens to nobody else."""
        self.leave()
        socket, key = self.connection.socket, secrets.token_bytes(KEY_BYTES)
        if relay:
            socket.call(relay)
            self._invite(Invitation(relay, key, is_relayed=True))
        elif bound := socket.listen(port):
            choices = [Address(host, bound) for host in own_addresses()]
            self.update(choices=list(map(str, choices)))
            self._invite(Invitation(choices[0], key))
        else:
            self._show_problem(
                tr("Port {port} cannot be opened. Another program may have it.", port=str(port))
            )
            return False
        self.connection.open(RoomKey(key), HOST)
        self.follow()
        return True

    @Slot(str)
    def host(self, relay: str) -> None:
        address = parse_address(relay)
        if relay.strip() and not address:
            self._show_problem(
                tr("A relay is a name or an address with a port, such as example.org:7777.")
            )
            return
        self._save.progress.relay = str(address or "")
        self._save.write()
        self.open(0, address)

    @Slot(str)
    def chooseAddress(self, text: str) -> None:
        if self._invitation and text in self.view.choices and (address := parse_address(text)):
            self._invite(self._invitation._replace(address=address))

    @Slot()
    def copy(self) -> None:
        QGuiApplication.clipboard().setText(self.view.link)
        self.announced.emit(tr("Link copied."))

    @Slot()
    def paste(self) -> None:
        self.takeText(QGuiApplication.clipboard().text())

    @Slot(str)
    def takeText(self, text: str) -> None:
        """Shows where an invitation leads. Nothing is sent or looked up before `join`."""
        if is_link(text) and game_of_link(text) != ONLINE_GAME:
            self.linkFound.emit(text)
            return
        if fault := fault_of_link(text):
            self._show_problem(fault)
            return
        if self.is_named_by(text):
            self.announced.emit(tr("That is the invitation to this very room."))
            return
        self.leave()
        self._invitation = invitation = read_invitation(text)
        self.update(
            phase="invited", address=str(invitation.address), is_relayed=invitation.is_relayed
        )

    @Slot()
    def join(self) -> None:
        if self._invitation and self.view.phase == "invited":
            self.update(phase="joining", problem="")
            self.connection.open(RoomKey(self._invitation.key), GUEST)
            self.connection.socket.call(self._invitation.address)

    @Slot(int)
    def setDelay(self, ticks: int) -> None:
        if AUTO_DELAY <= ticks <= LONGEST_DELAY:
            self._save.progress.delay = ticks
            self._save.write()
            self.update(delay=ticks)

    @Slot()
    def leave(self) -> None:
        self.connection.close()
        self._invitation = None
        self.show(RoomView(relay=self._save.progress.relay, delay=self._save.progress.delay))

    def is_named_by(self, link: str) -> bool:
        own = self._invitation if self.connection.peer else None
        return bool(own and not fault_of_link(link) and read_invitation(link).key == own.key)

    def follow(self) -> None:
        """Shows the state of the connection."""
        if not (peer := self.connection.peer):
            return
        if now() - self._pinged_at > PING_SHOWN_MS or not self.view.ping:
            self._pinged_at = now()
            self.update(ping=round(peer.ping))
        if peer.is_connected and self.view.phase != "met":
            self.update(problem="")
            self.spoken.emit(tr("Your rival is here."))
        self.update(
            phase="met" if peer.is_connected else "joining" if peer.seat else "hosting",
            misses_relay=self.view.is_relayed and self.connection.misses_relay,
            ready=peer.offer.ready,
            rival=fighter_of(self._catalogue, peer.theirs) if peer.is_connected else "",
            rival_ready=peer.theirs.ready and peer.theirs.match == peer.offer.match,
            quiet=peer.is_quiet(now()),
        )

    def _invite(self, invitation: Invitation) -> None:
        self._invitation, code = invitation, qr.draw(invitation.link)
        self.update(address=str(invitation.address), is_relayed=invitation.is_relayed)
        self.update(link=invitation.link, picture=art.as_url(code), modules=code.width())

    @Slot(DisconnectReason)
    def _explain(self, reason: DisconnectReason) -> None:
        if not self.connection.peer:  # A guest can join again.
            self.update(phase="invited", ready=False, rival="", rival_ready=False, quiet=False)
        self._show_problem(tr(DISCONNECT_REASONS[reason], address=self.view.address))

    @Slot()
    def _give_up_on_name(self) -> None:
        address = self.view.address
        self.leave()
        self._show_problem(tr("{address} cannot be found.", address=address))

    def _show_problem(self, problem: str) -> None:
        self.update(problem=problem)
        self.spoken.emit(problem)
