"""A `Peer` with a real socket and a real clock, and the choice of the way that its packets take."""

import secrets
import sys
from collections.abc import Iterable, Sequence
from time import perf_counter

from PySide6.QtCore import QObject, Signal, Slot

from clashapp.rules.netplay import packets
from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.packets import GUEST, HOST, RoomKey
from clashapp.rules.netplay.peer import TIMEOUT, DisconnectReason, Peer
from clashapp.rules.netplay.reach import MOST_WAYS
from clashapp.services.online.udp_socket import Packet, UdpSocket

# The milliseconds between packets: in a match, in the lobby, and while nobody has answered.
IN_A_MATCH, IN_THE_LOBBY, CALLING = 10, 50, 250
RELAY_TIMEOUT = 3000
# macOS holds the first packets back until the player has allowed the local network.
JOIN_TIMEOUT = 60_000 if sys.platform == "darwin" else TIMEOUT
LEAVING_PACKETS = 3


def now() -> int:
    return int(perf_counter() * 1000)


class Connection(QObject):
    """The guest keeps the first way that answers, and the host replies along the guest's last.

    While the other side is silent, every way is called, so either side's address may change.
    """

    opened = Signal()
    ended = Signal(DisconnectReason)
    unknownHost = Signal(object)

    def __init__(self, rules: int, parent: QObject) -> None:
        """`rules` is the fingerprint that the other side must have too."""
        super().__init__(parent)
        self._rules = rules
        self.socket = UdpSocket(self)
        self.socket.received.connect(self._take)
        self.peer: Peer | None = None
        self.path: Packet | None = None
        self._ways: list[Address] = []
        self._keys: Sequence[RoomKey] = ()
        self._called_at = self._sent_at = 0

    @property
    def misses_relay(self) -> bool:
        if not self.peer or self.peer.is_connected:
            return False
        return now() - max(self.peer.relay_heard_at or 0, self._called_at) > RELAY_TIMEOUT

    def host(self, name: str, *keys: RoomKey) -> None:
        """The socket must be bound. It calls with the first key, and takes a guest with any."""
        self._open(HOST, name, keys[0], TIMEOUT)
        self.listen_for(*keys)

    def listen_for(self, *keys: RoomKey) -> None:
        """Changes a host's keys. A guest who is already there stays."""
        self._keys = keys
        if self.peer and not self.peer.is_connected:
            self.peer.key, self.peer.other_keys = keys[0], keys[1:]

    def join(self, name: str, key: RoomKey, timeout: int = JOIN_TIMEOUT) -> None:
        self.socket.bind(0)
        self._open(GUEST, name, key, timeout)

    def call(self, ways: Iterable[Address]) -> None:
        """They take the place of those that were being called."""
        numbers = self._ways = []
        self._called_at, self._sent_at = now(), 0
        for way in ways:

            def add(found: list[Address], way: Address = way) -> None:
                numbers.extend(found)
                if not numbers:
                    self.unknownHost.emit(way)

            self.socket.look_up(way, add)

    def receive(self) -> None:
        """Reads the waiting packets. When a guest has gone, a host waits for the next."""
        self.socket.read()
        if peer := self.peer:
            peer.check(now())
            if peer.disconnect_reason and peer.seat == HOST:
                self._send_leaving(peer)
                self.host(peer.name, *self._keys)
            elif peer.disconnect_reason:
                self.close()
            if peer.disconnect_reason:
                self.ended.emit(peer.disconnect_reason)

    def send(self, is_in_match: bool) -> None:
        if peer := self.peer:
            pause = IN_A_MATCH if is_in_match else IN_THE_LOBBY if peer.is_connected else CALLING
            if now() - self._sent_at >= pause:
                self._sent_at = now()
                self._send(peer, peer.packet(self._sent_at))

    def close(self) -> None:
        if self.peer:
            self._send_leaving(self.peer)
        self.peer, self.path, self._ways = None, None, []
        self.socket.close()

    def _open(self, seat: int, name: str, key: RoomKey, timeout: int) -> Peer:
        self.peer = Peer(key, seat, self._rules, secrets.randbits(32) or 1, now(), timeout)
        self.peer.name, self.path, self._called_at, self._sent_at = name, None, now(), 0
        self.opened.emit()
        return self.peer

    def _send(self, peer: Peer, data: bytes) -> None:
        if (path := self.path) and peer.seat == HOST:
            self.socket.reply(data, path)
        elif path:
            self.socket.send(data, path.source)
        if not path or peer.is_quiet(now()):
            for way in self._ways:
                if not path or way != path.source:
                    self.socket.send(data, way)

    def _send_leaving(self, peer: Peer) -> None:
        """If all of these packets are lost, the other side times out."""
        for _ in range(LEAVING_PACKETS if self.path else 1):
            self._send(peer, peer.packet(now(), leaving=True))

    @Slot(object)
    def _take(self, packet: Packet) -> None:
        if not (peer := self.peer):
            return
        may_move = peer.seat == HOST or not self.path or peer.is_quiet(now())
        if peer.receive(packet.data, now()):
            self.path = packet if may_move else self.path
        elif not self.path and packet.source not in self._ways and len(self._ways) < 2 * MOST_WAYS:
            # A host behind a strict router calls from a port that no link could name.
            envelope = packets.unseal(packet.data)
            if peer.seat == GUEST and envelope and envelope[:2] == (peer.key.room, HOST):
                self._ways.append(packet.source)
