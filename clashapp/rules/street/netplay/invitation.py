"""The link that invites a player to an online match."""

import re
from typing import NamedTuple

from clashapp.rules.checks import Refused
from clashapp.rules.links import LinkFault, read_link, write_link
from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.packets import KEY_BYTES

KIND, VERSION = "street", 1


class Invitation(NamedTuple):
    # The host's own, or the relay's.
    address: Address
    key: bytes
    is_relayed: bool = False

    @property
    def link(self) -> str:
        host, port = self.address
        fields = {"v": VERSION, "host": host, "port": port, "key": self.key.hex()}
        return write_link(KIND, fields | ({"relay": True} if self.is_relayed else {}))


def read_invitation(text: str) -> Invitation:
    """Raises Refused with a `LinkFault`."""
    match read_link(text, KIND, VERSION):
        case {"v": 1, "host": str(host), "port": int(port), "key": str(key), **rest}:
            address = Address(host.lower(), int(port))
            if address.is_usable and re.fullmatch(f"[0-9a-fA-F]{{{2 * KEY_BYTES}}}", key):
                return Invitation(address, bytes.fromhex(key), rest.get("relay") is True)
    raise Refused(LinkFault.CUT_SHORT)
