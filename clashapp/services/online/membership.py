"""The player's place on leaderboard servers, and the results that wait for each."""

import hmac
import secrets
from dataclasses import dataclass, field
from typing import Any

from clashapp.rules.names import as_name
from clashapp.rules.phrases import phrase
from clashapp.rules.replay import Replay
from clashapp.services.storage.formats import Data, SaveFormat

# The address of results that no server has a claim to. They go to the next that answers as one.
NO_SERVER = ""
# A server takes no run that is older than two weeks, and a player may never choose one.
RUNS_WITHOUT_SERVER = 60


@dataclass(slots=True)
class Result:
    """A daily or weekly run."""

    # The id of a periodic board.
    board: str
    replay: Replay
    # Version 3 of the save did not store it.
    score: int | None = None

    def is_outdone_by(self, other: "Result") -> bool:
        """Whether the other is as good in the same period. A server keeps only the best."""
        if self.score is None or other.score is None:
            return False
        is_rival = (self.board, self.replay.options) == (other.board, other.replay.options)
        return is_rival and self.score <= other.score


@dataclass(slots=True)
class Queue:
    """What one server does not have yet: the items' levels, and runs."""

    items: dict[str, int] | None = None
    results: list[Result] = field(default_factory=list)

    def add(self, result: Result) -> None:
        if not any(map(result.is_outdone_by, self.results)):
            self.results = [*(r for r in self.results if not r.is_outdone_by(result)), result]

    def remove(self, sent: object) -> None:
        """Goes by identity, so that a newer result that came in the meantime stays."""
        self.items = None if self.items is sent else self.items
        self.results = [result for result in self.results if result is not sent]


@dataclass(slots=True)
class Membership:
    server: str = NO_SERVER
    name: str = ""
    secret: str = field(default_factory=lambda: secrets.token_hex(32))
    # By the address of their server.
    queues: dict[str, Queue] = field(default_factory=dict)
    # The addresses that have answered as a server. No other gets a token or a result.
    known: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        # A stored name may be blank, and a server would refuse every result sent under it.
        self.name = as_name(self.name)

    def token_for(self, server: str) -> str:
        """Each server gets a token of its own, so that none can pose as the player to another."""
        return hmac.new(self.secret.encode(), server.encode(), "sha256").hexdigest()

    def queue_for(self, server: str) -> Queue:
        return self.queues.setdefault(server if server in self.known else NO_SERVER, Queue())

    def add_result(self, server: str, result: Result) -> None:
        (queue := self.queue_for(server)).add(result)
        if server not in self.known:
            del queue.results[:-RUNS_WITHOUT_SERVER]

    def hand_over_to(self, server: str) -> None:
        """Gives the unclaimed results to an address that has just answered as a server."""
        if server not in self.known:
            self.known.append(server)
        queue, waiting = self.queue_for(server), self.queues.pop(NO_SERVER, Queue())
        queue.items = queue.items if waiting.items is None else waiting.items
        queue.results += waiting.results

    def forget(self, server: str) -> None:
        self.queues.pop(server, None)
        self.known = [each for each in self.known if each != server]
        self.server = NO_SERVER if self.server == server else self.server

    def drop_empty_queues(self) -> None:
        self.queues = {server: queue for server, queue in self.queues.items() if queue != Queue()}


def _give_the_queue_an_address(stored: Data) -> Data:
    queue = {key: stored[key] for key in ("items", "dailies") if key in stored}
    rest = {key: value for key, value in stored.items() if key not in queue}
    return rest | {"queues": {str(stored.get("server", NO_SERVER)): queue}}


def _list_the_results(stored: Data) -> Data:
    """The server in use may be a mistyped address, so it has to answer before it has a claim."""
    if not isinstance(stored.get("queues"), dict):
        return stored
    queues: dict[str, Any] = {}
    for server, old in stored["queues"].items():
        address = NO_SERVER if server == stored.get("server") else server
        queue = queues.setdefault(address, {"items": None, "results": []})
        for key, held in old.items() if isinstance(old, dict) else ():
            if (board := {"dailies": "daily", "towers": "tower"}.get(key)) and isinstance(
                held, list
            ):
                queue["results"] += [{"board": board, "replay": replay} for replay in held]
            elif held is not None:
                queue[key] = held
    return stored | {"queues": queues}


FORMAT = SaveFormat(
    "online",
    phrase("leaderboard"),
    4,
    Membership,
    migrations={1: _give_the_queue_an_address, 3: _list_the_results},
)
