"""A UDP connection to one other machine."""

from collections.abc import Callable

from PySide6.QtCore import SLOT, QObject, Signal, Slot
from PySide6.QtNetwork import (
    QAbstractSocket,
    QHostAddress,
    QHostInfo,
    QNetworkDatagram,
    QNetworkInterface,
    QNetworkProxy,
    QUdpSocket,
)

from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.packets import LARGEST_BYTES

# The packets read in one go, so that a flood cannot stall the window.
MOST_AT_ONCE = 200
MOST_ADDRESSES = 4
Flag, Kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses. The likeliest to be on the local network comes first."""
    found = [
        (ip.isLinkLocal(), remoteness(card), ip.toString())
        for card in QNetworkInterface.allInterfaces()
        if Flag.IsRunning in card.flags() and Flag.IsLoopBack not in card.flags()
        for ip in (entry.ip() for entry in card.addressEntries())
        if ip.protocol() is QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]
    return [each[-1] for each in sorted(found, key=lambda each: each[:2])] or ["127.0.0.1"]


def remoteness(card: QNetworkInterface) -> tuple[bool, ...]:
    """Android hides a card's type from apps. Its mobile network, like a VPN, has no broadcast."""
    is_wifi = card.type() is Kind.Wifi or "wlan" in card.name()
    return not is_wifi, Flag.CanBroadcast not in card.flags(), card.type() is not Kind.Ethernet


class UdpSocket(QObject):
    arrived = Signal()
    unknownHost = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # One that listens, or one for each address of the host that is called.
        self._sockets: list[QUdpSocket] = []
        self._last_taken: QNetworkDatagram | None = None
        self._lookup, self._port = -1, 0

    def listen(self, port: int) -> int | None:
        """The port that it got, which for 0 is any free one."""
        socket, alone = self._open(), QAbstractSocket.BindFlag.DontShareAddress
        is_bound = socket.bind(QHostAddress.SpecialAddress.Any, port, alone)
        return socket.localPort() if is_bound else None

    def call(self, address: Address) -> None:
        """A name may have IPv4 and IPv6 addresses, so each is called until one answers."""
        self._port = address.port
        if (number := QHostAddress(address.host)).isNull():
            self._lookup = QHostInfo.lookupHost(address.host, self, SLOT("_take_lookup(QHostInfo)"))  # type: ignore[call-overload]
        else:  # Given an IP address, lookupHost would do a reverse lookup.
            self._connect([number])

    def read(self, take: Callable[[bytes], bool]) -> None:
        """A listening socket answers whoever sent the last packet that `take` accepted."""
        for socket in self._sockets:
            for _ in range(MOST_AT_ONCE):
                if not (socket.isValid() and socket.hasPendingDatagrams()):
                    break
                datagram = socket.receiveDatagram(LARGEST_BYTES + 1)
                if take(bytes(datagram.data().data())):
                    self._last_taken = datagram
                if datagram.isValid() and len(self._sockets) > 1:
                    self._close_all(but=socket)

    def send(self, data: bytes) -> None:
        for socket in self._sockets:
            if socket.state() is QAbstractSocket.SocketState.ConnectedState:
                socket.write(data)
            elif self._last_taken:
                # The reply leaves from the address that was called. The caller accepts no other.
                socket.writeDatagram(self._last_taken.makeReply(data))

    def forget_caller(self) -> None:
        self._last_taken = None

    def close(self) -> None:
        self._close_all()
        self._last_taken, self._lookup = None, -1

    def _open(self) -> QUdpSocket:
        socket = QUdpSocket(self)
        # Qt would hand it to the system's proxy, and no HTTP proxy carries UDP.
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        socket.readyRead.connect(self.arrived)
        self._sockets.append(socket)
        return socket

    def _close_all(self, but: QUdpSocket | None = None) -> None:
        for socket in self._sockets:
            if socket is not but:
                socket.abort()
                socket.deleteLater()
        self._sockets = [but] if but else []

    @Slot(QHostInfo)
    def _take_lookup(self, host: QHostInfo) -> None:
        if host.lookupId() == self._lookup:
            self._connect(host.addresses())

    def _connect(self, numbers: list[QHostAddress]) -> None:
        """A connected UDP socket receives packets from its peer alone."""
        usable = [each for each in numbers if Address(each.toString(), self._port).is_usable]
        for number in usable[:MOST_ADDRESSES]:
            self._open().connectToHost(number, self._port)
        if not usable:
            self.unknownHost.emit()
