"""A UDP socket that answers from the address that was asked, as a caller takes no other."""

import socket
import sys
from typing import Any

# The other end as the system names it, host first, and then the ancillary data for an answer.
Source = tuple[Any, ...]

BUFFER_BYTES, ANCILLARY_BYTES = 4 << 20, 64
# Python names it from 3.12 on. These are the numbers of Linux and of macOS.
IP_PKTINFO = 8 if sys.platform == "linux" else 26


def listen(host: str, port: int) -> socket.socket:
    """Opens the relay's socket, or raises OSError."""
    family, kind, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM)[0]
    line = socket.socket(family, kind)
    try:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, BUFFER_BYTES)
        if sys.platform == "linux" and family == socket.AF_INET6:
            line.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_RECVPKTINFO, 1)
        elif sys.platform in ("linux", "darwin") and family == socket.AF_INET:
            line.setsockopt(socket.IPPROTO_IP, IP_PKTINFO, 1)
        line.bind(address)
    except OSError:
        line.close()
        raise
    return line


def receive(line: socket.socket, most_bytes: int) -> tuple[bytes, Source]:
    if sys.platform == "win32":  # Python has no recvmsg there.
        data, sender = line.recvfrom(most_bytes)
        return data, (*sender, ())
    data, ancillary, _, sender = line.recvmsg(most_bytes, ANCILLARY_BYTES)
    # in_pktinfo is an interface, the address to send from, and the address that was asked.
    answer = tuple(
        (level, kind, bytes(4) + info[8:] * 2 if level == socket.IPPROTO_IP else info)
        for level, kind, info in ancillary
    )
    return data, (*sender, answer)


def send(line: socket.socket, data: bytes, to: Source) -> None:
    if sys.platform == "win32":
        line.sendto(data, to[:-1])
    else:
        line.sendmsg([data], to[-1], 0, to[:-1])
