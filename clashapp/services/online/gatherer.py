"""Gathers the ways by which the internet can reach a socket, and keeps them open."""

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal, Slot

from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.reach import MOST_WAYS, Nat, Reach
from clashapp.services.online import interfaces
from clashapp.services.online.port_mapping import PortMapping
from clashapp.services.online.stun import StunProbe
from clashapp.services.online.udp_socket import UdpSocket

POLL_MS, LONGEST_MS = 50, 3000


def local_reach(port: int) -> Reach:
    return Reach(tuple(Address(host, port) for host in interfaces.own_addresses()))


class Gatherer(QObject):
    """It asks the router and the STUN server as soon as it is made."""

    gathered = Signal(object)

    def __init__(self, socket: UdpSocket, stun_server: Address | None, parent: QObject) -> None:
        super().__init__(parent)
        self._port, self._deadline = socket.port, QDeadlineTimer(LONGEST_MS)
        home = interfaces.home_network()
        self._mapping = PortMapping(home, self._port) if home and home.is_private else None
        self._stun = StunProbe(socket, stun_server, self) if stun_server else None
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._finish_if_done)
        self._poll.start()

    def close(self) -> None:
        """Has the router close its port, and deletes this object."""
        self._poll.stop()
        for part in (self._mapping, self._stun):
            if part:
                part.close()
        self.deleteLater()

    @Slot()
    def _finish_if_done(self) -> None:
        mapping, stun = self._mapping and self._mapping.outside, self._stun
        is_done = (not mapping or mapping.done()) and (not stun or stun.is_done)
        if is_done or self._deadline.hasExpired():
            self._poll.stop()
            mapped = mapping.result() if mapping and mapping.done() else None
            ipv6, seen = interfaces.public_ipv6(), stun.answers[:1] if stun else []
            ways = [
                mapped,
                *seen,
                ipv6 and Address(ipv6, self._port),
                *local_reach(self._port).ways,
            ]
            distinct = tuple(dict.fromkeys(way for way in ways if way))[:MOST_WAYS]
            nat = Nat.MAPPED if mapped else stun.nat if stun else Nat.UNKNOWN
            self.gathered.emit(Reach(distinct, nat))
