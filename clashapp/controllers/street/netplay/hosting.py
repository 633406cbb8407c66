"""The host's side of meeting: its link, being seen nearby, and inviting a friend elsewhere."""

import secrets
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.outbox import Outbox
from clashapp.controllers.street.netplay import wording
from clashapp.controllers.street.netplay.connection import Connection
from clashapp.controllers.street.netplay.relays import RelayChoice
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.code import BITS, Code
from clashapp.rules.netplay.packets import KEY_BYTES, RoomKey
from clashapp.rules.netplay.reach import Reach
from clashapp.rules.street.netplay.invitation import ROOM, Answer, Invitation
from clashapp.services.online import nearby
from clashapp.services.online.background import Background
from clashapp.services.online.gatherer import Gatherer, local_reach
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Netplay"
QML_IMPORT_MAJOR_VERSION = 1

PUNCH_MS = 5000


@dataclass(frozen=True, slots=True)
class HostingView:
    nearby: bool = False
    # Whom the link serves: "local", "gathering" while it is not ready, "elsewhere" or "relay".
    scope: str = "local"
    advice: str = ""
    code: str = ""
    addresses: list[str] = field(default_factory=list)
    misses_relay: bool = False


@QmlElement
class Hosting(ViewModel):
    """A room has two keys. The link's is secret, and the code's is for guests that must ask."""

    view: HostingView
    # With a text for the player, which is empty once the problem is past.
    troubled = Signal(object)

    outbox = child(Outbox, "invitation")

    def __init__(
        self, context: Context, connection: Connection, relays: RelayChoice, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._context, self._connection, self._relays = context, connection, relays
        self.invitation, self._reach = Outbox(self), Reach(())
        self._secret, self._code = b"", Code(0)
        # The code's key is slow to make, so it waits until someone can learn the code.
        self._keys: dict[bytes, RoomKey] = {}
        self._advert: Background | None = None
        self._gatherer: Gatherer | None = None
        self._answer: Answer | None = None
        self._punch = QTimer(self, singleShot=True, interval=PUNCH_MS)
        self._punch.timeout.connect(self._explain_failure)

    def open(self, port: int, relay: Address | None = None) -> bool:
        """On any free port for 0. Without a relay it sends nothing until a guest calls."""
        if not self._connection.socket.bind(port):
            return False
        self._secret, self._code = secrets.token_bytes(KEY_BYTES), Code(secrets.randbits(BITS))
        self._keys = {self._secret: RoomKey(self._secret)}
        self._invite(self._secret, relay or local_reach(self._connection.socket.port))
        return True

    def close(self) -> None:
        self._punch.stop()
        if self._gatherer:
            self._gatherer.close()
        self._gatherer, self._answer, self._keys = None, None, {}
        self.show(HostingView())
        self._advertise(False)

    def has_key(self, key: bytes) -> bool:
        return key in self._keys

    @Slot(bool)
    def setNearby(self, is_seen: bool) -> None:
        if peer := self._connection.peer:
            if is_seen and len(self._keys) == 1:
                self._code_key()
                self._connection.listen_for(*self._keys.values())
            self.update(nearby=is_seen)
            self._advertise(is_seen and not peer.is_connected)

    @Slot()
    def inviteElsewhere(self) -> None:
        if self._connection.peer and self.view.scope == "local":
            self.update(scope="gathering", advice=tr("Finding a way for your friend to reach you…"))
            self._relays.find(self._take_relay)

    @Slot()
    def inviteWithoutRelay(self) -> None:
        if self._connection.peer and not self._gatherer:
            self._connection.call([])
            self.update(scope="gathering", code="", misses_relay=False)
            self.update(advice=tr("Finding a way for your friend to reach you…"))
            stun_server = self._context.preferences.view.stun_address
            self._gatherer = Gatherer(self._connection.socket, stun_server, self)
            self._gatherer.gathered.connect(self._take_reach)

    @Slot()
    def copyCode(self) -> None:
        QGuiApplication.clipboard().setText(self.view.code)
        self.invitation.announced.emit(tr("Copied."))

    def take_answer(self, answer: Answer) -> bool:
        """Calls the guest back. False if it answers another invitation."""
        if self.view.scope != "elsewhere" or answer.room != self._keys[self._secret].room:
            return False
        self._answer = answer
        self._connection.call(answer.reach.ways)
        self._punch.start()
        self.troubled.emit("")
        self.update(advice=tr("Calling your friend…"))
        return True

    def follow(self, has_guest: bool) -> None:
        self.update(misses_relay=self.view.scope == "relay" and self._connection.misses_relay)
        self._advertise(self.view.nearby and not has_guest)
        if has_guest:
            self._punch.stop()

    def forget_guest(self) -> None:
        if self._answer:
            self._answer = None
            self._connection.call([])
            self.update(advice=wording.host_advice(self._reach))

    def _code_key(self) -> bytes:
        key = self._code.key(ROOM)
        self._keys.setdefault(key, RoomKey(key, asks=True))
        return key

    def _invite(self, key: bytes, way: Reach | Address) -> None:
        """`way` is this device's own reach, or the address of a relay."""
        self._reach = way if isinstance(way, Reach) else Reach((way,))
        name, is_relayed = self._context.career.name, isinstance(way, Address)
        keys = self._keys[key], *(each for own, each in self._keys.items() if own != key)
        if self._connection.peer:
            self._connection.listen_for(*keys)
        else:
            self._connection.host(name, *keys)
        self.invitation.offer(Invitation(self._reach, key, is_relayed, name).link)
        self.update(
            scope="relay" if is_relayed else "elsewhere" if self._reach.nat else "local",
            advice=wording.host_advice(self._reach, is_relayed, key != self._secret),
            addresses=list(map(str, self._reach.ways)),
        )
        self._connection.call(self._reach.ways if is_relayed else [])

    def _take_relay(self, relay: Address | None) -> None:
        if relay:
            self._invite(self._code_key(), relay)
            self.update(code=str(self._code))
        else:
            self.inviteWithoutRelay()

    @Slot(object)
    def _take_reach(self, reach: Reach) -> None:
        self._invite(self._secret, reach)
        self.troubled.emit(wording.host_warning(reach))

    def _advertise(self, is_wanted: bool) -> None:
        if is_wanted and not self._advert:
            ways = local_reach(self._connection.socket.port).ways
            own = nearby.Neighbour(self._context.career.name, ways, str(self._code))
            self._advert = nearby.announce(nearby.MATCH, own)
        elif self._advert and not is_wanted:
            self._advert.stop()
            self._advert = None

    @Slot()
    def _explain_failure(self) -> None:
        """It goes on calling, as the friend may only be in another app."""
        if self._answer:
            self.update(advice="")
            self.troubled.emit(wording.refusal(self._reach.obstacle_to(self._answer.reach)))
