"""This device's own addresses. Nothing here sends a packet."""

import socket
from contextlib import suppress
from ipaddress import IPv4Interface, IPv6Address, IPv6Network

from PySide6.QtNetwork import QAbstractSocket, QNetworkAddressEntry, QNetworkInterface

Flag, Kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
IPV4 = QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
MOST_ADDRESSES = 4
GLOBAL_IPV6 = IPv6Network("2000::/3")
# Addresses that are set aside for documentation. Only a default route leads to them.
FAR_AWAY = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}


def own_addresses() -> list[str]:
    """Those of IPv4, or else of IPv6. The likeliest to be on the local network comes first."""
    numbers = sorted((entry.ip() for entry in _entries()), key=lambda ip: ip.isLinkLocal())
    ipv4 = [ip for ip in numbers if ip.protocol() is IPV4]
    ipv6 = [ip for ip in numbers if ip.protocol() is not IPV4 and not ip.isLinkLocal()]
    return [ip.toString() for ip in (ipv4 or ipv6)[:MOST_ADDRESSES]] or ["127.0.0.1"]


def public_ipv6() -> str:
    """The address from which this device's packets leave for the internet, if it has one."""
    source = _source(socket.AF_INET6)
    return source if source and IPv6Address(source) in GLOBAL_IPV6 else ""


def home_network() -> IPv4Interface | None:
    """This device's place on the network through which it reaches the internet."""
    source = _source(socket.AF_INET)
    for entry in _entries():
        if entry.ip().toString() == source:
            return IPv4Interface((source, entry.prefixLength()))
    return None


def remoteness(card: QNetworkInterface) -> tuple[bool, ...]:
    """Android hides a card's type from apps. Its mobile network, like a VPN, has no broadcast."""
    is_wifi = card.type() is Kind.Wifi or "wlan" in card.name()
    return not is_wifi, Flag.CanBroadcast not in card.flags(), card.type() is not Kind.Ethernet


def _entries() -> list[QNetworkAddressEntry]:
    return [
        entry
        for card in sorted(QNetworkInterface.allInterfaces(), key=remoteness)
        if Flag.IsRunning in card.flags() and Flag.IsLoopBack not in card.flags()
        for entry in card.addressEntries()
    ]


def _source(family: socket.AddressFamily) -> str:
    """Connecting a UDP socket only has the system choose a route."""
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((FAR_AWAY[family], 9))
        return str(probe.getsockname()[0])
    return ""
