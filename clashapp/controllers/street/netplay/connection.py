"""A `Peer` with a real socket and a real clock."""

import secrets
import sys
from time import perf_counter

from PySide6.QtCore import QObject, Signal, Slot

from clashapp.rules.netplay.packets import HOST, RoomKey
from clashapp.rules.netplay.peer import TIMEOUT, DisconnectReason, Peer
from clashapp.services.online.udp_socket import UdpSocket

# The milliseconds between packets: in a match, in the lobby, and from a host who is alone.
IN_A_MATCH, IN_THE_LOBBY, ALONE = 10, 50, 500
RELAY_TIMEOUT = 3000
# macOS holds the first packets back until the player has allowed the local network.
JOIN_TIMEOUT = 60_000 if sys.platform == "darwin" else TIMEOUT
LEAVING_PACKETS = 3


def now() -> int:
    return int(perf_counter() * 1000)


class Connection(QObject):
    ended = Signal(DisconnectReason)

    def __init__(self, rules: int, parent: QObject) -> None:
        """`rules` is the fingerprint that the other side must have too."""
        super().__init__(parent)
        self._rules = rules
        self.socket = UdpSocket(self)
        self.socket.arrived.connect(self._read)
        self.peer: Peer | None = None
        self._key, self._opened_at, self._sent_at = RoomKey(b""), 0, 0

    @property
    def misses_relay(self) -> bool:
        if not self.peer or self.peer.is_connected:
            return False
        return now() - (self.peer.relay_heard_at or self._opened_at) > RELAY_TIMEOUT

    def open(self, key: RoomKey, seat: int) -> None:
        """The socket must already be bound or connected."""
        self._key, self._opened_at, self._sent_at = key, now(), 0
        self.peer = Peer(key, seat, self._rules, secrets.randbits(32) or 1, now(), JOIN_TIMEOUT)

    def receive(self) -> None:
        """Reads the waiting packets. When a guest has gone, a host waits for the next."""
        self._read()
        if peer := self.peer:
            peer.check(now())
            if peer.disconnect_reason and peer.seat == HOST:
                self._send_leaving(peer)
                self.socket.forget_caller()
                self.open(self._key, HOST)
            elif peer.disconnect_reason:
                self.close()
            if peer.disconnect_reason:
                self.ended.emit(peer.disconnect_reason)

    def send(self, is_in_match: bool) -> None:
        if peer := self.peer:
            is_alone = peer.seat == HOST and not peer.is_connected
            pause = IN_A_MATCH if is_in_match else ALONE if is_alone else IN_THE_LOBBY
            if now() - self._sent_at >= pause:
                self._sent_at = now()
                self.socket.send(peer.packet(self._sent_at))

    def close(self) -> None:
        if self.peer:
            self._send_leaving(self.peer)
        self.peer = None
        self.socket.close()

    def _send_leaving(self, peer: Peer) -> None:
        """If all of these packets are lost, the other side times out."""
        for _ in range(LEAVING_PACKETS if peer.is_connected else 1):
            self.socket.send(peer.packet(now(), leaving=True))

    @Slot()
    def _read(self) -> None:
        if peer := self.peer:
            self.socket.read(lambda data: peer.receive(data, now()))
