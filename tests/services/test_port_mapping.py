"""Routers that misbehave, on loopback. tests/homes has a real one."""

import socketserver
import threading
from contextlib import contextmanager
from ipaddress import IPv4Interface
from unittest.mock import Mock

import pytest

from clashapp.rules.netplay.address import Address
from clashapp.services.online import port_mapping
from clashapp.services.online.port_mapping import PortMapping, upnp

HOME = IPv4Interface("127.0.0.1/8")


@contextmanager
def answering(*parts):
    """Gives the address of a web server that sends these bytes, and then stays silent."""
    done = threading.Event()

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            self.request.recv(9999)
            self.request.sendall(b"".join(parts))
            done.wait(20)

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_address[1]}/root.xml"
        done.set()


def description(control):
    service = "<serviceType>urn:schemas-upnp-org:service:WANIPConnection:1</serviceType>"
    body = (
        f'<root xmlns="urn:x"><service>{service}<controlURL>{control}</controlURL></service></root>'
    )
    return f"HTTP/1.1 200 OK\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


def gateways(monkeypatch, location, sender="127.0.0.1"):
    monkeypatch.setattr(upnp, "_search", lambda _: [(sender, location)])
    monkeypatch.setattr(upnp, "REQUEST_SECONDS", 0.5)
    return list(upnp.find(HOME, 4000))


@pytest.mark.parametrize(
    "answer",
    [
        b"",
        b"hello\r\n",
        b"HTTP/1.1 302 Found\r\nLocation: http://127.0.0.2/\r\n\r\n",
        b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n<root>",
        b"HTTP/1.1 200 OK\r\n\r\n" + b"<a>" * 90_000,
    ],
    ids=["silent", "no-http", "redirect", "stalled", "endless"],
)
def test_a_device_that_is_no_gateway_is_passed_over(monkeypatch, answer):
    with answering(answer) as location:
        assert gateways(monkeypatch, location) == []


def test_an_answer_cannot_lead_to_another_device(monkeypatch):
    with answering(description("http://127.0.0.2/control")) as location:
        assert gateways(monkeypatch, location, sender="127.0.0.3") == []
        (gateway,) = gateways(monkeypatch, location)
    with pytest.raises(ValueError, match="another device"):
        gateway.map(60)


@pytest.mark.parametrize(("outside", "is_kept"), [("203.0.113.9", True), ("100.64.0.9", False)])
def test_a_mapping_is_renewed_and_removed_and_one_behind_a_second_router_is_no_way(
    qtbot, monkeypatch, outside, is_kept
):
    refusing, router = Mock(**{"map.side_effect": ValueError}), Mock()
    router.map.return_value = address = Address(outside, 4000)
    monkeypatch.setattr(PortMapping, "_routers", lambda _: [refusing, router])
    monkeypatch.setattr(port_mapping, "LEASE_SECONDS", 0.03)
    mapping = PortMapping(HOME, 4000)
    assert mapping.outside.result(20) == (address if is_kept else None)
    if is_kept:
        qtbot.waitUntil(lambda: router.map.call_count > 1)
        assert not router.unmap.called
        mapping.close()
    qtbot.waitUntil(lambda: router.unmap.call_count == 1)
