"""Which homes can play each other, with real windows, routers and servers. See docs/online.md.

With `-s`, each prints how long its connection, or its refusal, took.
"""

import time
from contextlib import ExitStack, contextmanager

import pytest

from tests.homes.internet import SERVER, Internet
from tests.wires import fields_of

ROOM = "game.flow.room"
MET = "Your rival is here"


@pytest.fixture
def internet(_display, tmp_path):
    with ExitStack() as stack:
        yield Internet(stack, tmp_path)


@contextmanager
def timed(what):
    begun = time.perf_counter()
    yield
    print(f"{what}: {time.perf_counter() - begun:.1f} s")


def online(home, name):
    device = home.device(name)
    device.click("Street Online")
    return device


def invite(host, guest):
    with timed("invitation"):
        host.click("Invite a friend elsewhere")
        host.wait_for("Copy link")
    guest.read("app.take_request", link := host.read(f"{ROOM}.hosting.outbox.link"), call=True)
    guest.wait_for("Ann invites you to a match.")
    assert guest.packets_sent() == 0
    guest.click("Join")
    return fields_of(link)


def send_answer(guest, host):
    with timed("answer link"):
        guest.wait_for("Copy answer link")
    host.read("app.take_request", guest.read(f"{ROOM}.joining.outbox.link"), call=True)


def fight(*devices):
    with timed("connection"):
        for device in devices:
            device.wait_for(MET)
    for device in devices:
        device.click("Ready")
    for device in devices:
        device.wait_for("Round 1")


def clock_runs_on(*devices):
    """Neither side can go further than a few ticks without the other's inputs."""
    goal = devices[0].read("game.seconds") - 2
    for device in devices:
        device.wait_until_at_most("game.seconds", goal)


@pytest.mark.parametrize("ipv6_only", [False, True], ids=["ipv4", "ipv6"])
def test_on_one_network_four_presses_on_each_side_lead_to_a_fight(internet, ipv6_only):
    home = internet.home(ipv6_only=ipv6_only)
    host, guest = online(home, "Ann"), online(home, "Bo")
    assert (host.packets_sent(), guest.packets_sent()) == (0, 0)
    host.click("Host nearby")
    with timed("found"):
        guest.click("Find")
        guest.click("Ann")
        host.wait_for("Bo wants to play")
    host.click("Accept")
    fight(host, guest)


def test_hosting_with_a_link_alone_sends_nothing(internet):
    host = online(internet.home(), "Ann")
    host.read("app.host", 0, call=True)
    host.wait_for("Copy link")
    host.wait_frames(60)
    assert host.packets_sent() == 0
    host.click("Be seen nearby")
    assert any(host.packets_sent() or host.wait_frames(10) for _ in range(100))


@pytest.mark.parametrize("protocol", ["upnp", "pcp", "nat-pmp"])
def test_a_router_that_opens_a_port_lets_any_guest_in_and_closes_it_afterwards(internet, protocol):
    home = internet.home(random_ports=True)
    home.open_ports_by(protocol)
    host, guest = online(home, "Ann"), online(internet.home(random_ports=True), "Bo")
    assert (host.packets_sent(), home.has_open_port()) == (0, False)
    assert invite(host, guest)["nat"] == "mapped"
    fight(host, guest)
    assert home.has_open_port()
    host.quit()
    assert not home.has_open_port()


def test_a_guest_who_moves_to_another_network_in_mid_match_carries_on(internet):
    home, elsewhere = internet.home(), internet.home(random_ports=True)
    home.open_ports_by("upnp")
    host, guest = online(home, "Ann"), online(home, "Bo")
    invite(host, guest)
    fight(host, guest)
    assert host.read(f"{ROOM}.address").startswith("192.168.")
    elsewhere.plug_in(guest.machine)
    clock_runs_on(guest, host)
    assert host.read(f"{ROOM}.address").startswith("11.")


@pytest.mark.parametrize("ipv6_only", [False, True], ids=["port-keeping", "ipv6"])
def test_two_closed_routers_are_punched_through_with_an_answer_link(internet, ipv6_only):
    host, guest = (online(internet.home(ipv6_only=ipv6_only), name) for name in ("Ann", "Bo"))
    assert (":" in invite(host, guest)["host"]) == ipv6_only
    guest.wait_for("One more step")
    send_answer(guest, host)
    fight(host, guest)


def test_a_guests_router_can_open_the_port_for_a_host_whose_router_cannot(internet):
    home = internet.home()
    home.open_ports_by("upnp")
    host, guest = online(internet.home(random_ports=True), "Ann"), online(home, "Bo")
    invite(host, guest)
    send_answer(guest, host)
    fight(host, guest)


@pytest.mark.parametrize(
    ("guests_home", "guest_reads", "host_reads"),
    [
        ({"random_ports": True}, "Your router blocks", "Your friend’s router blocks"),
        ({"ipv6_only": True}, "different kinds of address", "different kinds of address"),
    ],
    ids=["random-ports", "ipv6-and-ipv4"],
)
def test_where_nothing_can_work_both_are_told_why(internet, guests_home, guest_reads, host_reads):
    host, guest = online(internet.home(), "Ann"), online(internet.home(**guests_home), "Bo")
    invite(host, guest)
    with timed("the guest's refusal"):
        guest.wait_for(guest_reads)
    send_answer(guest, host)
    with timed("the host's refusal"):
        host.wait_for(host_reads)
    assert all(
        each.sees("Or use a relay: a computer") and not each.sees(MET) for each in (host, guest)
    )


def test_with_the_relay_that_a_leaderboard_names_a_code_joins_any_two_homes(internet):
    internet.serve(7777, "--relay", "7777")
    internet.serve(8000, "--name-relay", SERVER)
    homes = [internet.home(random_ports=True) for _ in range(3)]
    host, guest = online(homes[0], "Ann"), online(homes[1], "Bo")
    for device in (host, guest):
        assert device.read("app.shell.context.online.join", f"http://{SERVER}:8000", "X", call=True)
    host.click("Invite a friend elsewhere")
    host.wait_for("Copy code")
    guest.click("Room code")
    guest.wait_dialog("Room code")
    guest.type_over(host.read(f"{ROOM}.hosting.code").lower())
    with timed("asked"):
        guest.key("Return")
        host.wait_for("Bo wants to play")
    host.click("Accept")
    fight(host, guest)
    homes[2].plug_in(guest.machine)
    clock_runs_on(guest, host)


def test_a_device_finds_another_nearby_and_both_end_with_all_the_progress(internet):
    home = internet.home()
    first, second = home.device("Ann"), home.device("")
    for device in (first, second):
        for button in ("Settings", "Progress", "Send to another device"):
            device.click(button)
        assert device.packets_sent() == 0
    first.click("Show a code")
    second.click("Find nearby")
    second.click("Ann · Linux")
    second.wait_for("Type the code")
    second.type_over(first.read("app.shell.devices.code"))
    second.click("Connect")
    for device in (first, second):
        device.click("Merge")
    second.wait_for("Imported.")
    assert second.read("app.shell.keeper.name") == "Ann"
