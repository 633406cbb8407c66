"""A UPnP internet gateway: finding it by SSDP, and three of its SOAP actions.

Any device on the network can answer the search, so an answer may lead only to its own sender, and
is cut off at a size and a time.
"""

import re
import socket
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from ipaddress import IPv4Address, IPv4Interface
from threading import Timer
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree

from clashapp.rules.checks import require
from clashapp.rules.netplay.address import Address

GROUP = "239.255.255.250", 1900
# A gateway of version 2 answers to version 1 as well.
SEARCH = (
    b'M-SEARCH * HTTP/1.1\r\nHOST: 239.255.255.250:1900\r\nMAN: "ssdp:discover"\r\nMX: 1\r\n'
    b"ST: urn:schemas-upnp-org:device:InternetGatewayDevice:1\r\n\r\n"
)
SEARCH_SECONDS, REQUEST_SECONDS, LARGEST_BYTES = 1.3, 2, 256_000
SERVICE = re.compile(r"urn:schemas-upnp-org:service:WAN(IP|PPP)Connection:[12]")
ENVELOPE = (
    '<?xml version="1.0"?><s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/" '
    's:encodingStyle="http://schemas.xmlsoap.org/soap/encoding/"><s:Body>'
    '<u:{action} xmlns:u="{service}">{arguments}</u:{action}></s:Body></s:Envelope>'
)


def find(home: IPv4Interface, port: int) -> Iterator["Gateway"]:
    for sender, location in _search(home):
        try:
            description = _fetch(sender, location)
        except (OSError, ValueError):
            continue
        base = description.findtext("{*}URLBase") or location
        for service in description.iterfind(".//{*}service"):
            kind, path = (service.findtext(f"{{*}}{n}", "") for n in ("serviceType", "controlURL"))
            if SERVICE.fullmatch(kind.strip()):
                yield Gateway(
                    sender, (base, path.strip()), kind.strip(), Address(str(home.ip), port)
                )


class Gateway:
    def __init__(self, host: str, url: tuple[str, str], service: str, inside: Address) -> None:
        """`url` is a base, and a path from there."""
        self._host, self._url, self._service, self._inside = host, url, service, inside
        self._mapping = {"RemoteHost": "", "ExternalPort": inside.port, "Protocol": "UDP"}

    def map(self, seconds: int) -> Address:
        """A router that has only permanent mappings refuses, as one could outlast the app."""
        outside = self._call("GetExternalIPAddress").findtext(".//{*}NewExternalIPAddress", "")
        address = Address(str(IPv4Address(outside.strip())), self._inside.port)
        self._call(
            "AddPortMapping",
            **self._mapping,
            InternalPort=self._inside.port,
            InternalClient=self._inside.host,
            Enabled=1,
            PortMappingDescription="Clash Arcade",
            LeaseDuration=seconds,
        )
        return address

    def unmap(self) -> None:
        self._call("DeletePortMapping", **self._mapping)

    def _call(self, action: str, **values: object) -> ElementTree.Element:
        arguments = "".join(f"<New{name}>{value}</New{name}>" for name, value in values.items())
        body = ENVELOPE.format(action=action, service=self._service, arguments=arguments)
        return _fetch(self._host, urljoin(*self._url), f'"{self._service}#{action}"', body)


def _search(home: IPv4Interface) -> Iterator[tuple[str, str]]:
    """Each device of the network that answers, and where its description is."""
    deadline, heard = time.monotonic() + SEARCH_SECONDS, set()
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as line:
        line.bind((str(home.ip), 0))
        line.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, home.ip.packed)
        for _ in range(2):  # Wi-Fi loses multicast packets easily.
            line.sendto(SEARCH, GROUP)
        while (left := deadline - time.monotonic()) > 0:
            line.settimeout(left)
            answer, (sender, _) = line.recvfrom(2048)
            found = re.search(r"(?im)^location:\s*(\S+)", answer.decode("latin-1"))
            if found and sender not in heard and IPv4Address(sender) in home.network:
                heard.add(sender)
                yield sender, found[1]


def _fetch(host: str, url: str, action: str = "", body: str = "") -> ElementTree.Element:
    parts = urlsplit(url)
    require((parts.scheme, parts.hostname) == ("http", host), "it leads to another device")
    headers = {"Content-Type": 'text/xml; charset="utf-8"', "SOAPAction": action} if body else {}
    with closing(HTTPConnection(host, parts.port, timeout=REQUEST_SECONDS)) as connection:
        connection.connect()
        # A socket's own timeout starts again with every byte.
        limit = Timer(REQUEST_SECONDS, _cut_off, [connection.sock])
        limit.start()
        try:
            path = parts._replace(scheme="", netloc="").geturl() or "/"
            connection.request("POST" if body else "GET", path, body or None, headers)
            answer = connection.getresponse()
            require(answer.status == 200, "the router has refused")
            return ElementTree.fromstring(answer.read(LARGEST_BYTES))
        except (HTTPException, ElementTree.ParseError, LookupError) as fault:
            raise ValueError("the answer cannot be read") from fault
        finally:
            limit.cancel()


def _cut_off(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)
