"""Sending progress to another device, between real windows on loopback."""

import socket

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtMultimedia import QVideoFrame

from clashapp.controllers.shell import exchange
from clashapp.rules.career.device_links import read_device_link
from clashapp.services.online import pairing
from tests.profiles import career_in, files_in
from tests.ui.checks import layout_faults

PHONE = 360, 640


def at_dialog(start, profile, **options):
    player = start(None, profile, **{"size": (640, 480)} | options)
    player.app.shell.profile.worker.finish()
    player.app.shell.keeper.games.catch_up_now()
    for button in ("Settings", "Progress", "Send to another device"):
        player.click(button)
    player.wait_dialog("Send to another device")
    return player


def showing(start, profile):
    player = at_dialog(start, profile)
    player.click("Show a code")
    return player, player.app.shell.devices.outbox.link


def connected(start, shown, taken):
    first, link = showing(start, shown)
    second = at_dialog(start, taken, size=PHONE)
    QGuiApplication.clipboard().setText(f" <{link}>\r\n")
    second.click("Paste link")
    second.click("Connect")
    for player in (first, second):
        player.wait_for("Merge your progress with")
    return first, second


def test_a_device_that_is_found_nearby_needs_the_code_and_then_gets_everything(
    start, veteran, neighbourhood
):
    first, link = showing(start, "veteran")
    second, code = at_dialog(start, "new", size=PHONE), first.one("shownCode").property("text")
    first.wait(lambda: neighbourhood.announced)
    assert code not in str(neighbourhood.announced)
    second.touch("Find nearby")
    second.touch(first.app.shell.devices.ownName)
    second.wait_for("Type the code")
    way = read_device_link(link).reach.ways[0]
    idlers = [socket.create_connection(way) for _ in range(pairing.MOST_UNPROVEN + 2)]
    for typed, answer in (("0000 0000", "not the code"), (code.lower(), "Merge your progress")):
        second.click(second.one("codeField"))
        second.type_over(typed)
        second.key("Return")
        second.wait_for(answer)
        assert layout_faults(second, second.dialog) == []
    for idler in idlers:
        idler.close()
    second.touch("Merge")
    second.wait_for("to confirm")
    assert not list(second.folder.glob("backups/*"))
    first.click("Merge")
    second.wait_for("Imported.")
    first.wait_for("There is nothing in it")
    assert career_in(second.folder) == career_in(veteran)


def test_each_device_chooses_between_two_things_that_cannot_be_joined(start):
    for profile, gold in (("one", 77), ("two", 99)):
        start("card", profile).patch(gold=gold)
    first, second = connected(start, "one", "two")
    for player in (first, second):
        player.click("Merge")
    for player, choice in ((first, "Take the other’s"), (second, "Keep mine")):
        player.wait_dialog("Merge this progress?")
        player.click(choice)
        player.click("Merge")
        player.wait_for("Done")
        assert career_in(player.folder)[0]["card"].game.hero.gold == 99


@pytest.mark.parametrize("parts", [0, 3], ids=["declined", "half-sent"])
def test_a_transfer_that_is_cut_off_changes_nothing(start, veteran, monkeypatch, parts):
    first, second = connected(start, "veteran", "new")
    before = [files_in(player.folder) for player in (first, second)]
    monkeypatch.setattr(exchange, "LARGEST_PAYLOAD", 500)
    sender, sent = first.app.shell.devices._pairing, []
    send = sender.send

    def send_a_few(kind, payload=b""):
        sent.append(kind)
        if sent.count(exchange.Kind.PART) <= parts:
            send(kind, payload)

    sender.send = send_a_few
    second.click("Merge")
    if parts:
        first.click("Merge")
        second.wait(lambda: second.app.shell.devices.share > 0.5)
    first.click("Cancel")
    second.wait_for("Nothing has changed.")
    assert [files_in(player.folder) for player in (first, second)] == before


def test_the_code_on_screen_is_scanned_and_nothing_is_sent_before_connect(start, monkeypatch):
    monkeypatch.setattr("clashapp.services.camera.has_camera", lambda: True)
    monkeypatch.setattr("clashapp.services.camera.Camera.start", lambda _: None)
    first, _ = showing(start, "one")
    second = at_dialog(start, "two")
    second.click("Camera")
    second.app.shell.devices.camera.camera.sink.setVideoFrame(QVideoFrame(first.picture()))
    second.wait_for("This is the code that the other device shows.")
    assert not first.app.shell.devices._pairing._streams
    second.wait(lambda: not second.sees("Scan the code"))
    second.click("Connect")
    first.wait_for("Merge your progress with")


def test_a_link_leaves_a_game_for_the_launcher_and_a_device_that_has_gone_is_reported(start):
    first, link = showing(start, "one")
    first.click("Cancel")
    second = start("ladder", "two")
    second.app.take_request(link)
    second.click("Connect")
    second.wait_for("The other device does not answer.")
    second.app.take_request(link[:-12])
    second.wait_for("damaged or cut short")
