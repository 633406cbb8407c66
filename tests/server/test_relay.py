import socket
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clashapp.rules.netplay import packets
from clashapp.rules.netplay.packets import GUEST, HOST, LARGEST_BYTES, RELAY, Envelope, RelayNote
from clashapp.server import relay as limits
from clashapp.server.relay import Relay
from tests.server.processes import server
from tests.wires import KEY, LOOPBACK, relay_process

ANN, BO, CY = ((f"127.0.0.{number}", 5000) for number in (1, 2, 3))


def packet(sender, key=KEY, body=b"hello"):
    return packets.seal(Envelope(key, sender, body=body))


def note(answer):
    envelope = packets.unseal(answer[0])
    return RelayNote(envelope.body) if envelope.sender == RELAY else None


@pytest.fixture
def relay():
    relay = Relay()
    relay.route(packet(HOST), ANN, 0)
    relay.route(packet(GUEST), BO, 0)
    return relay


def test_it_forwards_between_the_two_holders_and_nobody_else(relay):
    assert relay.route(packet(HOST), ANN, 0.1) == (packet(HOST), BO)
    assert relay.route(packet(GUEST), BO, 0.1) == (packet(GUEST), ANN)
    for sender in (HOST, GUEST, RELAY):
        assert relay.route(packet(sender), CY, 0.1) is None
    assert note(relay.route(packet(GUEST, bytes(16)), CY, 0.1)) is RelayNote.NO_ROOM
    assert relay.route(packet(HOST, body=bytes(LARGEST_BYTES)), ANN, 0.1) is None


@given(st.binary(max_size=300), st.integers(0, 2), st.booleans())
def test_no_answer_is_longer_than_its_question(body, sender, is_sealed):
    question = packet(sender, body=body) if is_sealed else body
    answer, goal = Relay().route(question, CY, 0) or (b"", CY)
    assert (len(answer) <= len(question), goal) == (True, CY)


def test_a_holder_whose_address_has_changed_goes_on(relay):
    relay.route(packet(HOST), ANN, 2.5)
    assert relay.route(packet(GUEST), CY, 2.5) == (packet(GUEST), ANN)
    assert relay.route(packet(HOST), ANN, 2.5) == (packet(HOST), CY)


def test_a_flood_is_cut_to_the_rate(relay):
    passed = [relay.route(packet(HOST), ANN, 1 + n / 1000) for n in range(1000)]
    assert len(list(filter(None, passed))) == limits.PACKETS_A_SECOND
    assert relay.route(packet(HOST), ANN, 2)


@pytest.mark.parametrize("sender", [HOST, GUEST])
@pytest.mark.parametrize("host", ["127.0.0.2", "2001:db8::{}"])
def test_whoever_guesses_rooms_is_stopped_for_the_minute_and_their_own_match_goes_on(sender, host):
    relay, lonely, player = Relay(), b"l" * 16, (host.format(0), 5000)
    for room in (KEY, lonely):
        relay.route(packet(HOST, room), ANN, 0)
    relay.route(packet(GUEST), player, 0)
    for guess in range(limits.TRIES_A_MINUTE):
        relay.route(packet(sender, bytes([guess] * 16)), (host.format(guess), 1 + guess), 0)
    assert note(relay.route(packet(GUEST, lonely), player, 0)) is RelayNote.TOO_MANY
    assert relay.route(packet(GUEST), player, 0) == (packet(GUEST), ANN)
    relay.route(packet(HOST, lonely), ANN, 60)
    assert relay.route(packet(GUEST, lonely), player, 60) == (packet(GUEST, lonely), ANN)


def test_rooms_are_limited_and_expire(relay, monkeypatch):
    for number in range(100):
        relay.route(packet(HOST, bytes([number] * 16)), CY, 0)
    assert len(relay.rooms) == 1 + limits.ROOMS_AN_ADDRESS
    monkeypatch.setattr(limits, "MOST_ROOMS", len(relay.rooms))
    assert note(relay.route(packet(HOST, b"k" * 16), BO, 0)) is RelayNote.TOO_MANY
    relay.route(packet(HOST), ANN, 20)
    relay.route(b"", CY, limits.ROOM_KEPT + 1)
    assert list(relay.rooms) == [KEY]


def test_the_command_relays_on_a_real_socket_and_names_a_port_that_is_taken():
    command = [sys.executable, "-m", "clashapp", "serve", "--relay"]
    with (
        subprocess.Popen([*command, "0"], stdout=subprocess.PIPE, text=True) as server,
        socket.socket(type=socket.SOCK_DGRAM) as host,
        socket.socket(type=socket.SOCK_DGRAM) as guest,
    ):
        try:
            port = int(server.stdout.readline().rpartition(":")[2])
            for end in (host, guest):
                end.settimeout(20)
                end.connect((LOOPBACK, port))
            host.send(bytes(2000))
            host.send(packet(HOST))
            assert packets.unseal(host.recv(999)).sender == RELAY
            guest.send(packet(GUEST))
            assert host.recv(999) == packet(GUEST)
            second = subprocess.run(
                [*command, str(port)], capture_output=True, text=True, timeout=20
            )
            assert (second.returncode, "cannot listen on 127.0.0.1" in second.stderr) == (1, True)
        finally:
            server.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere loopback has one address")
@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_a_relay_answers_from_the_address_that_was_asked(host):
    with (
        relay_process("-m", "clashapp", "serve", "--relay", "0", "--host", host) as port,
        socket.socket(type=socket.SOCK_DGRAM) as caller,
    ):
        caller.settimeout(20)
        caller.sendto(packet(HOST), ("127.0.0.2", port))
        assert caller.recvfrom(999)[1] == ("127.0.0.2", port)


@pytest.mark.parametrize(
    ("options", "named"), [((), None), (("--name-relay", " Localhost "), "localhost:7777")]
)
def test_a_leaderboard_server_names_the_relay_that_it_was_given(tmp_path, options, named):
    with server(f"sqlite:///{tmp_path}/boards.db", *options) as (_, client):
        assert client.get("/relay").json() == {"relay": named}
