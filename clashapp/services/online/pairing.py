"""A TCP connection to the one other device that proves to have the same key."""

import secrets
from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtNetwork import QHostAddress, QTcpServer, QTcpSocket

from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.packets import GUEST, HOST
from clashapp.rules.netplay.sealed import LARGEST_PAYLOAD, NONCE_BYTES, Forged, SealedStream
from clashapp.services.online.udp_socket import NO_PROXY

# The first message each way. Other kinds are the caller's.
HELLO = 0
MOST_UNPROVEN, CALL_MS = 16, 6000
BUFFER_BYTES = 4 * LARGEST_PAYLOAD


class Pairing(QObject):
    # With the payload of the other side's hello.
    paired = Signal(object)
    received = Signal(int, object)
    # There is room to send more.
    drained = Signal()
    # A call has failed. The flag says that a device answered, and had another key.
    failed = Signal(bool)
    cut = Signal()

    def __init__(self, key: bytes, hello: bytes, parent: QObject) -> None:
        super().__init__(parent)
        self._key, self._hello, self._seat = key, hello, HOST
        self._server = QTcpServer(self)
        self._server.setProxy(NO_PROXY)
        self._server.newConnection.connect(self._take_callers)
        self._streams: dict[QTcpSocket, SealedStream] = {}
        self._partner: QTcpSocket | None = None
        self._was_greeted = False
        self._patience = QTimer(self, singleShot=True, interval=CALL_MS)
        self._patience.timeout.connect(self._give_up)

    @property
    def has_room(self) -> bool:
        return bool(self._partner and self._partner.bytesToWrite() < BUFFER_BYTES)

    def listen(self) -> int:
        """The port, or 0 if none can be opened."""
        self._server.listen(QHostAddress.SpecialAddress.Any)
        return self._server.serverPort()

    def call(self, ways: Iterable[Address]) -> None:
        """Tries them all at once."""
        self._seat = GUEST
        self._patience.start()
        calls = [(self._add(QTcpSocket(self)), way) for way in ways]
        for socket, way in calls:
            socket.setProxy(NO_PROXY)
            socket.connectToHost(QHostAddress(way.host), way.port)

    def send(self, kind: int, payload: bytes = b"") -> None:
        if self._partner:
            self._partner.write(self._streams[self._partner].seal(kind, payload))

    def close(self) -> None:
        """What has been sent still leaves. It deletes this object."""
        self.blockSignals(True)
        self._patience.stop()
        self._server.close()
        if partner := self._partner:
            partner.flush()
        self._keep_only(None)
        self.deleteLater()

    def _add(self, socket: QTcpSocket) -> QTcpSocket:
        self._streams[socket] = SealedStream(
            self._key, self._seat, secrets.token_bytes(NONCE_BYTES)
        )
        socket.setReadBufferSize(BUFFER_BYTES)
        socket.connected.connect(self._greet)
        socket.readyRead.connect(self._read)
        socket.bytesWritten.connect(self.drained)
        socket.errorOccurred.connect(self._lose)
        return socket

    def _drop(self, socket: QTcpSocket) -> None:
        del self._streams[socket]
        socket.blockSignals(True)
        socket.abort()
        socket.deleteLater()

    def _keep_only(self, partner: QTcpSocket | None) -> None:
        self._partner = partner
        for socket in [each for each in self._streams if each is not partner]:
            self._drop(socket)

    @Slot()
    def _take_callers(self) -> None:
        """Idle strangers cannot keep the right device out: the oldest makes way."""
        while caller := self._server.nextPendingConnection():
            if len(self._streams) >= MOST_UNPROVEN:
                self._drop(next(iter(self._streams)))
            self._add(caller).write(self._streams[caller].greeting)

    @Slot()
    def _greet(self) -> None:
        if isinstance(socket := self.sender(), QTcpSocket):
            socket.write(self._streams[socket].greeting)

    @Slot()
    def _read(self) -> None:
        if not (isinstance(socket := self.sender(), QTcpSocket) and socket in self._streams):
            return
        stream = self._streams[socket]
        was_greeted = stream.is_greeted
        try:
            messages = stream.feed(bytes(socket.readAll().data()))
        except Forged:
            self._end(socket)
            return
        # The guest proves its key first, so that a stranger gets nothing to guess the code from.
        if self._seat == GUEST and stream.is_greeted and not was_greeted:
            self._was_greeted = True
            socket.write(stream.seal(HELLO, self._hello))
        for kind, payload in messages:
            if socket is self._partner:
                self.received.emit(kind, payload)
            elif socket in self._streams:
                self._pair(socket, payload)

    def _pair(self, socket: QTcpSocket, hello: bytes) -> None:
        self._server.close()
        self._patience.stop()
        self._keep_only(socket)
        if self._seat == HOST:
            self.send(HELLO, self._hello)
        self.paired.emit(hello)

    @Slot()
    def _lose(self) -> None:
        if isinstance(socket := self.sender(), QTcpSocket) and socket in self._streams:
            self._end(socket)

    def _end(self, socket: QTcpSocket) -> None:
        self._drop(socket)
        if socket is self._partner:
            self._partner = None
            self.cut.emit()
        elif self._seat == GUEST and not self._streams:
            self._give_up()

    @Slot()
    def _give_up(self) -> None:
        self._patience.stop()
        self._keep_only(None)
        self.failed.emit(self._was_greeted)
