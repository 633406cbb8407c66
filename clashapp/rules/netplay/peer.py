"""One end of a connection between two devices: the handshake, both offers, and the ping."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from clashapp.rules.netplay import packets
from clashapp.rules.netplay.packets import (
    GUEST,
    PROTOCOL,
    RELAY,
    Emote,
    Message,
    Offer,
    Play,
    RelayNote,
    RoomKey,
    Signed,
    Status,
)
from clashapp.rules.netplay.session import Session

# In milliseconds.
QUIET, TIMEOUT = 600, 5000
STAMPS = 1 << 16
# For each bar beyond the first, the ping and the share of lost packets that the line stays within.
BARS = ((200, 0.12), (120, 0.06), (60, 0.02))
LOSS_SMOOTHING = 100


class DisconnectReason(Enum):
    NO_ANSWER = auto()
    NO_ROOM = auto()
    TOO_MANY_TRIES = auto()
    DECLINED = auto()
    SILENCE = auto()
    LEFT = auto()
    OTHER_VERSION = auto()
    DIVERGED = auto()


_RELAY_REASONS = {
    RelayNote.NO_ROOM.value: DisconnectReason.NO_ROOM,
    RelayNote.TOO_MANY.value: DisconnectReason.TOO_MANY_TRIES,
}
_FAREWELLS = {Status.LEAVING: DisconnectReason.LEFT, Status.DECLINING: DisconnectReason.DECLINED}


class Peer:
    """Each `now` is a time in milliseconds, on any clock that never goes back."""

    def __init__(
        self, key: RoomKey, seat: int, rules: int, nonce: int, now: int, timeout: int = TIMEOUT
    ) -> None:
        """`nonce` is random, and not 0. Only a guest gives up after `timeout`."""
        self.seat, self.key, self._rules, self._nonce = seat, key, rules, nonce
        self._timeout = timeout
        # A host who is alone speaks with `key`, and also listens for these.
        self.other_keys: Sequence[RoomKey] = ()
        self.name = self.their_name = ""
        self.emote, self.their_emote = Emote(), Emote()
        self._is_accepted = False
        self.offer, self.theirs = Offer(), Offer()
        self.session: Session[Any, Any] | None = None
        self.disconnect_reason: DisconnectReason | None = None
        self.ping = self.loss = 0.0
        self.relay_heard_at: int | None = None
        # A relay's note is unsigned, so it only explains a timeout and never ends a call.
        self._timeout_reason = DisconnectReason.NO_ANSWER
        self._partner, self._stamp, self._heard_at = 0, 0, now
        # The serials of the last packet sent, and of the last one heard.
        self._sent = self._heard = 0
        # The serial of the packet that took Ready back, until the other side acknowledges it.
        self._withdrawn_in = 0

    @property
    def is_connected(self) -> bool:
        return bool(self._partner)

    @property
    def has_met(self) -> bool:
        """Connected, and the host has no question about the guest."""
        return self.is_connected and self._is_accepted

    @property
    def has_agreed(self) -> bool:
        """Whether both are ready for a match that has not begun."""
        mine, theirs = self.offer, self.theirs
        are_ready = mine.ready and theirs.ready and mine.match == theirs.match
        return are_ready and self.has_met and not self._has_begun

    @property
    def _has_begun(self) -> bool:
        return bool(self.session and self.session.number >= self.offer.match)

    def is_quiet(self, now: int) -> bool:
        return self.is_connected and now - self._heard_at > QUIET

    def bars(self, now: int) -> int:
        """The line's quality from 1 to 4, or 0 while it is quiet."""
        good = sum(self.ping <= ping and self.loss <= loss for ping, loss in BARS)
        return 0 if self.is_quiet(now) else 1 + good

    def accept(self) -> None:
        self._is_accepted = self.is_connected

    def decline(self) -> None:
        self.key.shut_out(self._partner)
        self.disconnect_reason = DisconnectReason.DECLINED

    def send_emote(self, choice: int) -> None:
        self.emote = Emote((self.emote.serial + 1) % 256, choice)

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
        keys = (self.key,) if self.is_connected else (self.key, *self.other_keys)
        key = next((key for key in keys if envelope and key.room == envelope.room), None)
        if not (envelope and key) or envelope.sender == self.seat:
            return False
        if envelope.sender == RELAY:
            self._timeout_reason = _RELAY_REASONS.get(envelope.body, DisconnectReason.NO_ANSWER)
            self.relay_heard_at = self.relay_heard_at if envelope.body else now
            return False
        if not (signed := key.verify(envelope)):
            return False
        if signed.protocol != PROTOCOL:
            return self._refuse_other_version(key)
        message = packets.decode(signed.content)
        if not message or message.to not in (0, self._nonce):
            return False
        if message.rules != self._rules:
            return self._refuse_other_version(key)
        # A guest speaks first, so a host's packet that does not answer it may be an old one.
        is_unasked = self.seat == GUEST and not message.to
        is_farewell = message.status in _FAREWELLS
        if signed.nonce != self._partner and (self.is_connected or is_farewell or is_unasked):
            return False
        if self.is_connected:
            self._count_losses(signed.serial - self._heard - 1)
        self.key, self._partner, self._heard = key, signed.nonce, signed.serial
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
            self.disconnect_reason = self.disconnect_reason or self._timeout_reason

    def packet(self, now: int, leaving: bool = False) -> bytes:
        play, inputs = self.session.report() if self.session else (Play(), ())
        stamp, echo = now % STAMPS, (self._stamp + now - self._heard_at) % STAMPS
        names = self._rules, self._partner, self._heard
        head = *names, stamp, echo, self._status(leaving)
        message = Message(*head, self.offer, self.emote, play, inputs, self.name)
        self._sent += 1
        content = packets.encode(message)
        return self.key.sign(Signed(self.seat, PROTOCOL, self._nonce, self._sent, content))

    def _status(self, is_leaving: bool) -> Status:
        if self.disconnect_reason is DisconnectReason.DECLINED and self.seat != GUEST:
            return Status.DECLINING
        return Status.LEAVING if is_leaving else Status.PRESENT if self.has_met else Status.DECIDING

    def _refuse_other_version(self, key: RoomKey) -> bool:
        """A third device with another version must not end a connection that is in use."""
        if not self.is_connected:
            self.key, self.disconnect_reason = key, DisconnectReason.OTHER_VERSION
        return not self.is_connected

    def _count_losses(self, missed: int) -> None:
        kept = 1 - 1 / LOSS_SMOOTHING
        for _ in range(min(missed, LOSS_SMOOTHING)):
            self.loss = 1 - (1 - self.loss) * kept
        self.loss *= kept

    def _take(self, message: Message, now: int) -> None:
        self._stamp, self._heard_at, self.theirs = message.stamp, now, message.offer
        is_in = message.status is Status.PRESENT if self.seat == GUEST else not self.key.asks
        self._is_accepted |= is_in
        self.their_name, self.their_emote = self.their_name or message.name, message.emote
        if self._withdrawn_in and message.play.match == self.offer.match:
            self.set_ready(True)  # Too late: the match has begun over there.
        elif message.heard >= self._withdrawn_in:
            self._withdrawn_in = 0
        if message.to and (trip := (now - message.echo) % STAMPS) < TIMEOUT:
            self.ping += (trip - self.ping) / (10 if self.ping else 1)
        if self.session:
            self.session.receive(message.play, message.inputs)
        self.disconnect_reason = self.disconnect_reason or _FAREWELLS.get(message.status)
