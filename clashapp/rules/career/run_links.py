"""A link that holds a whole run. It holds no score: that comes from playing its replay."""

import struct
from dataclasses import replace
from enum import Enum, auto
from zlib import crc32

from clashapp.rules.career.packing import pack, unpack
from clashapp.rules.career.record import Record
from clashapp.rules.checks import Refused, allow
from clashapp.rules.links import LinkFault, bytes_in, link_to
from clashapp.rules.names import as_name
from clashapp.rules.replay import Replay

KIND, VERSION = "run", 1
# The games whose seed alone makes a fair race. A seed code stores the place in this list.
RACES = ("ladder", "tower", "league")
# It leaves room for a sentence round the link. A longer run is shared as a file.
LONGEST_LINK = 3600
# A longer link needs a QR code of over 105 modules, which is hard to read from a phone's screen.
LONGEST_IN_QR = 770
# The body's length, that length inverted, and the body's CRC-32. So a link that is cut short can be
# told from one that was changed, and both from one of a later version.
_HEAD = struct.Struct(">HHI")


class RunFault(Enum):
    CHANGED = auto()


def sender_of(replay: Replay) -> str:
    return as_name(replay.options.get("player", "")) if replay.game in RACES else ""


def shared_replay(record: Record, name: str) -> Replay:
    """The player's own run is signed with the player's name."""
    replay = record.replay()
    is_signed = name and record.is_own and record.game in RACES
    return replace(replay, options=replay.options | {"player": name}) if is_signed else replay


def link_of(record: Record, name: str) -> str:
    return to_link(shared_replay(record, name)) if record.packed and record.game in RACES else ""


def to_link(replay: Replay) -> str:
    """Empty if its game has no links, or if it is too long for one."""
    if replay.game not in RACES or len(body := bytes([VERSION]) + pack(replay)) > LONGEST_LINK:
        return ""
    link = link_to(KIND, _HEAD.pack(len(body), len(body) ^ 0xFFFF, crc32(body)) + body)
    return link if len(link) <= LONGEST_LINK else ""


def from_link(text: str) -> dict[str, object]:
    """The document of a link's replay, which has yet to be checked. Raises Refused."""
    data = bytes_in(text, KIND)
    allow(len(data) > _HEAD.size + 1, LinkFault.CUT_SHORT)
    length, inverted, checksum = _HEAD.unpack_from(data)
    allow(length and length ^ inverted == 0xFFFF, RunFault.CHANGED)
    body = data[_HEAD.size :][:length]
    allow(len(body) == length, LinkFault.CUT_SHORT)
    allow(crc32(body) == checksum, RunFault.CHANGED)
    allow(body[0] <= VERSION, LinkFault.TOO_NEW)
    try:
        document = unpack(body[1:])
    except ValueError:
        raise Refused(RunFault.CHANGED) from None
    allow(document["game"] in RACES, LinkFault.TOO_NEW)
    return document
