"""Asks a STUN server at which IPv4 address and port the internet sees a socket."""

import struct
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Slot

from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.reach import Nat
from clashapp.services.online.udp_socket import Packet, UdpSocket

RETRY_MS, TRIES = 250, 8
# Routers forget a silent port after as little as 30 s.
KEEP_ALIVE_MS = 15_000


class StunProbe(QObject):
    """A second address of the server, if it has one, shows whether the port stays the same."""

    def __init__(self, socket: UdpSocket, server: Address, parent: QObject) -> None:
        # It takes a quarter of a second to load, and few starts need it.
        from aioice import stun

        super().__init__(parent)
        self._stun, self._socket, self._tries = stun, socket, 0
        self._request = stun.Message(stun.Method.BINDING, stun.Class.REQUEST)
        # By each address of the server that is asked, where it sees the socket.
        self._seen: dict[Address, Address | None] | None = None
        self._timer = QTimer(self, interval=RETRY_MS)
        self._timer.timeout.connect(self._ask)
        socket.received.connect(self._take)
        socket.look_up(server, self._begin)

    @property
    def is_done(self) -> bool:
        return self._seen is not None and (all(self._seen.values()) or self._tries >= TRIES)

    @property
    def answers(self) -> list[Address]:
        return [seen for seen in (self._seen or {}).values() if seen]

    @property
    def nat(self) -> Nat:
        match self.answers:
            case []:
                return Nat.UNKNOWN
            case [only]:
                return Nat.STEADY if only.port == self._socket.port else Nat.STRICT
        return Nat.STEADY if len(set(self.answers)) == 1 else Nat.STRICT

    def close(self) -> None:
        self._timer.stop()
        self._socket.received.disconnect(self._take)
        self._seen = {}

    def _begin(self, servers: list[Address]) -> None:
        if self._seen is None:
            self._seen = dict.fromkeys([each for each in servers if each.version == 4][:2])
            self._timer.start()
            self._ask()

    @Slot()
    def _ask(self) -> None:
        if self.is_done and self._timer.interval() == RETRY_MS:
            self._timer.setInterval(KEEP_ALIVE_MS)
            return
        servers = list(self._seen or ())
        self._tries += 1
        for server in servers[:1] if self._timer.interval() == KEEP_ALIVE_MS else servers:
            self._socket.send(bytes(self._request), server)

    @Slot(object)
    def _take(self, packet: Packet) -> None:
        if not self._seen or packet.source not in self._seen:
            return
        with suppress(ValueError, struct.error, KeyError):
            answer = self._stun.parse_message(packet.data)
            seen = Address(*answer.attributes["XOR-MAPPED-ADDRESS"])
            if answer.transaction_id == self._request.transaction_id and seen.is_usable:
                self._seen[packet.source] = seen
                other = Address(*answer.attributes["OTHER-ADDRESS"])
                if len(self._seen) == 1 and other.version == 4 and other.is_usable:
                    self._seen.setdefault(other, None)
