"""PCP (RFC 6887), and NAT-PMP (RFC 6886), which older routers speak on the same port."""

import secrets
import socket
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Interface, IPv6Address
from struct import Struct
from typing import Any

from clashapp.rules.checks import require
from clashapp.rules.netplay.address import Address

PORT = 5351
TRIES, WAIT_SECONDS = 2, 0.25
PCP, NAT_PMP = 2, 0
# Opcodes. An answer has its request's, with the highest bit set.
ANNOUNCE, OUTSIDE_ADDRESS, MAP, ANSWER = 0, 0, 1, 128

_PCP_REQUEST = Struct(">BBxxI16s")
_PCP_ANSWER = Struct(">xxxB20x")
# The mapping's nonce, the IP protocol, the inside port, and the outside port and address.
_PCP_MAP = Struct(">12sB3xHH16s")
_PMP_REQUEST = Struct(">BBxxHHI")
_PMP_MAPPED = Struct(">xxH4xxxH4x")
_PMP_ADDRESS = Struct(">xxH4x4s")


def find(home: IPv4Interface, port: int) -> Iterator["Pcp | NatPmp"]:
    """No call names the router on every system, so the network's first and last host are asked."""
    network, greeting = home.network, _pcp_header(ANNOUNCE, 0, home)
    if network.num_addresses < 4:
        return
    with suppress(OSError):
        answer, router = _ask(greeting, ANNOUNCE, str(network[1]), str(network[-2]))
        if answer[0] == PCP:
            yield Pcp(router, home, port)
        yield NatPmp(router, port)


class Pcp:
    def __init__(self, router: str, home: IPv4Interface, port: int) -> None:
        self._router, self._home, self._port = router, home, port
        self._nonce, self._outside_port = secrets.token_bytes(12), port

    def map(self, seconds: int) -> Address:
        ports, anywhere = (self._port, self._outside_port), _as_ipv6(IPv4Address(0))
        wish = _PCP_MAP.pack(self._nonce, socket.IPPROTO_UDP, *ports, anywhere)
        answer = _ask(_pcp_header(MAP, seconds, self._home) + wish, MAP, self._router)[0]
        require(len(answer) >= _PCP_ANSWER.size + _PCP_MAP.size, "the answer is cut short")
        (fault,) = _PCP_ANSWER.unpack_from(answer)
        nonce, _, _, port, number = _PCP_MAP.unpack_from(answer, _PCP_ANSWER.size)
        require(not fault and nonce == self._nonce, "the router has refused")
        self._outside_port = port
        return Address(str(IPv4Address(number[-4:])), port)

    def unmap(self) -> None:
        self.map(0)


class NatPmp:
    def __init__(self, router: str, port: int) -> None:
        self._router, self._port, self._outside_port = router, port, port

    def map(self, seconds: int) -> Address:
        number = self._exchange(bytes([NAT_PMP, OUTSIDE_ADDRESS]), _PMP_ADDRESS)
        request = _PMP_REQUEST.pack(NAT_PMP, MAP, self._port, self._outside_port, seconds)
        self._outside_port = self._exchange(request, _PMP_MAPPED)
        return Address(str(IPv4Address(number)), self._outside_port)

    def unmap(self) -> None:
        self._exchange(_PMP_REQUEST.pack(NAT_PMP, MAP, self._port, 0, 0), _PMP_MAPPED)

    def _exchange(self, request: bytes, layout: Struct) -> Any:
        answer = _ask(request, request[1], self._router)[0]
        require(len(answer) >= layout.size, "the answer is cut short")
        fault, value = layout.unpack_from(answer)
        require(not fault, "the router has refused")
        return value


def _as_ipv6(number: IPv4Address) -> bytes:
    return IPv6Address(f"::ffff:{number}").packed


def _pcp_header(opcode: int, seconds: int, home: IPv4Interface) -> bytes:
    return _PCP_REQUEST.pack(PCP, opcode, seconds, _as_ipv6(home.ip))


def _ask(request: bytes, opcode: int, *routers: str) -> tuple[bytes, str]:
    """The first answer, and who gave it. A NAT-PMP router's refusal of PCP counts as one."""
    with socket.socket(type=socket.SOCK_DGRAM) as line:
        line.settimeout(WAIT_SECONDS)
        for _ in range(TRIES):
            for router in routers:
                line.sendto(request, (router, PORT))
            # Windows reports a port that was closed as an error of the next read.
            with suppress(TimeoutError, ConnectionError):
                answer, (sender, _) = line.recvfrom(1100)
                if sender in routers and len(answer) > 1 and answer[1] % ANSWER == opcode:
                    return answer, sender
    raise TimeoutError
