"""The one kind of packet. Each says all that its sender wants known, so any of them can be lost.

The envelope never changes, so that a relay serves every version, and two versions can tell each
other that they differ. Numbers are big-endian, and a CRC-32 of all the rest comes last. A relay
sees only the room's id. The body is signed with the room's key, which never travels.
"""

import hmac
from dataclasses import astuple, dataclass, field
from enum import Enum, IntEnum
from struct import Struct, pack, unpack
from typing import NamedTuple
from zlib import crc32

from clashapp.rules.names import as_name

MAGIC, KEY_BYTES = b"CLSH", 16
PROTOCOL = 3
LARGEST_BYTES, MOST_INPUTS, NAME_BYTES = 256, 64, 150
HOST, GUEST, RELAY = range(3)

_ENVELOPE = Struct(f">4s{KEY_BYTES}sBB")
_CRC = Struct(">I")
# A connection's nonce, and the packet's serial number.
_SERIAL, _TAG_BYTES = Struct(">II"), 16
_HEAD = Struct(">IIIHHBBB")
_OFFER = Struct(">HB?HI")
_PLAY = Struct(">HIbIIII")
_TAIL_AT = _HEAD.size + _OFFER.size + _PLAY.size


class RelayNote(Enum):
    """The body of a relay's own packet."""

    WAITING = b""
    NO_ROOM = b"?"
    TOO_MANY = b"!"


class Status(IntEnum):
    PRESENT = 0
    # A host has yet to accept the guest, or has declined.
    DECIDING = 1
    DECLINING = 2
    LEAVING = 3


class Emote(NamedTuple):
    # How many the sender has sent, modulo 256. It tells a repeated emote from a repeated packet.
    serial: int = 0
    choice: int = 0


class Envelope(NamedTuple):
    room: bytes
    # HOST, GUEST or RELAY.
    sender: int
    protocol: int = PROTOCOL
    body: bytes = b""


@dataclass(frozen=True, slots=True)
class Offer:
    """One side's choices for a match. They cannot change while that side is ready."""

    match: int = 1
    fighter: int = 0
    ready: bool = False
    width: int = 0
    seed: int = 0


class Play(NamedTuple):
    """The sender's progress in a match. Before the first, `match` is 0."""

    match: int = 0
    tick: int = 0
    # Frame advantage: how far the sender is ahead of the receiver's last reported tick.
    lead: int = 0
    # How many of the receiver's inputs it has, and the tick of the first input in this packet.
    heard: int = 0
    first: int = 0
    checked_tick: int = 0
    checksum: int = 0


@dataclass(frozen=True, slots=True)
class Message:
    # A fingerprint of the sender's rules. Both sides must have the same one.
    rules: int
    # The receiver's nonce, and the serial of its last packet to arrive. Both are 0 before any has.
    to: int
    heard: int
    # For the ping, in ms: the sender's clock, and the receiver's last stamp plus its age.
    stamp: int
    echo: int
    status: Status
    offer: Offer
    emote: Emote = field(default_factory=Emote)
    play: Play = field(default_factory=Play)
    # Before the first match, the sender's name takes the place of the inputs.
    inputs: tuple[int, ...] = ()
    name: str = ""


class Signed(NamedTuple):
    """The signed part of a packet."""

    sender: int
    protocol: int
    # A random number that identifies the connection, and the packet's number within it.
    nonce: int
    serial: int
    content: bytes


class RoomKey:
    """Signs a side's packets, and accepts each of the other side's only once."""

    def __init__(self, key: bytes, asks: bool = False) -> None:
        """`asks` is for a key that strangers may have: the host then accepts each guest."""
        self.asks = asks
        self.room = hmac.digest(key, b"room", "sha256")[:KEY_BYTES]
        self._secret = hmac.digest(key, b"sign", "sha256")
        # The last serial of each nonce. It is kept after a guest leaves, to stop a replay attack.
        self._serials: dict[int, int] = {}

    def sign(self, signed: Signed) -> bytes:
        body = _SERIAL.pack(signed.nonce, signed.serial) + signed.content
        tag = self._tag(signed.sender, signed.protocol, body)
        return seal(Envelope(self.room, signed.sender, signed.protocol, body + tag))

    def verify(self, envelope: Envelope) -> Signed | None:
        """None for a forged packet, a repeated one, and one that a later one has overtaken."""
        body, tag = envelope.body[:-_TAG_BYTES], envelope.body[-_TAG_BYTES:]
        expected = self._tag(envelope.sender, envelope.protocol, body)
        if len(body) < _SERIAL.size or not hmac.compare_digest(tag, expected):
            return None
        nonce, serial = _SERIAL.unpack_from(body)
        if not nonce or serial <= self._serials.get(nonce, 0):
            return None
        self._serials[nonce] = serial
        return Signed(envelope.sender, envelope.protocol, nonce, serial, body[_SERIAL.size :])

    def shut_out(self, nonce: int) -> None:
        """A declined guest's last packets are still on their way, and must not ask again."""
        self._serials[nonce] = 1 << 32

    def _tag(self, sender: int, protocol: int, body: bytes) -> bytes:
        return hmac.digest(self._secret, bytes([sender, protocol]) + body, "sha256")[:_TAG_BYTES]


def seal(envelope: Envelope) -> bytes:
    data = _ENVELOPE.pack(MAGIC, *envelope[:3]) + envelope.body
    return data + _CRC.pack(crc32(data))


def unseal(data: bytes) -> Envelope | None:
    if not _ENVELOPE.size + _CRC.size <= len(data) <= LARGEST_BYTES:
        return None
    content, (magic, room, sender, protocol) = data[: -_CRC.size], _ENVELOPE.unpack_from(data)
    if magic != MAGIC or sender > RELAY or data[-_CRC.size :] != _CRC.pack(crc32(content)):
        return None
    return Envelope(room, sender, protocol, content[_ENVELOPE.size :])


def fitted_name(name: str, most_bytes: int = NAME_BYTES) -> bytes:
    """Only a name of long emoji is cut, and never inside a code point."""
    return name.encode()[:most_bytes].decode(errors="ignore").encode()


def encode(m: Message) -> bytes:
    head = _HEAD.pack(m.rules, m.to, m.heard, m.stamp, m.echo, m.status, *m.emote)
    tail = pack(f">{len(m.inputs)}H", *m.inputs) if m.play.match else fitted_name(m.name)
    return head + _OFFER.pack(*astuple(m.offer)) + _PLAY.pack(*m.play) + tail


def decode(body: bytes) -> Message | None:
    if len(body) < _TAIL_AT:
        return None
    rules, to, heard, stamp, echo, status, *emote = _HEAD.unpack_from(body)
    offer = Offer(*_OFFER.unpack_from(body, _HEAD.size))
    play, tail = Play(*_PLAY.unpack_from(body, _HEAD.size + _OFFER.size)), body[_TAIL_AT:]
    count, odd = divmod(len(tail), 2) if play.match else (0, 0)
    if odd or count > MOST_INPUTS or status > max(Status):
        return None
    inputs = unpack(f">{count}H", tail[: 2 * count])
    name = "" if play.match else as_name(tail[:NAME_BYTES].decode(errors="ignore"))
    head = rules, to, heard, stamp, echo, Status(status)
    return Message(*head, offer, Emote(*emote), play, inputs, name)
