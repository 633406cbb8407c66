"""A peer on a real line and a real clock."""

import secrets
import sys
from time import perf_counter

from PySide6.QtCore import QObject, Signal, Slot

from clashapp.rules.netplay.packets import HOST, RoomKey
from clashapp.rules.netplay.peer import GONE, Ending, Peer
from clashapp.rules.street.netplay.terms import FINGERPRINT
from clashapp.services.online.line import Line

# The milliseconds between packets: in a match, in the lobby, and from a host who is alone.
IN_A_MATCH, IN_THE_LOBBY, ALONE = 10, 50, 500
RELAY_PATIENCE = 3000
# macOS holds the first packets back until the player has allowed the local network.
FIRST_CONTACT = 60_000 if sys.platform == "darwin" else GONE
FAREWELLS = 3


def now() -> int:
    return int(perf_counter() * 1000)


class Connection(QObject):
    ended = Signal(Ending)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.line = Line(self)
        self.line.arrived.connect(self._read)
        self.peer: Peer | None = None
        self._key, self._opened_at, self._sent_at = RoomKey(b""), 0, 0

    @property
    def misses_relay(self) -> bool:
        if not self.peer or self.peer.is_connected:
            return False
        return now() - (self.peer.relay_heard_at or self._opened_at) > RELAY_PATIENCE

    def open(self, key: RoomKey, seat: int) -> None:
        """The line must already listen, or call."""
        self._key, self._opened_at, self._sent_at = key, now(), 0
        self.peer = Peer(key, seat, FINGERPRINT, secrets.randbits(32) or 1, now(), FIRST_CONTACT)

    def listen(self) -> None:
        """Takes in what has come. When a guest has gone, a host waits for the next."""
        self._read()
        if peer := self.peer:
            peer.watch(now())
            if peer.ending and peer.seat == HOST:
                self._say_farewell(peer)
                self.line.forget_caller()
                self.open(self._key, HOST)
            elif peer.ending:
                self.close()
            if peer.ending:
                self.ended.emit(peer.ending)

    def speak(self, is_in_match: bool) -> None:
        if peer := self.peer:
            is_alone = peer.seat == HOST and not peer.is_connected
            pause = IN_A_MATCH if is_in_match else ALONE if is_alone else IN_THE_LOBBY
            if now() - self._sent_at >= pause:
                self._sent_at = now()
                self.line.send(peer.packet(self._sent_at))

    def close(self) -> None:
        if self.peer:
            self._say_farewell(self.peer)
        self.peer = None
        self.line.close()

    def _say_farewell(self, peer: Peer) -> None:
        """If all of them are lost, the other side notices the silence."""
        for _ in range(FAREWELLS if peer.is_connected else 1):
            self.line.send(peer.packet(now(), leaving=True))

    @Slot()
    def _read(self) -> None:
        if peer := self.peer:
            self.line.read(lambda data: peer.hear(data, now()))
