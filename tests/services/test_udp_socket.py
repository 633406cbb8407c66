"""The UDP line, on loopback."""

import sys
from types import SimpleNamespace

import pytest
from PySide6.QtNetwork import QNetworkInterface, QNetworkProxy

from clashapp.rules.netplay.address import Address
from clashapp.services.online.interfaces import remoteness
from clashapp.services.online.udp_socket import UdpSocket


def exchange(qtbot, name):
    """Calls a host at every address of that name, and gives those from which it has answered."""
    host, guest, answers = UdpSocket(None), UdpSocket(None), []
    assert (host.bind(0), guest.bind(0)) == (True, True)
    host.received.connect(lambda packet: host.reply(b"welcome", packet))
    guest.received.connect(answers.append)
    guest.look_up(Address(name, host.port), lambda found: [guest.send(b"hi", to) for to in found])
    qtbot.waitUntil(lambda: bool(answers))
    for each in (host, guest):
        each.close()
    return {packet.source.host for packet in answers if packet.data == b"welcome"}


def test_a_system_proxy_is_not_in_the_way(qtbot):
    kinds = QNetworkProxy.ProxyType
    QNetworkProxy.setApplicationProxy(QNetworkProxy(kinds.HttpProxy, "127.0.0.1", 9))
    try:
        assert exchange(qtbot, "localhost") & {"127.0.0.1", "::1"}
    finally:
        QNetworkProxy.setApplicationProxy(QNetworkProxy(kinds.NoProxy))


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere loopback has one address")
def test_a_host_answers_from_the_address_that_was_asked(qtbot):
    assert exchange(qtbot, "127.0.0.2") == {"127.0.0.2"}


def test_a_closed_socket_is_not_opened_again_by_a_late_packet(qapp):
    socket = UdpSocket(None)
    socket.bind(0)
    socket.close()
    socket.send(b"late", Address("127.0.0.1", 9))
    assert socket.port == 0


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
