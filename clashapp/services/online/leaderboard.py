"""Talks to a leaderboard server, without ever blocking a frame."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QTimer, QUrl, Slot
from PySide6.QtNetwork import (
    QHostAddress,
    QNetworkAccessManager,
    QNetworkProxy,
    QNetworkReply,
    QNetworkRequest,
)

from clashapp.rules.netplay.address import bare_address
from clashapp.rules.phrases import phrase
from clashapp.text import tr

# The limit for a whole exchange. Qt's own time-out starts again with every byte.
TIME_LIMIT_MS = 10_000
LARGEST_ANSWER_BYTES = 1_000_000
# The default port of `clash-arcade serve`.
LOCAL_PORT = 8000
Error = QNetworkReply.NetworkError
FAILURES = {
    Error.HostNotFoundError: phrase("{host} cannot be found. Check the address and your network."),
    Error.ConnectionRefusedError: phrase("No server answers at {host}. Check the address."),
    Error.SslHandshakeFailedError: phrase(
        "{host} offers no secure connection. If you trust the network, start the address "
        "with http://"
    ),
}


@dataclass(frozen=True, slots=True)
class Answer:
    """The status is 0 when no whole answer came."""

    status: int
    data: Any
    problem: str
    # The seconds that a server asks for, when it has had too many requests.
    retry_after: int = 0

    @property
    def entries(self) -> list[Any] | None:
        """A ranking's lines. Something that answers in a server's place has none."""
        match self.status, self.data:
            case 200, {"entries": list(entries)}:
                return entries
        return None

    @property
    def is_blocked(self) -> bool:
        """Whether the host has blocked the player. Any other 403 comes from a proxy or a portal."""
        match self.status, self.data:
            case 403, {"blocked": True}:
                return True
        return False

    @property
    def is_refusal(self) -> bool:
        """The server itself has judged what was sent, and will never take it."""
        match self.status, self.data:
            case 413 | 422, {"detail": str()}:
                return True
        return self.is_blocked


def is_loopback(url: QUrl) -> bool:
    return url.host() == "localhost" or QHostAddress(url.host()).isLoopback()


def tidy_address(text: str) -> str:
    """The server's address in one spelling, or nothing if the text is not one."""
    text = bare_address(text)
    url = QUrl(text if "://" in text else f"https://{text}", QUrl.ParsingMode.StrictMode)
    if "://" not in text and is_loopback(url):
        url.setScheme("http")
        url.setPort(url.port(LOCAL_PORT))
    if url.scheme() not in ("http", "https") or not url.host() or len(text) > 500:
        return ""
    return url.toString().rstrip("/")


class Client(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._network = QNetworkAccessManager(self)
        # A redirect elsewhere would hand the token to another host.
        self._network.setRedirectPolicy(QNetworkRequest.RedirectPolicy.SameOriginRedirectPolicy)
        self._network.setAutoDeleteReplies(True)

    def ask(
        self, verb: str, url: str, token: str, body: Any, then: Callable[[Answer], None]
    ) -> None:
        request = QNetworkRequest(QUrl(url))
        if token:
            request.setRawHeader(b"Authorization", f"Bearer {token}".encode())
        # A proxy would read the token of a plain request to this machine.
        kinds = QNetworkProxy.ProxyType
        is_local = is_loopback(request.url())
        self._network.setProxy(QNetworkProxy(kinds.NoProxy if is_local else kinds.DefaultProxy))
        request.setRawHeader(b"Content-Type", b"application/json")
        # Qt would otherwise unpack a small answer into one of any size.
        request.setRawHeader(b"Accept-Encoding", b"identity")
        payload = b"" if body is None else json.dumps(body).encode()
        _Exchange(self._network.sendCustomRequest(request, verb.encode(), payload), then, self)


class _Exchange(QObject):
    """Cuts an answer off at the limits."""

    def __init__(
        self, reply: QNetworkReply, then: Callable[[Answer], None], client: Client
    ) -> None:
        # Not the reply's child: Python does not own that, and would collect this wrapper.
        super().__init__(client)
        self._reply, self._then = reply, then
        self._body, self._cut_off = bytearray(), ""
        reply.setReadBufferSize(LARGEST_ANSWER_BYTES)
        reply.readyRead.connect(self._read)
        reply.finished.connect(self._finish)
        QTimer.singleShot(TIME_LIMIT_MS, self, self._give_up)

    @Slot()
    def _read(self) -> None:
        self._body += self._reply.read(LARGEST_ANSWER_BYTES + 1).data()
        if len(self._body) > LARGEST_ANSWER_BYTES:
            self._abort(tr("The answer is over 1 MB, so it is not from a Clash Arcade server."))

    @Slot()
    def _give_up(self) -> None:
        self._abort(tr("The server took over {n} seconds to answer.", "", TIME_LIMIT_MS // 1000))

    def _abort(self, cause: str) -> None:
        self._cut_off = cause
        self._reply.abort()

    @Slot()
    def _finish(self) -> None:
        self.deleteLater()
        status = self._reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute)
        if self._cut_off or not status:
            self._then(Answer(0, None, self._cut_off or self._failure()))
            return
        try:
            data = json.loads(self._body)
        except (ValueError, RecursionError):
            data = None
        wait = self._reply.rawHeader("Retry-After").toStdString()[:9]
        self._then(
            Answer(status, data, _problem(status, data), int(wait) if wait.isdecimal() else 0)
        )

    def _failure(self) -> str:
        unreachable = phrase("{host} cannot be reached. Check the address and your network.")
        return tr(
            FAILURES.get(self._reply.error(), unreachable), host=self._reply.url().authority()
        )


def _problem(status: int, data: Any) -> str:
    match status, data:
        case 429, _:
            return tr("The server has had too many requests from your network.")
        case 413 | 422, {"detail": str(detail)}:
            return detail[:300]
    if status >= 500:
        return tr("The server had an error ({status}).", status=status)
    return tr("That is not a Clash Arcade server. Check the address, or sign in to the network.")
