"""Being seen on the local network, and seeing others there, by multicast DNS."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from threading import Event
from typing import TYPE_CHECKING, Any, NamedTuple

from clashapp.rules.names import as_name
from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.packets import fitted_name
from clashapp.rules.netplay.reach import MOST_WAYS
from clashapp.services.online import interfaces
from clashapp.services.online.background import Background

# It is slow to load, so that is left to the threads that use it.
if TYPE_CHECKING:
    from zeroconf import Zeroconf

MATCH, TRANSFER = "_clash-arcade._udp.local.", "_clash-arcade._tcp.local."
MOST_LISTED, RESOLVE_MS = 30, 2000


class Neighbour(NamedTuple):
    name: str
    ways: tuple[Address, ...]
    # A room's code. A transfer's is never announced.
    code: str = ""


# By the name of each one's service.
Neighbours = dict[str, Neighbour]


def announce(kind: str, own: Neighbour) -> Background:
    return Background(lambda stopping: _announce(kind, own, stopping))


def browse(kind: str, show: Callable[[Neighbours], None]) -> Background:
    """`show` is called on another thread."""
    addresses = interfaces.own_addresses()
    return Background(lambda stopping: _browse(kind, addresses[0], show, stopping))


def _open(own_address: str) -> "Zeroconf":
    from zeroconf import IPVersion, Zeroconf

    return Zeroconf(ip_version=IPVersion.V6Only if ":" in own_address else IPVersion.V4Only)


def _announce(kind: str, own: Neighbour, stopping: Event) -> None:
    from zeroconf import Error, ServiceInfo

    # A random label, as the device's own host name often holds its owner's.
    label = f"clash-{secrets.token_hex(6)}"
    service = ServiceInfo(
        kind,
        f"{label}.{kind}",
        own.ways[0].port,
        properties={"name": fitted_name(own.name), "code": own.code},
        server=f"{label}.local.",
        parsed_addresses=[way.host for way in own.ways],
    )
    # With no network, nobody can see it anyway.
    with suppress(OSError, RuntimeError, Error), _open(own.ways[0].host) as zeroconf:
        zeroconf.register_service(service, cooperating_responders=True)
        stopping.wait()


def _browse(
    kind: str, own_address: str, show: Callable[[Neighbours], None], stopping: Event
) -> None:
    from zeroconf import Error, ServiceBrowser, ServiceStateChange

    found: Neighbours = {}

    def follow(zeroconf: "Zeroconf", name: str, state_change: Any, **_: Any) -> None:
        found.pop(name, None)
        if state_change is not ServiceStateChange.Removed and len(found) < MOST_LISTED:
            with suppress(Error):
                found.update({name: seen} if (seen := _resolve(zeroconf, kind, name)) else {})
        show(dict(found))

    with (
        suppress(OSError, RuntimeError, Error),
        _open(own_address) as zeroconf,
        ServiceBrowser(zeroconf, kind, handlers=[follow]),
    ):
        stopping.wait()


def _resolve(zeroconf: "Zeroconf", kind: str, name: str) -> Neighbour | None:
    if not (service := zeroconf.get_service_info(kind, name, RESOLVE_MS)):
        return None
    ways = (Address(host, service.port or 0) for host in service.parsed_addresses())
    usable = tuple(way for way in ways if way.is_usable)[:MOST_WAYS]
    shown, code = (service.decoded_properties.get(key) or "" for key in ("name", "code"))
    return Neighbour(as_name(shown), usable, code) if usable else None
