"""The link that leads one of a player's devices to another, to join their progress."""

from typing import NamedTuple

from clashapp.rules.checks import Refused
from clashapp.rules.links import LinkFault, read_link, write_link
from clashapp.rules.netplay.code import BITS, Code
from clashapp.rules.netplay.reach import Reach

KIND, VERSION = "device", 1


class DeviceLink(NamedTuple):
    reach: Reach
    code: Code

    @property
    def link(self) -> str:
        return write_link(KIND, {"v": VERSION, "code": self.code.number} | self.reach.fields())


def read_device_link(text: str) -> DeviceLink:
    """Raises Refused with a `LinkFault`."""
    match read_link(text, KIND, VERSION):
        case {"v": 1, "code": int(number), **rest} if 0 <= number < 1 << BITS:
            if (reach := Reach.of_fields(rest)).ways:
                return DeviceLink(reach, Code(number))
    raise Refused(LinkFault.CUT_SHORT)
