import socket
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clashapp.rules.netplay import packets
from clashapp.rules.netplay.packets import GUEST, HOST, LARGEST_BYTES, RELAY, Envelope
from clashapp.server import relay as limits
from clashapp.server.relay import Relay
from tests.wires import KEY, LOOPBACK, relay_process

ANN, BO, CY = ((f"127.0.0.{number}", 5000) for number in (1, 2, 3))


def packet(sender, key=KEY, body=b"hello"):
    return packets.seal(Envelope(key, sender, body=body))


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
    assert relay.route(packet(GUEST, bytes(16)), CY, 0.1) is None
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


def test_rooms_are_limited_and_expire(relay, monkeypatch):
    for number in range(100):
        relay.route(packet(HOST, bytes([number] * 16)), CY, 0)
    assert len(relay.rooms) == 1 + limits.ROOMS_AN_ADDRESS
    monkeypatch.setattr(limits, "MOST_ROOMS", len(relay.rooms))
    assert relay.route(packet(HOST, b"k" * 16), BO, 0) is None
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
