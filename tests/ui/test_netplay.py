"""Online versus between real windows, on loopback."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtNetwork import QHostAddress, QUdpSocket

from clashapp import replays
from clashapp.rules.netplay import peer
from clashapp.rules.street.tournament.catalogue import V2
from clashapp.services import qr
from tests.ui.checks import layout_faults
from tests.ui.test_street_modes import stored_replays
from tests.wires import LOOPBACK, LinkQuality, Proxy, fields_of, on_loopback, relay_process

PHONE, SMALL = (360, 640), (640, 360)


def host(start, relay="", **options):
    player = start("netplay", "host", **{"size": SMALL} | options)
    if relay:
        player.click(player.one("relay"))
        player.type_over(relay)
    player.click("Host")
    player.wait_for("Waiting for a rival")
    return player


def invited(start, link, profile="guest"):
    player = start(None, profile, size=PHONE)
    player.app.take_request(link)
    player.wait_for("You are invited")
    return player


def meet(start, hosting, **changes):
    guest = invited(start, on_loopback(hosting.game.flow.room.link, **changes))
    guest.touch("Join")
    for player in (hosting, guest):
        player.wait_for("Your rival is here")
    return guest


def begin(*players):
    for player in players:
        player.click("Ready")
    players[0].wait(lambda: all("online" in player.state for player in players))


def test_a_match_through_a_bad_line_ends_alike_on_both_sides_and_has_a_rematch(start, monkeypatch):
    for key, fighter in list(V2.fighters.items()):
        monkeypatch.setitem(V2.fighters, key, replace(fighter, health=10))
    hosting = host(start)
    with Proxy(fields_of(hosting.game.flow.room.link)["port"], LinkQuality(100, 10, 0.05)) as proxy:
        guest = meet(start, hosting, port=proxy.port)
        guest.touch("Glacier")
        hosting.wait(lambda: hosting.game.flow.room.rival == "glacier")
        assert layout_faults(guest) == layout_faults(hosting) == []
        begin(hosting, guest)
        for seat, (player, mine) in enumerate(((hosting, "blaze"), (guest, "glacier"))):
            assert (player.state["online"]["seat"], player.state["fighters"][0]["id"]) == (
                seat,
                mine,
            )
            assert not player.game.setGameState({"winner": "player"})

        def throws_ice_and_has_won(rounds):
            guest.touch(guest.one("touch:special"))
            return guest.game.tally[1] >= rounds

        guest.wait(lambda: throws_ice_and_has_won(1))
        guest.wait(lambda: guest.game.winner or throws_ice_and_has_won(2))
        guest.wait_for("You Win!")
        hosting.wait_for("Your Rival Wins!")
        assert (guest.state["winner"], hosting.state["winner"]) == ("player", "enemy")
        assert hosting.state["online"]["rollbacks"]
        assert hosting.state["online"]["ping_ms"] >= 80
        assert hosting.sounds.count("frost") == guest.sounds.count("frost") > 0
        (replay,) = stored_replays(hosting, "netplay")
        assert stored_replays(guest, "netplay") == [replay]
        assert replays.verify(replay).winner == "enemy"

        guest.touch(guest.live_button("Rematch"))
        hosting.wait_for("Your rival wants a rematch.")
        hosting.click(hosting.live_button("Rematch"))
        guest.wait(lambda: not (guest.game.winner or hosting.game.winner))


def test_an_invitation_shows_its_address_and_sends_nothing_before_join(start):
    listener = QUdpSocket()
    assert listener.bind(QHostAddress(LOOPBACK), 0)
    link = on_loopback(host(start).game.flow.room.link, port=listener.localPort())
    guest = start("netplay", "guest", size=PHONE)
    QGuiApplication.clipboard().setText(f"Fight me! {link}\r\n")
    guest.click("Paste link")
    guest.wait_for(f"{LOOPBACK}:{listener.localPort()}")
    guest.wait_frames(20)
    assert not listener.hasPendingDatagrams()
    assert layout_faults(guest) == []
    guest.key("Return")
    guest.wait(listener.hasPendingDatagrams)


def test_the_qr_code_holds_the_link_and_the_port_is_open_only_while_hosting(start):
    hosting = host(start, size=(960, 720))
    hosting.wait_frames()
    link = hosting.game.flow.room.link
    assert qr.scan(hosting.picture()) == link
    hosting.click("Copy link")
    assert QGuiApplication.clipboard().text() == link

    def is_free():
        alone = QUdpSocket.BindFlag.DontShareAddress
        return QUdpSocket().bind(QHostAddress(LOOPBACK), fields_of(link)["port"], alone)

    assert not is_free()
    hosting.click("Leave the room")
    assert is_free()


def test_two_players_meet_through_a_relay_and_a_menu_pauses_nothing(start):
    with relay_process() as port:
        hosting = host(start, f" {LOOPBACK}:{port} ")
        assert fields_of(hosting.game.flow.room.link)["port"] == port
        guest = meet(start, hosting)
        begin(hosting, guest)
        guest.key("Escape")
        guest.wait(lambda: guest.dialog)
        guest.wait(lambda: max(player.state["time_left"] for player in (guest, hosting)) < 59.5)
        guest.app.shell.host.showLauncher()
        hosting.wait_for("Your rival has left.")
    assert start("netplay", "host").game.flow.room.relay == f"{LOOPBACK}:{port}"


def test_a_silence_shows_and_then_ends_the_match_without_a_result(start, monkeypatch):
    hosting = host(start)
    with Proxy(fields_of(hosting.game.flow.room.link)["port"]) as proxy:
        guest = meet(start, hosting, port=proxy.port)
        begin(hosting, guest)
        proxy.quality = LinkQuality(loss=1)
        guest.wait_for("Waiting for your rival…")
        monkeypatch.setattr(peer, "TIMEOUT", 1000)
        for player in (hosting, guest):
            player.wait_for("The connection was lost.")
            assert not stored_replays(player, "netplay")
    assert guest.button("Join")


@pytest.mark.parametrize("text", ["two words", "127.0.0.1:99999"])
def test_a_relay_that_is_no_address_is_refused(start, text):
    player = start("netplay")
    player.click(player.one("relay"))
    player.type_over(text)
    player.key("Return")
    player.wait_for("A relay is a name or an address with a port")


def test_the_host_flag_prints_a_link_that_can_be_joined(start, tmp_path):
    command = [sys.executable, "-m", "clashapp", "street", "--host", "0", "--mute"]
    options = ["--size", "360x360", "--quality", "low", "--profile", tmp_path / "other"]
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE, text=True) as process:
        try:
            guest = invited(start, on_loopback(process.stdout.readline().strip()))
            guest.click("Join")
            guest.wait_for("Your rival is here")
        finally:
            process.terminate()


def test_ready_can_be_taken_back_and_a_match_closes_an_open_dialog(start):
    hosting = host(start)
    guest = meet(start, hosting)
    guest.touch("Ready")
    hosting.wait_for("Your rival is ready.")
    guest.touch("Not ready")
    hosting.wait_for("Your rival is choosing.")
    for button in ("Ready", "Menu"):
        hosting.click(button)
    guest.wait_for("Your rival is ready.")
    assert "online" not in hosting.state
    assert hosting.dialog
    guest.touch("Ready")
    hosting.wait(lambda: "online" in hosting.state)
    assert hosting.dialog is None

    hosting.app.take_request("card")
    hosting.wait_dialog("Leave the game?")
    hosting.key("Return")
    assert "online" in hosting.state


def test_the_lobby_shows_the_rivals_own_health_and_none_before_there_is_one(start):
    def healths():
        return [text for text in hosting.texts() if re.fullmatch(r"\d+/\d+", text)]

    hosting = host(start)
    assert healths() == ["180/180"]
    meet(start, hosting).touch("Volt")
    hosting.wait(lambda: healths() == ["180/180", "174/174"])


def test_leaving_a_room_with_no_fight_offers_to_stay(start):
    hosting = host(start)
    hosting.click("Back to the arcade")
    hosting.click("Stay")
    hosting.wait_no_dialog()
    assert hosting.game.flow.room.link


def test_the_problem_line_follows_the_language(start):
    player = start("netplay")
    player.game.flow.room.host("two words")
    player.wait_for("A relay is a name")
    player.app.shell.languages.choose("de")
    assert "example.org:7777" in player.game.flow.room.problem
    assert not player.sees("A relay is a name")


def test_a_match_asks_nothing_of_its_own_invitation_and_takes_its_question_along(start):
    hosting = host(start)
    guest = meet(start, hosting)
    begin(hosting, guest)
    guest.app.take_request(hosting.game.flow.room.link)
    guest.wait_for("That is the invitation to this very room.")
    assert (guest.dialog, "online" in guest.state) == (None, True)
    hosting.click("Back to the arcade")
    hosting.wait_dialog("Leave the game?")
    guest.app.shell.host.showLauncher()
    hosting.wait_for("Your rival has left.")
    hosting.wait_no_dialog()
