"""What two devices do before and between matches: codes, admission, names, and ways to meet."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clashapp.rules.base32 import CodeFault
from clashapp.rules.career.device_links import DeviceLink, read_device_link
from clashapp.rules.checks import Refused
from clashapp.rules.names import as_name
from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.code import BITS, Code
from clashapp.rules.netplay.packets import GUEST, HOST, LARGEST_BYTES, RoomKey
from clashapp.rules.netplay.peer import DisconnectReason, Peer
from clashapp.rules.netplay.reach import MOST_WAYS, Nat, Obstacle, Reach
from clashapp.rules.netplay.sealed import LARGEST_PAYLOAD, Forged, SealedStream
from clashapp.rules.street.netplay.invitation import (
    Answer,
    Invitation,
    read_answer,
    read_invitation,
)
from tests.wires import FINGERPRINT, KEY, LinkQuality, Side, on_loopback, play_simulated

V4, V6, PUBLIC = Address("127.0.0.1", 5), Address("::1", 5), bytes(16)


def host_of(*keys):
    host = Peer(keys[0], HOST, FINGERPRINT, 1, 0)
    host.other_keys, host.name = keys[1:], "Ann"
    return host


def guest_of(key, nonce=2, name="Bo"):
    guest = Peer(RoomKey(key), GUEST, FINGERPRINT, nonce, 0)
    guest.name = name
    return guest


def talk(host, guest):
    host.receive(guest.packet(0), 0)
    guest.receive(host.packet(0), 0)


def test_a_guest_with_the_public_key_must_be_accepted_and_one_with_the_link_need_not():
    for key, asks in ((KEY, False), (PUBLIC, True)):
        host, guest = host_of(RoomKey(KEY), RoomKey(PUBLIC, asks=True)), guest_of(key)
        for side in (host, guest):
            side.set_ready(True)
        talk(host, guest)
        assert (host.their_name, guest.their_name) == ("Bo", "Ann")
        assert (host.has_agreed, guest.has_agreed) == (not asks, not asks)
        host.accept()
        talk(host, guest)
        assert (host.has_agreed, guest.has_agreed) == (True, True)


def test_a_declined_guest_is_told_and_its_late_packets_do_not_ask_again():
    key = RoomKey(PUBLIC, asks=True)
    host, guest = host_of(key), guest_of(PUBLIC)
    talk(host, guest)
    late = guest.packet(0)
    host.decline()
    guest.receive(host.packet(0, leaving=True), 0)
    assert (guest.disconnect_reason, guest.has_met) == (DisconnectReason.DECLINED, False)
    assert not host_of(key).receive(late, 0)
    assert host_of(key).receive(guest_of(PUBLIC, nonce=3).packet(0), 0)


@given(st.text(max_size=30) | st.just("👨‍👩‍👧‍👦" * 20))
def test_any_name_fits_a_packet_and_arrives_as_a_name(text):
    host, guest = host_of(RoomKey(KEY)), guest_of(KEY, name=as_name(text))
    assert len(packet := guest.packet(0)) <= LARGEST_BYTES
    assert host.receive(packet, 0)
    assert guest.name.startswith(host.their_name)
    assert host.their_name == guest.name or len(guest.name.encode()) > 150


@pytest.mark.parametrize(
    ("quality", "bars"),
    [
        (LinkQuality(20), 4),
        (LinkQuality(90), 3),
        (LinkQuality(170), 2),
        (LinkQuality(20, 0, 0.3), 1),
    ],
)
def test_the_bars_follow_the_ping_and_the_loss(quality, bars):
    sides = Side(0, 1), Side(1, 1)
    ended = play_simulated(sides, quality)
    assert sides[0].peer.bars(int(ended)) == bars
    assert sides[0].peer.bars(int(ended) + 2000) == 0


@given(st.integers(0, 2**BITS - 1))
def test_a_code_is_read_as_people_type_it(number):
    text = str(code := Code(number))
    lookalikes = text.replace("0", "O").replace("1", "l")
    for form in (text, text.lower(), f"\ufeff {text.replace('-', ' ')}\r\n", lookalikes):
        assert Code.read(form) == code


@pytest.mark.parametrize(
    ("text", "cause"), [("3F9K", CodeFault.WRONG_LENGTH), ("3F9K-2QXÜ", CodeFault.MISTYPED)]
)
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refused) as refusal:
        Code.read(text)
    assert refusal.value.reason is cause


def test_each_link_holds_every_way_and_skips_those_that_are_no_use():
    reach = Reach((V4, V6), Nat.STEADY)
    invitation = Invitation(reach, KEY, name="<b>Ann</b>")
    assert read_invitation(invitation.link) == invitation
    assert read_answer(Answer(reach, KEY).link) == Answer(reach, KEY)
    assert read_device_link(DeviceLink(reach, Code(7)).link) == DeviceLink(reach, Code(7))
    junk = [7, None, "example.org:9", "224.0.0.1:9", "127.0.0.1:0", *[str(V6)] * 40]
    odd = read_invitation(on_loopback(invitation.link, ways=junk, nat=[], name=3))
    assert (odd.reach, odd.name) == (Reach((V4, *[V6] * (MOST_WAYS - 1))), "")


@pytest.mark.parametrize(
    ("own", "theirs", "obstacle"),
    [
        (Reach((V4,), Nat.STEADY), Reach((V4,), Nat.STEADY), None),
        (Reach((V4,), Nat.STRICT), Reach((V4,), Nat.MAPPED), None),
        (Reach((V4, V6), Nat.STRICT), Reach((V6,), Nat.UNKNOWN), None),
        (Reach((V4,), Nat.STRICT), Reach((V4,), Nat.STEADY), Obstacle.OWN_STRICT),
        (Reach((V4,), Nat.STEADY), Reach((V4,), Nat.UNKNOWN), Obstacle.THEIRS_UNKNOWN),
        (Reach((V4,), Nat.MAPPED), Reach((V6,), Nat.UNKNOWN), Obstacle.OTHER_IP_VERSION),
    ],
)
def test_both_sides_see_an_obstacle_or_neither(own, theirs, obstacle):
    assert own.obstacle_to(theirs) is obstacle
    assert bool(theirs.obstacle_to(own)) == bool(obstacle)


def greeted(other_key=KEY):
    first, second = SealedStream(KEY, HOST, b"a" * 16), SealedStream(other_key, GUEST, b"b" * 16)
    assert first.feed(second.greeting) == second.feed(first.greeting) == []
    return first, second


@given(st.lists(st.tuples(st.integers(0, 255), st.binary(max_size=99))), st.integers(1, 200))
def test_a_sealed_stream_delivers_its_messages_however_the_bytes_are_split(messages, step):
    first, second = greeted()
    data = b"".join(first.seal(*message) for message in messages)
    parts = (data[at : at + step] for at in range(0, len(data), step))
    assert [message for part in parts for message in second.feed(part)] == messages


def test_a_sealed_stream_hides_its_content_and_refuses_any_meddling():
    sealed = greeted()[0].seal(1, b"all my progress")
    assert b"progress" not in sealed
    changed = [
        sealed[:at] + bytes([sealed[at] ^ 1]) + sealed[at + 1 :] for at in range(4, len(sealed))
    ]
    for stream, data in (
        *((greeted()[1], each) for each in changed),
        (greeted()[1], sealed * 2),
        (greeted()[0], sealed),
        (greeted(PUBLIC)[1], sealed),
        (greeted()[1], (LARGEST_PAYLOAD + 1).to_bytes(4)),
        (SealedStream(KEY, HOST, PUBLIC), b"GET / HTTP/1.1\r\nHost: localhost\r\n"),
    ):
        with pytest.raises(Forged):
            stream.feed(data)
