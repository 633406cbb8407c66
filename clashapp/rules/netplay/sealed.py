"""A stream of messages between two devices that share a key, which nobody else can read or change.

Each side opens with `GREETING` and a random nonce. A message is then its length, its kind and its
payload under a SHAKE-256 key stream, and an HMAC of all that. The keys follow from both nonces and
the sender's seat, so no message can be repeated, reordered or sent back. Qt has pre-shared keys
only where it uses OpenSSL, which rules out TLS on Windows and macOS.
"""

import hmac
from hashlib import shake_256
from struct import Struct

GREETING, NONCE_BYTES, TAG_BYTES = b"CLSHMOVE\x01", 16, 32
LARGEST_PAYLOAD = 65_536
_LENGTH, _SERIAL = Struct(">I"), Struct(">Q")


class Forged(Exception):
    """The other side has another key, or the bytes were changed on the way."""


class _Direction:
    def __init__(self, key: bytes, salt: bytes) -> None:
        self._cipher = hmac.digest(key, b"cipher" + salt, "sha256")
        self._signer = hmac.digest(key, b"signer" + salt, "sha256")
        self.serial = 0

    def crypt(self, data: bytes) -> bytes:
        stream = shake_256(self._cipher + _SERIAL.pack(self.serial)).digest(len(data))
        return (int.from_bytes(data) ^ int.from_bytes(stream)).to_bytes(len(data))

    def tag(self, data: bytes) -> bytes:
        return hmac.digest(self._signer, _SERIAL.pack(self.serial) + data, "sha256")


class SealedStream:
    def __init__(self, key: bytes, seat: int, nonce: bytes) -> None:
        self._key, self._seat, self._nonce = key, seat, nonce
        self.greeting = GREETING + nonce
        self._directions: tuple[_Direction, _Direction] | None = None
        self._buffer = bytearray()

    @property
    def is_greeted(self) -> bool:
        return self._directions is not None

    def seal(self, kind: int, payload: bytes) -> bytes:
        if not self._directions or len(payload) > LARGEST_PAYLOAD:
            raise ValueError("it is too early for a message, or that one is too large")
        outward = self._directions[0]
        body = _LENGTH.pack(len(payload)) + outward.crypt(bytes([kind]) + payload)
        sealed = body + outward.tag(body)
        outward.serial += 1
        return sealed

    def feed(self, data: bytes) -> list[tuple[int, bytes]]:
        """The kind and payload of each message that is now whole. Raises Forged."""
        self._buffer += data
        if not self._directions and len(self._buffer) >= len(self.greeting):
            self._take_greeting(self._cut(len(self.greeting)))
        messages = []
        while self._directions and (message := self._next(self._directions[1])):
            messages.append((message[0], message[1:]))
        return messages

    def _take_greeting(self, greeting: bytes) -> None:
        if not greeting.startswith(GREETING):
            raise Forged
        own, theirs = self._nonce, greeting[len(GREETING) :]
        self._directions = (
            _Direction(self._key, bytes([self._seat]) + own + theirs),
            _Direction(self._key, bytes([1 - self._seat]) + theirs + own),
        )

    def _next(self, inward: _Direction) -> bytes:
        if len(self._buffer) < _LENGTH.size:
            return b""
        if (length := _LENGTH.unpack_from(self._buffer)[0]) > LARGEST_PAYLOAD:
            raise Forged
        if len(self._buffer) < (size := _LENGTH.size + 1 + length) + TAG_BYTES:
            return b""
        body = self._cut(size)
        if not hmac.compare_digest(self._cut(TAG_BYTES), inward.tag(body)):
            raise Forged
        message = inward.crypt(body[_LENGTH.size :])
        inward.serial += 1
        return message

    def _cut(self, size: int) -> bytes:
        head = bytes(self._buffer[:size])
        del self._buffer[:size]
        return head
