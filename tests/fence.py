"""Keeps every test on this machine. Only those in tests/homes use a network, and make their own."""

from contextlib import ExitStack, contextmanager
from threading import Lock
from unittest.mock import patch

from PySide6.QtNetwork import QHostAddress

from clashapp.rules.netplay.address import Address
from clashapp.services.online import interfaces, nearby
from clashapp.services.online.pairing import Pairing
from clashapp.services.online.udp_socket import UdpSocket


class Neighbourhood:
    """Stands in for multicast DNS among the windows of one process."""

    def __init__(self):
        self.announced, self.searches, self._lock = {}, 0, Lock()

    def announce(self, kind, own, stopping):
        with self._lock:
            self.announced[label := str(id(stopping))] = kind, own
        stopping.wait()
        with self._lock:
            del self.announced[label]

    def browse(self, kind, _own_address, show, stopping):
        self.searches += 1
        while not stopping.wait(0.02):
            with self._lock:
                show({label: own for label, (its, own) in self.announced.items() if its == kind})


def _is_loopback(host):
    number = QHostAddress(host)
    return number.isLoopback() or number.toString().startswith("::ffff:127.")


@contextmanager
def fenced_in():
    """The device has only loopback, no other name resolves, and no other address is written to."""
    neighbourhood = Neighbourhood()
    write, look_up, call = UdpSocket._write, UdpSocket.look_up, Pairing.call

    def write_here(socket, datagram):
        if _is_loopback(datagram.destinationAddress()):
            write(socket, datagram)

    def look_up_here(socket, address: Address, then):
        look_up(socket, address, then) if address.version or address.host == "localhost" else then(
            []
        )

    def call_here(pairing, ways):
        call(pairing, [way for way in ways if _is_loopback(way.host)])

    with ExitStack() as stack:
        for owner, name, stand_in in (
            (interfaces, "_entries", list),
            (interfaces, "_source", lambda _: ""),
            (nearby, "_announce", neighbourhood.announce),
            (nearby, "_browse", neighbourhood.browse),
            (UdpSocket, "_write", write_here),
            (UdpSocket, "look_up", look_up_here),
            (Pairing, "call", call_here),
        ):
            stack.enter_context(patch.object(owner, name, stand_in))
        yield neighbourhood
