"""A host and a port, as a person types them."""

import re
import unicodedata
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

LAST_PORT, RELAY_PORT, STUN_PORT = 65_535, 7777, 3478
_AROUND = " \t\r\n<>\"'`“”„\N{LEFT SINGLE QUOTATION MARK}’«»/,"
_NAME = re.compile(r"(?=.{1,253}$)([a-z0-9_-]{1,63}\.)*(?![0-9]+$)[a-z0-9_-]{1,63}\.?")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def version(self) -> int:
        """Of IP, which is 4 or 6. It is 0 for a name."""
        with suppress(ValueError):
            return ip_address(self.host).version
        return 0

    @property
    def is_usable(self) -> bool:
        """Whether it names one machine, and a port on it."""
        if not 1 <= self.port <= LAST_PORT:
            return False
        with suppress(ValueError):
            number = ip_address(self.host)
            is_many = number.is_multicast or self.host == "255.255.255.255"
            return not (is_many or number.is_unspecified or "%" in self.host)
        return bool(_NAME.fullmatch(self.host))


def bare_address(text: str) -> str:
    """Without what a chat, a mail or a keyboard for another script puts in and round it."""
    plain = unicodedata.normalize("NFKC", text[:600]).replace("。", ".")
    visible = "".join(c for c in plain if unicodedata.category(c) != "Cf")
    bare = re.sub(r"\s*:\s*", ":", visible.strip(_AROUND))
    return re.sub(r"(?i)^(udp://|stun:(?![0-9]+$)/*)", "", bare)


def parse_address(text: str, port: int = RELAY_PORT) -> Address | None:
    """From HOST or HOST:PORT. An IPv6 host with a port stands in square brackets."""
    bare = bare_address(text).lower()
    if found := re.fullmatch(r"(?:\[(.+)\]|([^:]+))(?::([0-9]{1,5}))?\.?", bare):
        address = Address(found[1] or found[2], int(found[3] or port))
    else:
        address = Address(bare, port)
    return address if address.is_usable else None
