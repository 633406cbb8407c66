"""Two paired devices swap their exports. Neither takes the other's until both have arrived."""

from enum import IntEnum

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from clashapp.controllers.shell.archive import LARGEST_BYTES
from clashapp.rules.netplay.sealed import LARGEST_PAYLOAD
from clashapp.services.online.pairing import HELLO, Pairing

STALL_MS = 30_000


class Kind(IntEnum):
    # Its player has confirmed.
    AGREE = HELLO + 1
    # The export's length in bytes, and then its parts.
    SIZE = HELLO + 2
    PART = HELLO + 3
    RECEIPT = HELLO + 4


class Exchange(QObject):
    # Both players have confirmed, and `send` is due.
    agreed = Signal()
    # With the share of both exports that has moved.
    progressed = Signal(float)
    # With the other device's export.
    completed = Signal(object)
    broken = Signal()

    def __init__(self, pairing: Pairing) -> None:
        """It lives as long as the pairing."""
        super().__init__(pairing)
        self._pairing = pairing
        self._has_agreed = self._other_has_agreed = self._has_receipt = False
        self._outgoing, self._sent = b"", 0
        self._incoming, self._expected = bytearray(), 0
        self._stall = QTimer(self, singleShot=True, interval=STALL_MS)
        self._stall.timeout.connect(self.broken)
        pairing.received.connect(self._take)
        pairing.drained.connect(self._send_more)
        pairing.cut.connect(self.broken)

    def agree(self) -> None:
        self._has_agreed = True
        self._pairing.send(Kind.AGREE)
        self._begin_if_agreed()

    def send(self, export: bytes) -> None:
        self._outgoing = export
        self._pairing.send(Kind.SIZE, len(export).to_bytes(4))
        self._send_more()

    def _begin_if_agreed(self) -> None:
        if self._has_agreed and self._other_has_agreed:
            self._stall.start()
            self.agreed.emit()

    @Slot()
    def _send_more(self) -> None:
        while self._sent < len(self._outgoing) and self._pairing.has_room:
            part = self._outgoing[self._sent : self._sent + LARGEST_PAYLOAD]
            self._pairing.send(Kind.PART, part)
            self._sent += len(part)
            self._note_progress()

    @Slot(int, object)
    def _take(self, kind: int, payload: bytes) -> None:
        is_open, missing = self._stall.isActive(), self._expected - len(self._incoming)
        match kind:
            case Kind.AGREE if not self._other_has_agreed:
                self._other_has_agreed = True
                self._begin_if_agreed()
            case Kind.SIZE if is_open and 0 < int.from_bytes(payload) <= LARGEST_BYTES:
                self._incoming, self._expected = bytearray(), int.from_bytes(payload)
            case Kind.PART if 0 < len(payload) <= missing:
                self._incoming += payload
                self._note_progress()
                if len(payload) == missing:
                    self._pairing.send(Kind.RECEIPT)
            case Kind.RECEIPT if is_open:
                self._has_receipt = True
            case _:
                self.broken.emit()
                return
        if self._has_receipt and 0 < self._expected == len(self._incoming):
            self.completed.emit(bytes(self._incoming))

    def _note_progress(self) -> None:
        self._stall.start()
        sent, received = (
            done / whole if whole else 0
            for done, whole in (
                (self._sent, len(self._outgoing)),
                (len(self._incoming), self._expected),
            )
        )
        self.progressed.emit((sent + received) / 2)
