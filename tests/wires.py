"""Bad lines for online play: a simulated one on its own clock, and a real proxy on loopback."""

import heapq
import json
import random
import select
import socket
import subprocess
import sys
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from clashapp.controllers.seats import Computer
from clashapp.controllers.street.netplay.match import OnlineMatch
from clashapp.rules.fight.replay import RIVAL, record
from clashapp.rules.netplay.packets import RoomKey
from clashapp.rules.netplay.peer import Peer
from clashapp.rules.rng import Rng
from clashapp.rules.street.netplay.terms import delay_for, fingerprint
from clashapp.rules.street.tournament.catalogue import V1
from clashapp.rules.street.tournament.players import PLAYERS

KEY, LOOPBACK = bytes(range(16)), "127.0.0.1"
FINGERPRINT = fingerprint(V1)
FRAME_MS = 1000 / 60


class LinkQuality(NamedTuple):
    round_trip: float = 0
    jitter: float = 0
    loss: float = 0

    def delay(self, rng):
        """In milliseconds, or None for a packet that is lost."""
        if rng.random() < self.loss:
            return None
        return max(0, self.round_trip / 2 + rng.uniform(-self.jitter, self.jitter))


class Side:
    """One device, which does in each frame what the controller does."""

    def __init__(self, seat, seed, delay=None, catalogue=V1):
        self._catalogue, rules = catalogue, fingerprint(catalogue)
        self.peer, self._delay = Peer(RoomKey(KEY), seat, rules, nonce=seat + 1, now=0), delay
        rng = Rng.seeded(seed, f"side {seat}")
        self.peer.propose(fighter=rng.below(3), width=560 + rng.below(900), seed=rng.next())
        self._player = Computer(
            rng.pick([PLAYERS["good"], PLAYERS["good"], PLAYERS["masher"]])(seat, rng)
        )
        self.match = self.replay = None
        self.events = []

    def frame(self, now):
        peer = self.peer
        peer.check(now)
        if peer.ping or now > 1500:
            peer.propose(ready=not self.match)
        if peer.has_agreed:
            delay = delay_for(peer.ping) if self._delay is None else self._delay
            self.match = OnlineMatch(self._catalogue, peer, self._player, delay)
        if self.match and not self.replay:
            fight = self.match.fight
            self.events += [(self.match.session.rollback.tick, e) for e in self.match.tick()]
            if fight.winner:
                self.replay = record("netplay", fight.duel, RIVAL, fight.history)
                peer.finish_match()
        return peer.packet(now)


def play_simulated(sides, quality, seed=0, drift=0.0, meddle=None, longest_ms=400_000):
    """Until both have a replay, or the line has ended. The guest's clock runs `drift` fast."""
    rng, order = random.Random(seed), count()
    queue = [(rng.uniform(0, 200), next(order), seat, None) for seat in (0, 1)]
    heapq.heapify(queue)
    while not all(side.replay or side.peer.disconnect_reason for side in sides):
        now, _, seat, packet = heapq.heappop(queue)
        assert now < longest_ms, "the match does not end"
        if packet is not None:
            sides[seat].peer.receive(packet, int(now))
            continue
        packet = sides[seat].frame(int(now))
        packet = meddle(seat, packet, now) if meddle else packet
        if packet is not None and (delay := quality.delay(rng)) is not None:
            heapq.heappush(queue, (now + delay, next(order), 1 - seat, packet))
        heapq.heappush(queue, (now + FRAME_MS / (1 + drift * seat), next(order), seat, None))
    return now


def fields_of(link):
    return json.loads(urlsafe_b64decode(link.partition("#")[2] + "=="))


def on_loopback(link, **changes):
    """The link, led to this machine whatever address it names."""
    fields = fields_of(link) | {"host": LOOPBACK} | changes
    code = urlsafe_b64encode(json.dumps(fields).encode()).decode().rstrip("=")
    return f"clash-arcade://street#{code}"


@contextmanager
def relay_process(*command):
    """Gives the port of a relay on loopback."""
    command = command or ("-m", "clashapp", "serve", "--relay", "0")
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield int(process.stdout.readline().rpartition(":")[2])
        finally:
            process.terminate()


class Proxy:
    """Stands between a guest and a port on loopback, for at most `seconds`."""

    def __init__(self, port, quality=LinkQuality(), seconds=600):  # noqa: B008
        self.quality, self.from_guest = quality, 0
        self._socket, self._host = socket.socket(type=socket.SOCK_DGRAM), (LOOPBACK, port)
        self._socket.bind((LOOPBACK, 0))
        self.port, self._until = self._socket.getsockname()[1], time.monotonic() + seconds
        self._thread = threading.Thread(target=self._forward, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._until = 0
        self._thread.join()
        self._socket.close()

    def _forward(self):
        rng, order, held, guest = random.Random(1), count(), [], None
        while (now := time.monotonic()) < self._until:
            while held and held[0][0] <= now:
                self._socket.sendto(*heapq.heappop(held)[2:])
            if select.select([self._socket], [], [], min(0.02, held[0][0] - now) if held else 0.02)[
                0
            ]:
                try:
                    data, source = self._socket.recvfrom(2048)
                except ConnectionError:
                    continue
                if source != self._host:
                    guest, self.from_guest = source, self.from_guest + 1
                goal = guest if source == self._host else self._host
                if goal and (delay := self.quality.delay(rng)) is not None:
                    heapq.heappush(held, (time.monotonic() + delay / 1000, next(order), data, goal))
