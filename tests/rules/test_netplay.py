from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clashapp import replays
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.street.netplay.match import OnlineMatch
from clashapp.rules.checks import Refused
from clashapp.rules.fight.events import Began, Called, Ended, RoundEnded
from clashapp.rules.links import LinkFault
from clashapp.rules.netplay import packets
from clashapp.rules.netplay.address import Address, parse_address
from clashapp.rules.netplay.packets import (
    GUEST,
    PROTOCOL,
    Message,
    Offer,
    Play,
    RoomKey,
    Signed,
    Status,
)
from clashapp.rules.netplay.peer import TIMEOUT, DisconnectReason, Peer
from clashapp.rules.netplay.reach import Reach
from clashapp.rules.netplay.rollback import LONGEST_PREDICTION, Rollback
from clashapp.rules.rng import Rng
from clashapp.rules.street.netplay.invitation import Invitation, read_invitation
from clashapp.rules.street.netplay.terms import fingerprint
from clashapp.rules.street.tournament.catalogue import V1
from clashapp.rules.street.tournament.players import PLAYERS, TOURNAMENT
from tests.wires import FINGERPRINT, KEY, LinkQuality, Side, fields_of, on_loopback, play_simulated

INVITATION = Invitation(Reach((Address("127.0.0.1", 4242),)), KEY)
LINK = INVITATION.link


def pair(seed=1, **options):
    return Side(0, seed, **options), Side(1, seed, **options)


class InputLog:
    """A game whose state is every input that it was given."""

    def __init__(self):
        self.inputs = []

    def save(self):
        return self.inputs.copy()

    def load(self, state):
        self.inputs = state.copy()

    def advance(self, inputs):
        self.inputs.append(inputs)
        return []


@given(st.integers(0, 4), st.lists(st.tuples(st.integers(0, 7), st.integers(0, 3)), max_size=60))
def test_rollback_ends_on_the_true_inputs_however_late_they_come(delay, script):
    game, theirs, sent = InputLog(), [bits for bits, _ in script], 0
    rollback = Rollback(game, 1, delay, held_bits=3)
    for bits, arriving in script:
        sent += arriving
        rollback.receive(sent + 5, [99])
        rollback.receive(max(0, sent - 9), theirs[max(0, sent - 9) : sent])
        rollback.correct()
        if not rollback.must_wait:
            rollback.advance(bits + 10)
        assert rollback.tick - len(rollback.remote) <= LONGEST_PREDICTION
    rollback.receive(0, theirs)
    rollback.correct()
    assert game.inputs == list(zip(theirs, rollback.local, strict=False))[: rollback.tick]
    assert rollback.confirmed == rollback.tick


def test_a_rollback_on_every_tick_changes_no_checksum():
    session = FightSession(TOURNAMENT.start("glacier", "onyx", 800, 3))
    bots = [PLAYERS["good"](seat, Rng(seat)) for seat in (0, 1)]
    past = []
    while not session.winner:
        inputs, before = (bots[0](session.duel), bots[1](session.duel)), session.save()
        session.advance(inputs)
        past = [*past[1 - LONGEST_PREDICTION :], (before, inputs)]
        checksum, ticks = session.duel.checksum(), len(session.history)
        session.load(past[0][0])
        for _, again in past:
            session.advance(again)
        assert (session.duel.checksum(), len(session.history)) == (checksum, ticks)


@pytest.mark.parametrize(
    ("quality", "delay"),
    [(LinkQuality(), 0), (LinkQuality(100, 10, 0.05), None), (LinkQuality(200, 30, 0.1), 0)],
    ids=["perfect", "fair", "foul"],
)
def test_both_sides_store_the_same_replay_and_are_told_nothing_twice(quality, delay):
    sides = pair(delay=delay)
    play_simulated(sides, quality)
    assert sides[0].replay == sides[1].replay
    verdict = replays.verify(sides[0].replay)
    assert sides[0].match.fight.duel.width == max(
        960, min(1280, *(s.peer.offer.width for s in sides))
    )
    for side in sides:
        assert side.peer.ping == pytest.approx(quality.round_trip, abs=25)
        assert side.match.session.rollback.rollbacks or not quality.round_trip
        calls = [e for _, e in side.events if isinstance(e, Called | RoundEnded | Ended)]
        assert calls[-1] == Ended(verdict.winner)
        assert len(calls) == 2 * len(side.match.fight.duel.results)
        moves = [(tick, e) for tick, e in side.events if isinstance(e, Began)]
        assert not [
            e for at, e in moves for t, o in moves if o == e and 0 < t - at <= LONGEST_PREDICTION
        ]


def test_the_side_whose_clock_runs_ahead_yields():
    sides = pair()
    play_simulated(sides, LinkQuality(100), drift=0.01)
    slow, fast = (side.match.session for side in sides)
    assert fast.waits - slow.waits == pytest.approx(0.01 * fast.rollback.tick, abs=8)
    assert slow.waits < 5


def test_games_that_differ_are_stopped_on_both_sides():
    sides = pair()

    def tamper(_seat, packet, now):
        if 5000 < now < 5500:
            sides[1].match.fight.duel.fighters[0].health -= 1
        return packet

    assert play_simulated(sides, LinkQuality(60), meddle=tamper) < 7000
    assert [side.peer.disconnect_reason for side in sides] == [DisconnectReason.DIVERGED] * 2


def test_a_silence_shows_within_a_second_and_ends_the_match_after_five():
    sides, quiet = pair(), []

    def cut(_seat, packet, now):
        quiet.extend([now] * sides[0].peer.is_quiet(int(now)))
        return packet if now < 4000 else None

    assert play_simulated(sides, LinkQuality(), meddle=cut) == pytest.approx(4000 + TIMEOUT, abs=60)
    assert 4000 < quiet[0] < 5000
    assert [(side.peer.disconnect_reason, side.replay) for side in sides] == [
        (DisconnectReason.SILENCE, None)
    ] * 2


def with_blaze(**changes):
    return replace(V1, fighters=V1.fighters | {"blaze": replace(V1.fighters["blaze"], **changes)})


def test_a_text_is_no_part_of_the_rules():
    assert fingerprint(with_blaze(name="Ember", text="")) == FINGERPRINT


@pytest.mark.parametrize("other", [V1.next_version(), with_blaze(health=999)])
def test_other_rules_or_another_protocol_never_start_a_match(other):
    sides = Side(0, 1), Side(1, 1, catalogue=other)
    play_simulated(sides, LinkQuality())
    assert [(side.peer.disconnect_reason, side.match) for side in sides] == [
        (DisconnectReason.OTHER_VERSION, None)
    ] * 2
    host = Peer(RoomKey(KEY), 0, FINGERPRINT, 1, 0)
    host.receive(RoomKey(KEY).sign(Signed(GUEST, 9, 2, 1, b"from the future")), 0)
    assert host.disconnect_reason is DisconnectReason.OTHER_VERSION


def test_a_foreign_packet_and_a_second_guest_are_ignored():
    host, guest, second = (Peer(RoomKey(KEY), min(1, n), FINGERPRINT, n + 1, 0) for n in range(3))
    assert not host.receive(Peer(RoomKey(bytes(16)), 1, FINGERPRINT, 5, 0).packet(0), 0)
    assert not host.receive(host.packet(0), 0)
    assert host.receive(guest.packet(0), 0)
    assert not host.receive(second.packet(0), 0)
    assert not host.receive(second.packet(0, leaving=True), 0)
    assert not second.receive(host.packet(0), 0)
    assert host.disconnect_reason is None


def test_no_packet_shows_the_key():
    sent = []
    play_simulated(
        pair(), LinkQuality(), meddle=lambda _, packet, __: sent.append(packet) or packet
    )
    assert sent
    assert not any(KEY[:8] in packet for packet in sent)


def met():
    host, guest = (Peer(RoomKey(KEY), seat, FINGERPRINT, seat + 1, 0) for seat in (0, 1))
    assert host.receive(guest.packet(0), 0)
    assert guest.receive(host.packet(0), 0)
    return host, guest


def test_a_packet_with_any_byte_forged_changes_nothing():
    host, guest = met()
    envelope = packets.unseal(farewell := guest.packet(5, leaving=True))
    for place, byte in enumerate(body := envelope.body):
        forged = body[:place] + bytes([byte ^ 1]) + body[place + 1 :]
        assert not host.receive(packets.seal(envelope._replace(body=forged)), 5)
    alone = Peer(RoomKey(KEY), 0, FINGERPRINT, 1, 0)
    assert not alone.receive(packets.seal(envelope._replace(protocol=9)), 5)
    assert not guest.receive(packets.seal(envelope._replace(sender=0)), 5)
    assert (host.disconnect_reason, alone.disconnect_reason, guest.disconnect_reason) == (
        None,
        None,
        None,
    )
    assert (host.receive(farewell, 5), host.disconnect_reason) == (True, DisconnectReason.LEFT)


def test_a_repeated_packet_neither_keeps_a_line_alive_nor_takes_a_later_seat():
    key = RoomKey(KEY)
    host, guest = Peer(key, 0, FINGERPRINT, 1, 0), Peer(RoomKey(KEY), 1, FINGERPRINT, 2, 0)
    lonely, hello = host.packet(0), guest.packet(0)
    assert host.receive(hello, 0)
    answer = host.packet(0)
    assert not host.receive(hello, TIMEOUT)
    host.check(TIMEOUT + 1)
    assert host.disconnect_reason is DisconnectReason.SILENCE

    assert not Peer(key, 0, FINGERPRINT, 3, 0).receive(hello, 0)
    second_guest = Peer(RoomKey(KEY), 1, FINGERPRINT, 4, 0)
    assert not any(second_guest.receive(packet, 0) for packet in (lonely, answer))


@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from("rrwwcssshhhl")), max_size=40))
def test_however_ready_is_given_and_taken_back_both_begin_the_same_match_or_neither(script):
    peers, lines, terms = met(), ([], []), {}

    def do(seat, deed):
        peer = peers[seat]
        match deed:
            case "r" | "w":
                peer.set_ready(deed == "r")
            case "c":
                peer.propose(fighter=(peer.offer.fighter + 1) % 3)
            case "s":
                lines[1 - seat].append(peer.packet(0))
            case "h" if lines[seat]:
                peer.receive(lines[seat].pop(0), 0)
            case "l" if lines[seat]:
                del lines[seat][0]
        if peer.has_agreed:
            OnlineMatch(V1, peer, None, 0)
            terms[seat] = {seat: peer.offer, 1 - seat: peer.theirs}

    for seat, deed in script + [(seat, deed) for deed in "s" + "h" * 41 for seat in (0, 1)] * 3:
        do(seat, deed)
    assert terms.get(0) == terms.get(1)
    assert terms or not all(peer.offer.ready for peer in peers)


def test_a_match_survives_noise_and_damaged_packets():
    sides, rng = pair(2), Rng(3)

    def damage(_seat, packet, _now):
        place = rng.below(len(packet))
        flipped = packet[:place] + bytes([packet[place] ^ 1 << rng.below(8)]) + packet[place + 1 :]
        return rng.pick([flipped, packet[:place], packet + b"\0", *[packet] * 7])

    play_simulated(sides, LinkQuality(40), meddle=damage)
    assert sides[0].replay == sides[1].replay is not None


@settings(max_examples=300)
@given(st.binary(max_size=300))
def test_no_bytes_upset_the_parser(data):
    host = Peer(RoomKey(KEY), 0, FINGERPRINT, 1, 0)
    assert not host.receive(data, 0)
    assert not host.receive(packets.MAGIC + RoomKey(KEY).room + data, 0)
    message = packets.decode(data)
    assert message is None or packets.decode(packets.encode(message)) == message


WORDS, HALVES = st.integers(0, 2**32 - 1) | st.integers(0, 99), st.integers(0, 2**16 - 1)
PLAYS = st.builds(Play, st.just(1), WORDS, st.integers(-128, 127), WORDS, WORDS, WORDS, WORDS)
OFFERS = st.builds(Offer, st.just(1), st.integers(0, 255), st.just(True), HALVES, WORDS)


@given(OFFERS, st.lists(st.tuples(PLAYS, st.lists(HALVES, max_size=64)), max_size=20))
def test_a_rival_who_holds_the_key_and_talks_nonsense_crashes_nothing(offer, reports):
    side, hello = Side(0, 1), Message(FINGERPRINT, 1, 0, 0, 0, Status.PRESENT, offer)
    for now, (play, inputs) in enumerate([(Play(), []), *reports], 2000):
        body = packets.encode(replace(hello, stamp=now, play=play, inputs=tuple(inputs)))
        assert side.peer.receive(RoomKey(KEY).sign(Signed(GUEST, PROTOCOL, 2, now, body)), now)
        assert packets.unseal(side.frame(now))
    assert len(side.match.session.rollback.remote) < 300


def test_a_link_is_unpadded_json_that_names_the_host():
    assert LINK.startswith("clash-arcade://street#")
    assert "=" not in LINK
    assert fields_of(LINK) == {"v": 1, "host": "127.0.0.1", "port": 4242, "key": KEY.hex()}
    assert read_invitation(INVITATION._replace(is_relayed=True).link).is_relayed


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff  {LINK}\r\n",
        f"Fight me: <{LINK}>. See you",
        f"{LINK} and bring snacks",
        f"{LINK[:60]}\r\n {LINK[60:]}",
        f"{LINK}==",
        LINK.replace("clash-arcade://street#", "CLASH-ARCADE://Street/#"),
        on_loopback(LINK, later="field"),
    ],
)
def test_a_link_is_read_as_people_pass_it_on(text):
    assert read_invitation(text) == INVITATION


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", LinkFault.NOT_A_LINK),
        (LINK[:-9], LinkFault.CUT_SHORT),
        (on_loopback(LINK, v=2), LinkFault.TOO_NEW),
        (on_loopback(LINK, port=0), LinkFault.CUT_SHORT),
        (on_loopback(LINK, key="abc"), LinkFault.CUT_SHORT),
        (on_loopback(LINK, host="<b>me</b>"), LinkFault.CUT_SHORT),
        (on_loopback(LINK, host="224.0.0.1"), LinkFault.CUT_SHORT),
        ("clash-arcade://street#" + "W1tb" * 100_000, LinkFault.TOO_LONG),
        ("clash-arcade://street#" + "W1tb" * 1000, LinkFault.CUT_SHORT),
    ],
    ids=range(9),
)
def test_a_bad_link_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refused) as refusal:
        read_invitation(text)
    assert refusal.value.reason is cause


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (" Relay.Example.org : 7777 ", ("relay.example.org", 7777)),
        ("[::1]:9", ("::1", 9)),
        ("example.org", ("example.org", 7777)),
        ("2001:db8::9", ("2001:db8::9", 7777)),
        ("my_pc:81", ("my_pc", 81)),
        *(
            (form.format("localhost", 81), ("localhost", 81))
            for form in (
                '"{}:{}"',
                "<{}:{}>",
                "udp://{}:{}",
                "{}:{}/",
                "{}\uff1a{}",
                "\ufeff{}:{}.",
            )
        ),
        *((text, None) for text in ("", "a:0", "a:70000", "a:b:9", "1.2.3:4", ":5", "a b")),
    ],
)
def test_an_address_is_a_host_and_a_port(text, address):
    assert parse_address(text) == address
