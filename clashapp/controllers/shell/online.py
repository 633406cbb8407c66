"""The player's place on a leaderboard server: joining, sending results, and showing a board."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.rank import RankRow
from clashapp.models.view_model import ViewModel
from clashapp.replays import rules_of
from clashapp.rules.boards import BOARDS
from clashapp.rules.documents import to_data
from clashapp.rules.names import LONGEST_NAME, UNNAMED, as_name, is_too_long, tidy_name
from clashapp.rules.netplay.address import Address, parse_address
from clashapp.rules.phrases import phrase
from clashapp.rules.replay import Replay
from clashapp.services.online.leaderboard import Answer, Client, tidy_address
from clashapp.services.online.membership import FORMAT, NO_SERVER, Queue, Result
from clashapp.services.storage.profile import GameProfile
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

RETRY_MS = 60_000
ROWS_SHOWN = 50
# Only a server answers this with a ranking.
CHECK_ROUTE = "boards/power?limit=1"
BLOCKED = phrase("This server’s host has blocked you, so your results are not listed here.")


@dataclass(frozen=True, slots=True)
class OnlineView:
    server: str = ""
    name: str = ""
    # "loading", "ready" or "empty". Else "unknown" for an address that has never answered as a
    # server, "limited" while a server wants no more requests, or "offline".
    status: str = "loading"
    problem: str = ""


@QmlElement
class Online(ViewModel):
    view: OnlineView
    joined = Signal()

    ranks = child(Rows, "_ranks")

    def __init__(self, profile: GameProfile, server: str | None, parent: QObject) -> None:
        """`server` stands in for the stored one, for this start only."""
        self._save = profile.save(FORMAT)
        self._me = self._save.progress
        server = NO_SERVER if self._save.is_read_only else server or self._me.server
        super().__init__(parent, OnlineView(server, self._me.name))
        self._ranks = Rows(RankRow, self)
        self._client: Client | None = None
        self._board, self._sending = "", False
        # Results have left the queue, and the file still has them.
        self._has_sent = False
        self._retry = QTimer(self, interval=RETRY_MS)
        self._retry.timeout.connect(self._send_next)
        self._retry.start()
        QTimer.singleShot(0, self, self._send_next)

    def offer_power(self, items: dict[str, int]) -> None:
        self._me.queue_for(self.view.server).items = items
        self._keep()

    def offer_run(self, board: str, replay: Replay, score: int) -> None:
        self._me.add_result(self.view.server, Result(board, replay, score))
        self._keep()

    @Slot(str, str, result=bool)
    def join(self, address: str, name: str) -> bool:
        server, name = tidy_address(address), tidy_name(name)
        if not server:
            self.update(problem=tr("Enter the server's address, such as https://example.org."))
        elif not name or is_too_long(name):
            self.update(problem=tr("Enter a name of up to {n} characters.", "", LONGEST_NAME))
        elif not self._save.is_read_only:
            self._me.server, self._me.name = server, name
            self.show(OnlineView(server, name))
            self.joined.emit()
            self._keep()
            return True
        return False

    @Slot()
    def leave(self) -> None:
        """Deletes the player's entries from the server in use, and forgets that server alone."""
        server = self.view.server

        def left(answer: Answer) -> None:
            is_deleted = answer.status == 204
            if is_deleted or server not in self._me.known:
                self._me.forget(server)
                self.show(OnlineView(self._me.server, self._me.name))
                self._keep()
            if not is_deleted:
                self.update(problem=tr("Nothing was deleted: {cause}", cause=answer.problem))

        def checked(answer: Answer) -> None:
            if answer.entries is None:
                left(answer)
            else:
                self._me.known.append(server)
                self.leave()

        if server in self._me.known:
            self._ask(server, "DELETE", "me", None, left)
        elif server != NO_SERVER:
            self._ask(server, "GET", CHECK_ROUTE, None, checked)

    @Slot(str)
    def watch(self, board: str) -> None:
        """Loads a board by its name on the server, once all results have been sent."""
        self._board = board
        self._ranks.show([])
        self.update(status="loading", problem="")
        self._send_next()

    def ask_for_relay(self, then: Callable[[Address | None], None]) -> None:
        """Hands over the relay that the server in use names, if it answers and names one."""

        def take(answer: Answer) -> None:
            match answer.status, answer.data:
                case 200, {"relay": str(relay)}:
                    then(parse_address(relay))
                case _:
                    then(None)

        self._ask(self.view.server, "GET", "relay", None, take)

    def _keep(self) -> None:
        self._write()
        self._send_next()

    def _write(self) -> None:
        self._has_sent = False
        self._me.drop_empty_queues()
        self._save.write()

    def _ask(
        self, server: str, verb: str, route: str, body: Any, then: Callable[[Answer], None]
    ) -> None:
        self._client = self._client or Client(self)
        token = self._me.token_for(server) if server in self._me.known else ""
        self._client.ask(verb, f"{server}/v1/{route}", token, body, then)

    @Slot()
    def _send_next(self) -> None:
        server, sender = self.view.server, {"name": self._me.name or UNNAMED}
        if self._sending or server == NO_SERVER:
            return
        queue, unclaimed = (self._me.queues.get(each, Queue()) for each in (server, NO_SERVER))
        oldest = next(iter(queue.results), None)
        has_business = self._board or queue != Queue()
        if unclaimed != Queue() or (has_business and server not in self._me.known):
            self._check(server)
        elif queue.items is not None:
            self._send(server, "power", sender | {"items": queue.items}, queue.items)
        elif oldest:
            self._send(server, oldest.board, sender | {"replay": to_data(oldest.replay)}, oldest)
        else:
            if self._has_sent:
                self._write()
            if board := self._board:
                route = _route(board, limit=ROWS_SHOWN)
                self._ask(server, "GET", route, None, lambda top: self._list(server, board, top))

    def _check(self, server: str) -> None:
        def checked(answer: Answer) -> None:
            self._sending = False
            if server != self.view.server:
                self._send_next()
            elif answer.entries is None:
                self._show_failure(answer)
            else:
                self._me.hand_over_to(server)
                self._keep()

        self._sending = True
        self._ask(server, "GET", CHECK_ROUTE, None, checked)

    def _send(self, server: str, board: str, body: Any, result: object) -> None:
        """The file is written once a batch. A result that is sent twice does no harm."""

        def sent(answer: Answer) -> None:
            self._sending = False
            if answer.is_blocked:
                self.update(problem=tr(BLOCKED))
            elif answer.is_refusal:
                refusal = tr("The server refused a result: {cause}", cause=answer.problem)
                self.update(problem=refusal)
            if answer.is_refusal or answer.entries is not None:
                self._me.queues.get(server, Queue()).remove(result)
                self._has_sent = True
                if self.view.status in ("limited", "offline") and not answer.is_refusal:
                    self.update(status="loading", problem="")
            elif server == self.view.server:
                self._write()
                self._show_failure(answer)
                return
            self._send_next()

        self._sending = True
        self._ask(server, "PUT", f"boards/{board}/me", body, sent)

    def _show_failure(self, answer: Answer) -> None:
        is_known = self.view.server in self._me.known
        status = "limited" if answer.status == 429 else "offline" if is_known else "unknown"
        self.update(status=status, problem=answer.problem)
        self._retry.start(min(RETRY_MS, 1000 * answer.retry_after) or RETRY_MS)

    def _list(self, server: str, board: str, top: Answer) -> None:
        def show(near: Answer) -> None:
            if (server, board) != (self.view.server, self._board):
                return
            try:
                rows = _rows(top.entries, near.entries or [])
            except (TypeError, KeyError, ValueError, OverflowError):
                self._show_failure(top)
                return
            self._board = ""
            self._ranks.show(rows)
            self.update(status="ready" if rows else "empty")
            if near.is_blocked:
                self.update(problem=tr(BLOCKED))

        if top.entries is None:
            show(top)
        else:
            self._ask(server, "GET", _route(board, "/me"), None, show)


def _route(board: str, path: str = "", **query: int) -> str:
    """Of a periodic board, it asks for the ranking under the rules that a new run would have."""
    if periodic := BOARDS.get(board.partition("-")[0]):
        query["rules"] = max(rules_of(periodic.game).versions)
    return f"boards/{board}{path}?{urlencode(query)}".removesuffix("?")


def _rows(top: Any, near: list[Any]) -> list[RankRow]:
    """The top of the board, and then the player's neighbours if the player is not among it."""
    more = [] if any(line["mine"] for line in top) else near
    return [_row(line) for line in top + [line for line in more if line not in top]]


def _row(line: dict[str, Any]) -> RankRow:
    name, mine = as_name(str(line["name"])) or UNNAMED, bool(line["mine"])
    return RankRow(int(line["rank"]) % 2**31, name, tr("You") * mine, float(line["score"]), mine)
