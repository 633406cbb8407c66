"""The UDP line, on loopback."""

import socket
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtNetwork import QHostAddress, QNetworkInterface, QNetworkProxy

from clashapp.rules.netplay.address import Address
from clashapp.services.online.udp_socket import UdpSocket, remoteness


@pytest.fixture
def lines(qapp):
    host, guest = UdpSocket(None), UdpSocket(None)
    yield host, guest
    host.close()
    guest.close()


def exchange(qtbot, host, guest):
    """Waits until each has heard the other."""
    heard = set()

    def both_have_heard():
        for line, words in ((guest, b"hello"), (host, b"welcome")):
            line.send(words)
            line.read(lambda data: heard.add(data) or bool(data))
        return heard >= {b"hello", b"welcome"}

    qtbot.waitUntil(both_have_heard)


def test_a_system_proxy_is_not_in_the_way(qtbot, lines):
    (host, guest), kinds = lines, QNetworkProxy.ProxyType
    QNetworkProxy.setApplicationProxy(QNetworkProxy(kinds.HttpProxy, "127.0.0.1", 9))
    try:
        guest.call(Address("localhost", host.listen(0)))
        exchange(qtbot, host, guest)
    finally:
        QNetworkProxy.setApplicationProxy(QNetworkProxy(kinds.NoProxy))


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere loopback has one address")
def test_a_host_answers_from_the_address_that_was_asked(qtbot, lines):
    host, guest = lines
    guest.call(Address("127.0.0.2", host.listen(0)))
    exchange(qtbot, host, guest)


@pytest.mark.parametrize(
    ("family", "live"), [(socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::1")]
)
def test_of_a_names_addresses_the_one_that_answers_is_kept(qtbot, lines, family, live):
    guest, heard = lines[1], []
    with socket.socket(family, socket.SOCK_DGRAM) as relay:
        try:
            relay.bind((live, 0))
        except OSError:
            pytest.skip("this machine's loopback has no IPv6")
        relay.settimeout(20)
        guest._port = relay.getsockname()[1]
        guest._connect([QHostAddress("::1"), QHostAddress("127.0.0.1")])
        guest.send(b"hello")
        relay.sendto(b"welcome", relay.recvfrom(99)[1])
        qtbot.waitUntil(lambda: guest.read(heard.append) or b"welcome" in heard)
    assert [each.peerAddress().toString() for each in guest._sockets] == [live]


def test_a_phones_wifi_comes_before_its_mobile_network():
    flag, unknown = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType.Unknown
    cards = [
        SimpleNamespace(name=lambda name=name: name, flags=lambda f=flags: f, type=lambda: unknown)
        for name, flags in (
            ("rmnet_data0", flag.IsUp),
            ("ap0", flag.CanBroadcast),
            ("wlan0", flag.CanBroadcast),
        )
    ]
    assert [card.name() for card in sorted(cards, key=remoteness)] == [
        "wlan0",
        "ap0",
        "rmnet_data0",
    ]
