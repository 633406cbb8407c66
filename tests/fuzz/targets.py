"""Each of the project's parsers as a function of bytes, which raises nothing, and its first inputs.

A target puts the right checksum or signature on its bytes, or they would never get past those.
"""

import json
import struct
import zlib
from contextlib import suppress
from copy import deepcopy
from functools import cache

from clashapp import replays
from clashapp.controllers.career import received
from clashapp.controllers.shell import archive
from clashapp.rules import links
from clashapp.rules.base32 import write_code
from clashapp.rules.career import packing, seed_codes
from clashapp.rules.career.device_links import DeviceLink, read_device_link
from clashapp.rules.checks import Refused
from clashapp.rules.netplay import packets
from clashapp.rules.netplay.address import Address, parse_address
from clashapp.rules.netplay.code import Code
from clashapp.rules.netplay.reach import Reach
from clashapp.rules.netplay.sealed import Forged, SealedStream
from clashapp.rules.pocket import links as challenges
from clashapp.rules.street.netplay.invitation import (
    Answer,
    Invitation,
    read_answer,
    read_invitation,
)
from clashapp.server.relay import Relay
from tests.profiles import FIXTURES, NEW_YEAR
from tests.wires import KEY, Side

READERS = {"street": read_invitation, "answer": read_answer, "device": read_device_link}
RUNS = ("replay-ladder-rules2.json", "replay-tower-rules2-wren.json", "replay-league-rules2.json")


def text_of(data):
    return data.decode(errors="replace")


def link(data):
    """The bytes as a pasted text, as the JSON of each kind of link, and as a packed run."""
    for text in (text_of(data), *(links.link_to(kind, data) for kind in (*READERS, "pocket"))):
        for read in READERS.values():
            with suppress(Refused):
                found = read(text)
                assert read(found.link) == found
        with suppress(Refused):
            trainer = challenges.from_link(text)
            assert challenges.from_link(challenges.to_link(trainer)) == trainer
    body = b"\1" + zlib.compress(data, wbits=packing.RAW)[:3000]
    head = struct.pack(">HHI", len(body), len(body) ^ 0xFFFF, zlib.crc32(body))
    for text in (text_of(data), links.link_to("run", head + body)):
        try:
            received.run_of_link(text).record.replay()
        except replays.BadReplay as fault:
            fault.sentence.encode()


def first_links():
    reach = Reach((Address("192.0.2.1", 7777), Address("2001:db8::1", 9)))
    made = Invitation(reach, KEY, name="Zoë"), Answer(reach, KEY), DeviceLink(reach, Code(7))
    runs = (replays.parse((FIXTURES / name).read_bytes()) for name in RUNS)
    return [
        *(each.link.encode() for each in made),
        *(links.bytes_in(each.link, links.kind_of(each.link)) for each in made),
        b'{"v":1,"trainer":"Ann","team":["emberwing","mosshorn"]}',
        *(zlib.decompress(packing.pack(run), packing.RAW) for run in runs),
    ]


def chunks(data):
    """Each begins with its length."""
    while data:
        yield data[1 : 1 + data[0]]
        data = data[1 + data[0] :]


def packet(data):
    """A guest who has the room's key says these things, one a frame, to a host and a relay."""
    host, key, relay = Side(packets.HOST, 1), packets.RoomKey(KEY), Relay()
    host.peer.set_ready(True)
    for serial, content in enumerate(chunks(data), 1):
        signed = key.sign(packets.Signed(packets.GUEST, packets.PROTOCOL, 2, serial, content))
        for each in (content, signed):
            host.peer.receive(each, now := 1500 + 17 * serial)
            if answer := relay.route(each, ("192.0.2.1", serial), now / 1000):
                assert len(answer[0]) <= len(each)
        if host.peer.disconnect_reason:
            break
        assert len(host.frame(now)) <= packets.LARGEST_BYTES


def first_packets():
    (host, guest), key, said = (Side(seat, 1) for seat in (0, 1)), packets.RoomKey(KEY), []
    for now in range(1517, 2000, 17):
        host.peer.receive(sent := guest.frame(now), now)
        guest.peer.receive(host.frame(now), now)
        content = key.verify(packets.unseal(sent)).content
        said.append(bytes([len(content)]) + content)
    return [said[0], b"".join(said[:8]), b"".join(said)]


def code(data):
    """The bytes as a room code, an address and a seed code, and as a seed code's fields."""
    text = text_of(data)
    with suppress(Refused):
        assert Code.read(str(found := Code.read(text))) == found
    if address := parse_address(text):
        assert parse_address(str(address)) == address
    seed, game, rules, chosen = struct.unpack(">IBBH", data[:8].ljust(8, b"\0"))
    fields = [seed, game % 4, rules % 16, chosen % 4096]
    number = (seed << 28 | fields[1] << 26 | fields[2] << 22 | fields[3] << 10) + seed_codes._check(
        fields
    )
    for typed in (text, write_code(number, seed_codes.LENGTH)):
        with suppress(replays.BadReplay):
            setup = received.setup_of_code(typed)
            assert received.setup_of_code(seed_codes.to_code(setup, replays.rules_of)) == setup


def first_codes():
    return [b"3f9k-2qxm", b"[::1]:7777", b"udp://Example.org:80/", b"\0\0\0\7\1\2\0\5"]


@cache
def _export():
    return json.loads((FIXTURES / "progress-v2.json").read_bytes())


def _places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _places(node[key])


def transfer(data):
    """The bytes as a stream, and as changes to an export: a place and its new JSON in each."""
    sender, receiver = (SealedStream(KEY, seat, bytes([seat]) * 16) for seat in (0, 1))
    sender.feed(receiver.greeting)
    receiver.feed(sender.greeting)
    assert receiver.feed(sender.seal(1, data)) == [(1, data)]
    with suppress(Forged):
        assert receiver.feed(data) == []

    document = deepcopy(_export())
    content = document["content"]
    places = list(_places(content))
    for change in chunks(data):
        with suppress(ValueError):
            node, key = places[int.from_bytes(change[:2]) % len(places)]
            node[key] = json.loads(change[2:])
    if isinstance(content["history"], list):
        document["sha256"] = archive._digest(content, content["history"])
    for file in (data, json.dumps(document).encode()):
        with suppress(archive.BadArchive):
            saves = archive.parse(file, NEW_YEAR).saves
            assert saves.keys() == archive.parse(archive.dump(saves), NEW_YEAR).saves.keys()


def first_transfers():
    values = (
        b"-1",
        b"null",
        b"1e999",
        b'"x"',
        b"[[]]",
        b'{"a":1}',
        b"true",
        b"99999999999999999999",
    )
    return [bytes([2 + len(each), place, 9]) + each for place, each in enumerate(values)]


TARGETS = {
    "links": (link, first_links),
    "packets": (packet, first_packets),
    "codes": (code, first_codes),
    "transfers": (transfer, first_transfers),
}
