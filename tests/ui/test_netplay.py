"""Online versus between real windows, on loopback."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtNetwork import QHostAddress, QUdpSocket

from clashapp import replays
from clashapp.controllers.street.netplay import connection
from clashapp.rules.netplay import peer
from clashapp.rules.netplay.reach import Reach
from clashapp.rules.street.netplay.invitation import Answer
from clashapp.rules.street.tournament.catalogue import V2
from clashapp.services import qr
from tests.ui.checks import layout_faults
from tests.ui.test_street_modes import stored_replays
from tests.wires import LOOPBACK, LinkQuality, Proxy, fields_of, on_loopback, relay_process

PHONE, SMALL = (360, 640), (640, 360)


def link_of(player):
    return player.game.flow.room.hosting.outbox.link


def choose_relay(player, relay):
    player.click("Details")
    player.wait_dialog("Details")
    player.click(player.one("relay"))
    player.type_over(relay)
    player.key("Return")


def online(start, name, relay="", **options):
    player = start("netplay", name, **{"size": SMALL} | options)
    player.click(player.one("name"))
    player.type_over(name)
    if relay:
        choose_relay(player, relay)
        player.click("Close")
        player.wait_no_dialog()
    return player


def host(start, **options):
    player = start("netplay", "host", **{"size": SMALL} | options)
    player.click("Details")
    player.click("Host with a link only")
    player.wait_for("Waiting for a rival")
    player.wait_no_dialog()
    return player


def invited(start, link, profile="guest"):
    player = start(None, profile, size=PHONE)
    player.app.take_request(link)
    player.wait_for("You are invited")
    return player


def meet(start, hosting, **changes):
    guest = invited(start, on_loopback(link_of(hosting), **changes))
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
    with Proxy(fields_of(link_of(hosting))["port"], LinkQuality(100, 10, 0.05)) as proxy:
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

        scores = [player.one("setScore").property("text") for player in (guest, hosting)]
        assert scores == ["1 – 0", "0 – 1"]
        assert layout_faults(guest) == layout_faults(hosting) == []
        guest.touch(guest.live_button("Rematch"))
        hosting.wait_for("Your rival wants a rematch.")
        hosting.click(hosting.live_button("Rematch"))
        guest.wait(lambda: not (guest.game.winner or hosting.game.winner))


def meet_nearby(hosting, guest):
    hosting.click("Host nearby")
    guest.click("Find")
    guest.click(hosting.app.shell.keeper.name)
    hosting.click("Accept")
    guest.wait_for("Your rival is here")
    hosting.wait_no_dialog()


def test_a_host_is_seen_only_by_choice_and_declines_or_accepts_each_guest(start, neighbourhood):
    hosting, guest = host(start), online(start, "<b>Bo", size=PHONE)
    assert (neighbourhood.announced, neighbourhood.searches) == ({}, 0)
    hosting.click("Be seen nearby")
    guest.touch("Find")
    guest.button("Player")
    guest.key("Return")
    hosting.wait_dialog("<b>Bo wants to play")
    guest.wait_for("Waiting for Player to accept")
    hosting.wait(lambda: not neighbourhood.announced)
    hosting.click("Decline")
    guest.wait_for("The host has declined.")
    hosting.wait(lambda: neighbourhood.announced)
    guest.touch("Try again")
    hosting.click("Accept")
    guest.wait_for("Your rival is here")
    guest.touch("Good game!")
    hosting.wait_for("👍 <b>Bo: Good game!")
    assert "<b>Bo: Good game!" in hosting.spoken
    assert not any(re.search(r"\d ms|127\.|[Rr]elay|delay", text) for text in guest.texts())
    guest.click("Details")
    guest.wait_for("Ping")


def test_a_wide_window_is_filled_against_an_upright_phone_and_the_record_is_kept(
    start, monkeypatch
):
    for key, fighter in list(V2.fighters.items()):
        monkeypatch.setitem(V2.fighters, key, replace(fighter, health=10))
    hosting, guest = online(start, "Ann"), online(start, "Bo", size=PHONE)
    meet_nearby(hosting, guest)
    begin(hosting, guest)
    stage = hosting.one("stage")
    assert (stage.property("leftWall"), stage.property("rightWall")) == pytest.approx((0, 640))
    guest.wait(lambda: guest.one("stage").property("unit") > 0.55)
    for player, away in ((hosting, "left"), (guest, "right")):
        player.game.player.press(away)
    guest.wait(lambda: guest.one("stage").property("unit") == pytest.approx(360 / 960))
    guest.game.player.release("right")
    banners = []
    guest.game.bannered.connect(lambda text, _: banners.append(text))

    def has_won():
        hosting.game.player.release("left")
        hosting.game.player.press("special")
        hosting.wait_frames(2)
        hosting.game.player.release("special")
        return hosting.game.winner

    for rounds in (1, 2):
        hosting.wait(lambda rounds=rounds: has_won() or hosting.game.tally[0] >= rounds)
    guest.wait_for("Ann Wins!")
    guest.wait_for("All time against Ann: 0–1")
    assert "Ann takes it!" in banners
    assert layout_faults(guest) == []
    for player in (hosting, guest):
        for figure in player.all("fighter"):
            assert 0 < player.spot(figure).x() < player.window.width()
    assert "Ann" not in str(stored_replays(guest, "netplay"))
    hosting = start(None, "Ann")
    hosting.click("History")
    hosting.wait_for("Against Bo")


def test_a_relay_that_is_silent_is_named_and_can_be_done_without(start, monkeypatch):
    monkeypatch.setattr(connection, "RELAY_TIMEOUT", 100)
    hosting = online(start, "Ann", f"{LOOPBACK}:9")
    hosting.click("Invite a friend elsewhere")
    hosting.wait_for("The relay does not answer.")
    assert hosting.sees("learns your network address")
    hosting.click("Try without it")
    hosting.wait_for("could not be found")
    assert "relay" not in fields_of(link_of(hosting))


def test_an_answer_to_another_invitation_is_refused_and_the_room_stays(start):
    hosting = online(start, "Ann")
    hosting.click("Invite a friend elsewhere")
    hosting.wait_for("Copy link")
    link = link_of(hosting)
    QGuiApplication.clipboard().setText(Answer(Reach(()), bytes(16)).link)
    hosting.click("Paste answer link")
    hosting.wait_for("no longer open")
    assert (link_of(hosting), hosting.dialog) == (link, None)


def test_the_stun_server_is_a_setting_that_the_screen_names(start):
    player = start()
    player.click("Settings")
    player.click(player.one("stunServer"))
    player.type_over(" STUN:Example.org ")
    player.click("Close")
    assert start("netplay").sees("example.org learns your network address")


def test_an_invitation_shows_its_address_and_sends_nothing_before_join(start):
    listener = QUdpSocket()
    assert listener.bind(QHostAddress(LOOPBACK), 0)
    link = on_loopback(link_of(host(start)), port=listener.localPort())
    guest = start("netplay", "guest", size=PHONE)
    QGuiApplication.clipboard().setText(f"Fight me! {link}\r\n")
    guest.click("Paste link")
    guest.wait_for("Joining shows the host your name and network address.")
    assert not guest.sees(LOOPBACK)
    guest.click("Details")
    guest.wait_for(f"{LOOPBACK}:{listener.localPort()}")
    guest.click("Close")
    guest.wait_no_dialog()
    guest.wait_frames(20)
    assert not listener.hasPendingDatagrams()
    assert layout_faults(guest) == []
    guest.key("Return")
    guest.wait(listener.hasPendingDatagrams)


def test_the_qr_code_holds_the_link_and_the_port_is_open_only_while_hosting(start):
    hosting = host(start, size=(960, 720))
    hosting.wait_frames()
    link = link_of(hosting)
    assert qr.scan(hosting.picture()) == link
    hosting.click("Copy link")
    assert QGuiApplication.clipboard().text() == link

    def is_free():
        alone = QUdpSocket.BindFlag.DontShareAddress
        return QUdpSocket().bind(QHostAddress(LOOPBACK), fields_of(link)["port"], alone)

    assert not is_free()
    hosting.click("Leave the room")
    assert is_free()


def enter_code(player, code):
    if not player.dialog:
        player.click("Room code")
    player.wait_dialog("Room code")
    player.type_over(code)
    player.key("Return")


def test_two_players_meet_by_a_relays_code_and_a_menu_pauses_nothing(start):
    with relay_process() as port:
        hosting = online(start, "host", f" {LOOPBACK}:{port} ")
        hosting.click("Invite a friend elsewhere")
        assert fields_of(link_of(hosting))["port"] == port
        guest = online(start, "Bo", f"{LOOPBACK}:{port}", size=PHONE)
        for code, answer in (("12", "A code has 8 letters"), ("0000 0000", "no such room")):
            enter_code(guest, code)
            guest.wait_for(answer)
        enter_code(guest, hosting.one("shownCode").property("text").lower())
        hosting.wait_dialog("Bo wants to play")
        hosting.click("Accept")
        guest.wait_for("Your rival is here")
        hosting.wait_no_dialog()
        begin(hosting, guest)
        guest.key("Escape")
        guest.wait(lambda: guest.dialog)
        guest.wait(lambda: max(player.state["time_left"] for player in (guest, hosting)) < 59.5)
        guest.app.shell.host.showLauncher()
        hosting.wait_for("Your rival has left.")
    assert start("netplay", "host").game.flow.room.relay == f"{LOOPBACK}:{port}"


def test_a_silence_shows_and_then_ends_the_match_without_a_result(start, monkeypatch):
    hosting = host(start)
    with Proxy(fields_of(link_of(hosting))["port"]) as proxy:
        guest = meet(start, hosting, port=proxy.port)
        begin(hosting, guest)
        proxy.quality = LinkQuality(loss=1)
        guest.wait_for("Waiting for your rival…")
        monkeypatch.setattr(peer, "TIMEOUT", 1000)
        for player in (hosting, guest):
            player.wait_for("The connection was lost.")
            assert not stored_replays(player, "netplay")
    assert guest.button("Try again")


@pytest.mark.parametrize("text", ["two words", "127.0.0.1:99999"])
def test_a_relay_that_is_no_address_is_refused(start, text):
    player = start("netplay")
    choose_relay(player, text)
    player.wait_for("Enter a name or an address with its port")
    assert player.game.flow.room.relay == ""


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

    hosting = host(start, size=(800, 560))
    assert healths() == ["180/180"]
    meet(start, hosting).touch("Volt")
    hosting.wait(lambda: healths() == ["180/180", "174/174"])


def test_leaving_a_room_with_no_fight_offers_to_stay(start):
    hosting = host(start)
    hosting.click("Back to the arcade")
    hosting.click("Stay")
    hosting.wait_no_dialog()
    assert link_of(hosting)


def test_the_problem_line_follows_the_language(start):
    player = start("netplay")
    player.click("Paste link")
    player.wait_for("That is not an invitation")
    player.app.shell.languages.choose("de")
    assert "clash-arcade://street#" in player.game.flow.room.problem
    assert not player.sees("That is not an invitation")


def test_a_match_asks_nothing_of_its_own_invitation_and_takes_its_question_along(start):
    hosting = host(start)
    guest = meet(start, hosting)
    begin(hosting, guest)
    guest.app.take_request(link_of(hosting))
    guest.wait_for("That is your own invitation.")
    assert (guest.dialog, "online" in guest.state) == (None, True)
    hosting.click("Back to the arcade")
    hosting.wait_dialog("Leave the game?")
    guest.app.shell.host.showLauncher()
    hosting.wait_for("Your rival has left.")
    hosting.wait_no_dialog()
