"""Has the router forward a UDP port, by PCP, NAT-PMP or UPnP, for as long as it is wanted."""

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress
from ipaddress import IPv4Interface, IPv4Network, ip_address
from threading import Event
from typing import Protocol

from clashapp.rules.netplay.address import Address
from clashapp.services.online.background import Background
from clashapp.services.online.port_mapping import pcp, upnp

# The router closes the port this long after an app that was killed has last renewed it.
LEASE_SECONDS = 600
# An outside address among these belongs to a router behind another router.
INNER = tuple(map(IPv4Network, ("10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12", "192.168.0.0/16")))


class Router(Protocol):
    """Both methods raise OSError, or ValueError for an answer that is no use."""

    def map(self, seconds: int) -> Address: ...

    def unmap(self) -> None: ...


class PortMapping:
    def __init__(self, home: IPv4Interface, port: int) -> None:
        self._home, self._port = home, port
        # The port's address on the internet, or None.
        self.outside = Future[Address | None]()
        self._background = Background(self._hold)

    def close(self) -> None:
        self._background.stop()

    def _routers(self) -> Iterator[Router]:
        yield from pcp.find(self._home, self._port)
        yield from upnp.find(self._home, self._port)

    def _hold(self, stopping: Event) -> None:
        for router in self._routers():
            if stopping.is_set():
                break
            try:
                outside = router.map(LEASE_SECONDS)
            except (OSError, ValueError):
                continue
            is_public = outside.is_usable and not any(ip_address(outside.host) in n for n in INNER)
            self.outside.set_result(outside if is_public else None)
            while is_public and not stopping.wait(LEASE_SECONDS / 3):
                with suppress(OSError, ValueError):
                    router.map(LEASE_SECONDS)
            with suppress(OSError, ValueError):
                router.unmap()
            return
        self.outside.set_result(None)
