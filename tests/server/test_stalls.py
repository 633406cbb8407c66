"""Clients that connect, and then say nothing more."""

import socket

from tests.server.processes import server, token

UPLOAD = (
    f"PUT /v1/boards/power/me HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {token(1)}\r\n"
    "Content-Type: application/json\r\nContent-Length: 99\r\n\r\n{"
)


def stalled(client, words):
    connection = socket.create_connection(("127.0.0.1", client.base_url.port), timeout=60)
    connection.sendall(words.encode())
    return connection


def test_a_stalled_connection_is_closed_and_a_stalled_upload_does_not_hold_up_a_stop(tmp_path):
    with server(f"sqlite:///{tmp_path}/boards.db") as (process, client):
        for connection in [stalled(client, words) for words in ("", "GET /v1/hea", UPLOAD)]:
            with connection:
                assert connection.recv(99) == b""
        with stalled(client, UPLOAD):
            client.get("/health").raise_for_status()
            process.terminate()
            # Sooner than the connection's own deadline.
            assert process.wait(12) is not None
