"""The relay, which passes packets between the two sides of a room and stores nothing."""

import socket
import sys
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv6Address

from clashapp.rules.netplay import packets
from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.packets import GUEST, HOST, LARGEST_BYTES, RELAY, Envelope, RelayNote
from clashapp.server import udp
from clashapp.server.udp import Source

MOST_ROOMS, ROOMS_AN_ADDRESS = 10_000, 32
PACKETS_A_SECOND = 150
# A room's code is short, so an address may name only so many different rooms a minute.
TRIES_A_MINUTE, MOST_TRYING = 32, 100_000
# In seconds. A silent holder's place is free again before the other side gives up on it, so that a
# phone that changes its address can go on.
PLACE_HELD, ROOM_KEPT, LONGEST_STAY = 2, 30, 12 * 3600


@dataclass(slots=True)
class Holder:
    source: Source
    heard_at: float
    second: int = 0
    packets: int = 0


@dataclass(slots=True)
class Room:
    opener: str
    opened_at: float
    # By HOST and GUEST.
    holders: dict[int, Holder] = field(default_factory=dict)


def _subscriber(source: Source) -> str:
    """A home has one IPv4 address, but a whole /64 of IPv6."""
    host: str = source[0]
    return IPv6Address(host).exploded[:19] if ":" in host and "." not in host else host


class Relay:
    def __init__(
        self, rooms_an_address: int = ROOMS_AN_ADDRESS, tries_a_minute: int = TRIES_A_MINUTE
    ) -> None:
        self.rooms: dict[bytes, Room] = {}
        self._allowance, self._opened = rooms_an_address, Counter[str]()
        self._swept_at = 0.0
        self._tries_a_minute, self._minute = tries_a_minute, 0
        self._tried: dict[str, set[bytes]] = {}

    def route(self, data: bytes, source: Source, now: float) -> tuple[bytes, Source] | None:
        """At most one packet to send, which is never longer than the one that came."""
        if now - self._swept_at >= 1:
            self._sweep(now)
        envelope = packets.unseal(data)
        if not envelope or envelope.sender == RELAY:
            return None
        if not self._may_try(envelope, source, now):
            return self._note(envelope, RelayNote.TOO_MANY, source)
        if not (room := self._room(envelope, source, now)):
            note = RelayNote.TOO_MANY if envelope.sender == HOST else RelayNote.NO_ROOM
            return self._note(envelope, note, source)
        if not self._admits(room, envelope.sender, source, now):
            return None
        other = room.holders.get(HOST + GUEST - envelope.sender)
        if other and now - other.heard_at < PLACE_HELD * 3:
            return data, other.source
        return self._note(envelope, RelayNote.WAITING, source)

    @staticmethod
    def _note(asked: Envelope, note: RelayNote, source: Source) -> tuple[bytes, Source] | None:
        answer = packets.seal(Envelope(asked.room, RELAY, body=note.value))
        return (answer, source) if len(note.value) <= len(asked.body) else None

    def _may_try(self, envelope: Envelope, source: Source, now: float) -> bool:
        """A host's packets count too, as its answer also tells whether a room exists."""
        room = self.rooms.get(envelope.room)
        if room and (holder := room.holders.get(envelope.sender)) and holder.source == source:
            return True
        if self._minute != now // 60 or len(self._tried) > MOST_TRYING:
            self._minute, self._tried = int(now // 60), {}
        tried = self._tried.setdefault(_subscriber(source), set())
        if len(tried) < self._tries_a_minute:
            tried.add(envelope.room)
        return envelope.room in tried

    def _room(self, envelope: Envelope, source: Source, now: float) -> Room | None:
        """The room that a packet is for. Only a host's packet opens a new one."""
        if envelope.room not in self.rooms and envelope.sender == HOST:
            opener = _subscriber(source)
            if len(self.rooms) < MOST_ROOMS and self._opened[opener] < self._allowance:
                self.rooms[envelope.room] = Room(opener, now)
                self._opened[opener] += 1
        return self.rooms.get(envelope.room)

    def _admits(self, room: Room, place: int, source: Source, now: float) -> bool:
        holder = room.holders.get(place)
        if not holder or (holder.source != source and now - holder.heard_at > PLACE_HELD):
            holder = room.holders[place] = Holder(source, now)
        if holder.source != source:
            return False
        if holder.second != int(now):
            holder.second, holder.packets = int(now), 0
        holder.heard_at, holder.packets = now, holder.packets + 1
        return holder.packets <= PACKETS_A_SECOND

    def _sweep(self, now: float) -> None:
        self._swept_at = now
        self.rooms = {
            key: room
            for key, room in self.rooms.items()
            if now - room.opened_at < LONGEST_STAY
            and any(now - holder.heard_at < ROOM_KEPT for holder in room.holders.values())
        }
        self._opened = Counter(room.opener for room in self.rooms.values())


def serve(host: str, port: int) -> int:
    """`clash-arcade serve --relay`."""
    try:
        line = udp.listen(host, port)
    except OSError as error:
        sys.exit(f"clash-arcade: cannot listen on {Address(host, port)}: {error.strerror}.")
    print(f"Relaying on {Address(*line.getsockname()[:2])}", flush=True)
    with line, suppress(KeyboardInterrupt):
        run(line, Relay())
    return 0


def run(line: socket.socket, relay: Relay) -> None:
    """Forwards packets until the socket is closed."""
    while line.fileno() >= 0:
        # Windows reports an oversized packet, and an earlier one that found nobody, as errors.
        with suppress(OSError):
            data, source = udp.receive(line, LARGEST_BYTES + 1)
            if answer := relay.route(data, source, time.monotonic()):
                udp.send(line, *answer)
