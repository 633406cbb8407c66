"""The link that invites a player to an online match, and the link that answers it."""

import re
from typing import NamedTuple

from clashapp.rules.checks import Refused
from clashapp.rules.links import LinkFault, read_link, write_link
from clashapp.rules.names import as_name
from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.packets import KEY_BYTES
from clashapp.rules.netplay.reach import Reach

KIND, ANSWER_KIND, VERSION = "street", "answer", 1
# What a room's `Code` is a key for.
ROOM = "room"
_HEX = re.compile(f"[0-9a-fA-F]{{{2 * KEY_BYTES}}}")


class Invitation(NamedTuple):
    # The host's own, or the relay's.
    reach: Reach
    key: bytes
    is_relayed: bool = False
    name: str = ""

    @property
    def link(self) -> str:
        (host, port), *others = self.reach.ways
        fields = {"v": VERSION, "host": host, "port": port, "key": self.key.hex()}
        more = {"relay": self.is_relayed, "name": self.name}
        fields |= {name: value for name, value in more.items() if value}
        return write_link(KIND, fields | self.reach._replace(ways=tuple(others)).fields())


class Answer(NamedTuple):
    """A guest's ways, for the host to call while the guest calls too."""

    reach: Reach
    room: bytes

    @property
    def link(self) -> str:
        fields = {"v": VERSION, "room": self.room.hex()}
        return write_link(ANSWER_KIND, fields | self.reach.fields())


def read_invitation(text: str) -> Invitation:
    """Raises Refused with a `LinkFault`."""
    match read_link(text, KIND, VERSION):
        case {"v": 1, "host": str(host), "port": int(port), "key": str(key), **rest}:
            address, name = Address(host.lower(), int(port)), rest.get("name")
            if address.is_usable and _HEX.fullmatch(key):
                reach, is_relayed = Reach.of_fields(rest, address), rest.get("relay") is True
                name = as_name(name) if isinstance(name, str) else ""
                return Invitation(reach, bytes.fromhex(key), is_relayed, name)
    raise Refused(LinkFault.CUT_SHORT)


def read_answer(text: str) -> Answer:
    """Raises Refused with a `LinkFault`."""
    match read_link(text, ANSWER_KIND, VERSION):
        case {"v": 1, "room": str(room), **rest} if _HEX.fullmatch(room):
            return Answer(Reach.of_fields(rest), bytes.fromhex(room))
    raise Refused(LinkFault.CUT_SHORT)
