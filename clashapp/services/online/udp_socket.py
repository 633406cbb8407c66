"""One UDP port for IPv4 and IPv6. A router's hole is for one port, so all traffic shares it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import SLOT, QObject, Signal, Slot
from PySide6.QtNetwork import (
    QAbstractSocket,
    QHostAddress,
    QHostInfo,
    QNetworkDatagram,
    QNetworkProxy,
    QUdpSocket,
)

from clashapp.rules.netplay.address import Address

# The packets read in one go, so that a flood cannot stall the window.
MOST_AT_ONCE = 200
LARGEST_BYTES = 1024
ADDRESSES_OF_A_NAME = 4
# Qt would hand a socket to the system's proxy, which carries no UDP and knows no local network.
NO_PROXY = QNetworkProxy(QNetworkProxy.ProxyType.NoProxy)


class Packet(NamedTuple):
    data: bytes
    source: Address
    datagram: QNetworkDatagram


class UdpSocket(QObject):
    received = Signal(object)

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._socket = QUdpSocket(self)
        self._socket.setProxy(NO_PROXY)
        self._socket.readyRead.connect(self.read)
        # What waits for each name that is being looked up, by the lookup's id.
        self._lookups: dict[int, tuple[int, Callable[[list[Address]], None]]] = {}

    @property
    def port(self) -> int:
        return self._socket.localPort()

    def bind(self, port: int) -> bool:
        """0 takes any free port."""
        alone = QAbstractSocket.BindFlag.DontShareAddress
        return self._socket.bind(QHostAddress.SpecialAddress.Any, port, alone)

    def look_up(self, address: Address, then: Callable[[list[Address]], None]) -> None:
        """Hands over the numbers of a name, which may be none, unless the socket closes first."""
        if address.version:  # Given a number, lookupHost would do a reverse lookup.
            then([address])
        else:
            lookup = QHostInfo.lookupHost(address.host, self, SLOT("_take_lookup(QHostInfo)"))  # type: ignore[call-overload]
            self._lookups[lookup] = address.port, then

    @Slot()
    def read(self) -> None:
        for _ in range(MOST_AT_ONCE):
            if not (self._socket.isValid() and self._socket.hasPendingDatagrams()):
                break
            if (datagram := self._socket.receiveDatagram(LARGEST_BYTES)).isValid():
                host = datagram.senderAddress().toString().removeprefix("::ffff:")
                source = Address(host, datagram.senderPort())
                self.received.emit(Packet(bytes(datagram.data().data()), source, datagram))

    def send(self, data: bytes, to: Address) -> None:
        self._write(QNetworkDatagram(data, QHostAddress(to.host), to.port))

    def reply(self, data: bytes, to: Packet) -> None:
        """It leaves from the address that was called, as the caller's router takes no other."""
        self._write(to.datagram.makeReply(data))

    def close(self) -> None:
        self._lookups.clear()
        self._socket.abort()

    def _write(self, datagram: QNetworkDatagram) -> None:
        if self._socket.isValid():  # Qt would otherwise open it again.
            self._socket.writeDatagram(datagram)

    @Slot(QHostInfo)
    def _take_lookup(self, host: QHostInfo) -> None:
        if waiting := self._lookups.pop(host.lookupId(), None):
            port, then = waiting
            found = (Address(number.toString(), port) for number in host.addresses())
            then([each for each in found if each.is_usable][:ADDRESSES_OF_A_NAME])
