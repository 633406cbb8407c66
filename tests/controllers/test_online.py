"""The queue of results, against loopback servers that answer well and badly."""

import json
import socket
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest
from PySide6.QtNetwork import QNetworkProxy

from clashapp.rules.replay import Replay
from clashapp.services.online import leaderboard
from clashapp.services.online.membership import FORMAT, NO_SERVER
from clashapp.services.storage import files
from clashapp.services.storage.profile import Profile
from tests.controllers.bench import climb


def reply(status, *chunks, length=None):
    def answer(request):
        request.send_response(status)
        request.send_header("Content-Length", str(length or sum(map(len, chunks))))
        request.end_headers()
        for chunk in chunks:
            request.wfile.write(chunk)
            request.server.sent += len(chunk)

    return answer


def take(request):
    (reply(204) if request.command == "DELETE" else reply(200, b'{"entries": []}'))(request)


def on_upload(answer):
    """A true server, until it is sent a result."""
    return lambda request: (answer if request.command == "PUT" else take)(request)


def trickle(request):
    reply(200, length=10_000)(request)
    for _ in range(1000):
        if request.server.closing.wait(0.02):
            return
        request.wfile.write(b" ")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.tokens.append(self.headers.get("Authorization"))
        if self.command == "PUT":
            self.server.results.append(json.loads(body))
        with suppress(OSError):
            self.server.answer(self)

    do_PUT = do_DELETE = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def serve():
    servers = []

    def start_server(answer):
        servers.append(server := ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        server.answer, server.results, server.sent, server.closing = answer, [], 0, Event()
        server.tokens = []
        server.address = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01]).start()
        return server

    yield start_server
    for server in servers:
        server.closing.set()
        server.shutdown()
        server.server_close()


def climb_daily(bench):
    bench.shell.host.open("ladder")
    bench.game.periodBoard.play(bench.game.periodBoard.present())
    climb(bench)
    return bench.game.context.online


def waiting(bench):
    queues = Profile(bench.folder).save(FORMAT).progress.queues
    return {server: len(queue.results) for server, queue in queues.items()}


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (reply(200, b"<html>Sign in to the Wi-Fi</html>"), "sign in to the network"),
        (reply(200, b'{"ok": true}'), "not a Clash Arcade server"),
        (reply(200, b'{"entries": [', length=500), ""),
        (reply(413, b"<html>A proxy says no</html>"), ""),
        (reply(500, b'{"detail": "Try later."}'), "had an error (500)"),
        (reply(200, *[b" " * 1_000_000] * 380), "over 1 MB"),
        (trickle, "took over 1 second"),
    ],
    ids=["sign-in page", "other JSON", "cut off", "proxy", "server error", "380 MB", "trickle"],
)
def test_a_result_waits_until_its_server_has_taken_it(
    start, serve, qtbot, monkeypatch, answer, cause
):
    monkeypatch.setattr(leaderboard, "TIME_LIMIT_MS", 1000 if answer is trickle else 20_000)
    server = serve(on_upload(answer))
    online = climb_daily(bench := start(server=server.address))
    qtbot.waitUntil(lambda: online.status == "offline", timeout=20_000)
    assert cause in online.problem
    assert (waiting(bench), server.sent < 50_000_000) == ({server.address: 1}, True)
    server.answer = take
    bench = start(server=server.address)
    qtbot.waitUntil(lambda: waiting(bench) == {})


def test_a_result_that_its_server_refuses_is_dropped_with_the_cause(start, serve, qtbot):
    server = serve(on_upload(reply(422, b'{"detail": "That day is closed."}')))
    online = climb_daily(bench := start(server=server.address))
    qtbot.waitUntil(lambda: waiting(bench) == {})
    assert online.problem == "The server refused a result: That day is closed."


def test_a_visit_to_another_server_leaves_the_first_its_results_and_its_place(start, serve, qtbot):
    home, other = serve(on_upload(reply(503))), serve(take)
    online = climb_daily(bench := start())
    assert online.join(home.address, "Ann")
    qtbot.waitUntil(lambda: online.status == "offline")

    bench = start("ladder", server=other.address)
    online = bench.game.context.online
    online.watch("power")
    qtbot.waitUntil(lambda: online.status == "empty")
    assert (other.results, waiting(bench)) == ([], {home.address: 1})
    home.answer = take
    online.leave()
    qtbot.waitUntil(lambda: waiting(bench) == {})
    assert (other.results, home.results[-1]["name"]) == ([], "Ann")
    assert start("ladder").game.context.online.server == home.address


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def test_a_mistyped_address_is_named_and_gets_neither_token_nor_result(
    start, serve, qtbot, closed_port
):
    stranger, server = serve(reply(404, b'{"detail": "Not Found"}')), serve(take)
    online = climb_daily(bench := start())
    for address, cause in (
        (f"localhost:{closed_port}", "No server answers at"),
        (stranger.address, "not a Clash Arcade server"),
        (stranger.address.replace("http", "https"), "no secure connection"),
    ):
        assert online.join(address, "Ann")
        qtbot.waitUntil(lambda: online.status == "unknown", timeout=20_000)
        assert (cause in online.problem, waiting(bench)) == (True, {NO_SERVER: 1})
    assert online.join(server.address, "Ann")
    qtbot.waitUntil(lambda: waiting(bench) == {})
    assert (stranger.tokens, len(server.results)) == ([None], 1)


def test_a_rate_limit_is_named_and_waited_out(start, serve, qtbot):
    def limit(request):
        server.answer = take
        request.send_response(429)
        request.send_header("Retry-After", "1")
        request.send_header("Content-Length", "0")
        request.end_headers()

    server, told = serve(on_upload(limit)), []
    online = climb_daily(bench := start(server=server.address))
    online.changed.connect(lambda: told.append((online.status, online.problem)))
    qtbot.waitUntil(lambda: waiting(bench) == {}, timeout=20_000)
    assert told[0] == ("limited", "The server has had too many requests from your network.")
    assert online.status != "limited"


def daily(day):
    return Replay("ladder", 1, {"day": str(day)})


def test_a_long_queue_is_written_once_and_not_for_each_result(start, serve, qtbot, monkeypatch):
    server, bench, written = serve(take), start(), []
    online, write = bench.shell.context.online, files.write
    for day in range(50):
        online.offer_run("daily", daily(day), 1)
    monkeypatch.setattr(files, "write", lambda *what: written.append(what) or write(*what))
    assert online.join(server.address, "Ann")
    qtbot.waitUntil(lambda: len(server.results) == 50 and waiting(bench) == {}, timeout=20_000)
    assert len(written) <= 6


def test_many_runs_of_one_day_never_push_its_best_out(start):
    online = (bench := start()).shell.context.online
    for score in (500, 900, *[100] * 70):
        online.offer_run("daily", daily(1), score)
    (result,) = Profile(bench.folder).save(FORMAT).progress.queues[NO_SERVER].results
    assert result.score == 900


def test_a_server_on_this_machine_is_reached_past_a_proxy(start, serve, qtbot):
    proxy, server = serve(take), serve(take)
    kinds = QNetworkProxy.ProxyType
    QNetworkProxy.setApplicationProxy(
        QNetworkProxy(kinds.HttpProxy, "127.0.0.1", proxy.server_port)
    )
    try:
        climb_daily(start(server=server.address))
        qtbot.waitUntil(lambda: len(server.results) == 1)
    finally:
        QNetworkProxy.setApplicationProxy(QNetworkProxy(kinds.NoProxy))
    assert proxy.tokens == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("example.org", "https://example.org"),
        (" Example.ORG:8443/arcade/ ", "https://example.org:8443/arcade"),
        ("192.168.1.5:8000", "https://192.168.1.5:8000"),
        ("my_pc:7777", "https://my_pc:7777"),
        ("localhost.example.org", "https://localhost.example.org"),
        ("http://example.org", "http://example.org"),
        ("localhost", "http://localhost:8000"),
        ("[::1]:81", "http://[::1]:81"),
        *(
            (form.format("localhost", 7777), "http://localhost:7777")
            for form in ('"{}:{}"', "<{}:{}>", "udp://{}:{}", "{}:{}/", "{}\uff1a{}")
        ),
        ("ftp://example.org", ""),
        ("two words", ""),
    ],
)
def test_an_address_without_a_scheme_is_secure_unless_it_is_this_machine(typed, meant):
    assert leaderboard.tidy_address(typed) == meant
