"""One end of a connection between two devices: the handshake, both offers, and the ping."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from clashapp.rules.netplay import packets
from clashapp.rules.netplay.packets import (
    GUEST,
    PROTOCOL,
    RELAY,
    Message,
    Offer,
    Play,
    RoomKey,
    Signed,
)
from clashapp.rules.netplay.session import Session

# In milliseconds.
QUIET, TIMEOUT = 600, 5000
STAMPS = 1 << 16


class DisconnectReason(Enum):
    NO_ANSWER = auto()
    SILENCE = auto()
    LEFT = auto()
    OTHER_VERSION = auto()
    DIVERGED = auto()


class Peer:
    """Each `now` is a time in milliseconds, on any clock that never goes back."""

    def __init__(
        self, key: RoomKey, seat: int, rules: int, nonce: int, now: int, timeout: int = TIMEOUT
    ) -> None:
        """`nonce` is random, and not 0. Only a guest gives up after `timeout`."""
        self.seat, self._key, self._rules, self._nonce = seat, key, rules, nonce
        self._timeout = timeout
        self.offer, self.theirs = Offer(), Offer()
        self.session: Session[Any, Any] | None = None
        self.disconnect_reason: DisconnectReason | None = None
        self.ping = 0.0
        self.relay_heard_at: int | None = None
        self._partner, self._stamp, self._heard_at = 0, 0, now
        # The serials of the last packet sent, and of the last one heard.
        self._sent = self._heard = 0
        # The serial of the packet that took Ready back, until the other side acknowledges it.
        self._withdrawn_in = 0

    @property
    def is_connected(self) -> bool:
        return bool(self._partner)

    @property
    def has_agreed(self) -> bool:
        """Whether both are ready for a match that has not begun."""
        mine, theirs = self.offer, self.theirs
        return not self._has_begun and mine.ready and theirs.ready and mine.match == theirs.match

    @property
    def _has_begun(self) -> bool:
        return bool(self.session and self.session.number >= self.offer.match)

    def is_quiet(self, now: int) -> bool:
        return self.is_connected and now - self._heard_at > QUIET

    def propose(self, **terms: Any) -> None:
        if not (self.offer.ready or self._withdrawn_in):
            self.offer = replace(self.offer, **terms)

    def set_ready(self, ready: bool) -> None:
        """The rival may begin before a withdrawal arrives, so the terms stand until it has."""
        if ready != self.offer.ready and not self._has_begun:
            self.offer = replace(self.offer, ready=ready)
            self._withdrawn_in = self._sent + 1 if self.is_connected and not ready else 0

    def finish_match(self) -> None:
        self.offer = replace(self.offer, match=self.offer.match + 1, ready=False)

    def receive(self, data: bytes, now: int) -> bool:
        """Whether the packet came from the other side."""
        envelope = packets.unseal(data)
        if not envelope or envelope.room != self._key.room or envelope.sender == self.seat:
            return False
        if envelope.sender == RELAY:
            self.relay_heard_at = now
            return False
        if not (signed := self._key.verify(envelope)):
            return False
        if signed.protocol != PROTOCOL:
            return self._refuse_other_version()
        message = packets.decode(signed.content)
        if not message or message.to not in (0, self._nonce):
            return False
        if message.rules != self._rules:
            return self._refuse_other_version()
        # A guest speaks first, so a host's packet that does not answer it may be an old one.
        is_unasked = self.seat == GUEST and not message.to
        if signed.nonce != self._partner and (self.is_connected or message.leaving or is_unasked):
            return False
        self._partner, self._heard = signed.nonce, signed.serial
        self._take(message, now)
        return True

    def check(self, now: int) -> None:
        """Sets `disconnect_reason` after a timeout or a desync."""
        if self.session:
            self.session.compare()
        if self.session and self.session.has_diverged:
            self.disconnect_reason = DisconnectReason.DIVERGED
        elif self.is_connected and now - self._heard_at > TIMEOUT:
            self.disconnect_reason = self.disconnect_reason or DisconnectReason.SILENCE
        elif not self.is_connected and self.seat and now - self._heard_at > self._timeout:
            self.disconnect_reason = self.disconnect_reason or DisconnectReason.NO_ANSWER

    def packet(self, now: int, leaving: bool = False) -> bytes:
        play, inputs = self.session.report() if self.session else (Play(), ())
        stamp, echo = now % STAMPS, (self._stamp + now - self._heard_at) % STAMPS
        names = self._rules, self._partner, self._heard
        message = Message(*names, stamp, echo, leaving, self.offer, play, inputs)
        self._sent += 1
        content = packets.encode(message)
        return self._key.sign(Signed(self.seat, PROTOCOL, self._nonce, self._sent, content))

    def _refuse_other_version(self) -> bool:
        """A third device with another version must not end a connection that is in use."""
        if not self.is_connected:
            self.disconnect_reason = DisconnectReason.OTHER_VERSION
        return not self.is_connected

    def _take(self, message: Message, now: int) -> None:
        self._stamp, self._heard_at, self.theirs = message.stamp, now, message.offer
        if self._withdrawn_in and message.play.match == self.offer.match:
            self.set_ready(True)  # Too late: the match has begun over there.
        elif message.heard >= self._withdrawn_in:
            self._withdrawn_in = 0
        if message.to and (trip := (now - message.echo) % STAMPS) < TIMEOUT:
            self.ping += (trip - self.ping) / (10 if self.ping else 1)
        if self.session:
            self.session.receive(message.play, message.inputs)
        if message.leaving:
            self.disconnect_reason = self.disconnect_reason or DisconnectReason.LEFT
