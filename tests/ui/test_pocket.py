import pytest
from PySide6.QtCore import QBuffer, QCoreApplication, QMimeData, QPointF, QRect, Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QDragEnterEvent,
    QDropEvent,
    QFileOpenEvent,
    QGuiApplication,
    QImage,
    QKeySequence,
)
from PySide6.QtMultimedia import QVideoFrame
from PySide6.QtTest import QTest

from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.reach import Reach
from clashapp.rules.pocket.links import to_link
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.street.netplay.invitation import Invitation
from clashapp.services import qr
from clashapp.text import isolated
from tests.ui.checks import SIZES, layout_faults, share_of_pixels

LINK = to_link(Trainer("<b>Ann</b>", ["duskimp", "mosshorn"]))
ARRIVED = "Challenge from <b>Ann</b>: Duskimp, Mosshorn."
JAPANESE = "あいうえおかきくけこさしすせそたちつてと"


def give_up(player):
    player.click("New Run")
    player.click(player.button("New Run", player.dialog))


def can_fight(player):
    return player.button("Fight scanned challenge").isEnabled()


def a_battle(start, **options):
    player = start("pocket", **options)
    player.click("Start solo run")
    return player


def drop(player, data):
    spot, how = QPointF(200, 200), (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton)
    for kind in (QDragEnterEvent, QDropEvent):
        QCoreApplication.sendEvent(player.window, kind(spot, *how, Qt.KeyboardModifier.NoModifier))


def test_a_battle_to_its_end_by_clicks_and_a_rematch(start):
    player = a_battle(start, seed=2)
    rivals = [creature["id"] for creature in player.state["enemy_team"]]
    assert {"Solo Arena", "Round 1", "3 left", "recover 14 HP"} <= set(player.texts())
    player.click("Mosshorn")
    player.wait_for("recover 18 HP")
    for action in ["Guard", "Heal", *["Burst"] * 60]:
        player.wait(lambda: not player.state["busy"])
        if player.state["game_over"]:
            break
        with player.time_held():
            player.click(action)
            player.click("Skip")
    assert player.state["log"][0] == "Rift Tamer wins the clash."
    assert len(player.state["log"]) == 5
    rounds = player.state["round"]
    player.click("Rematch")
    assert [creature["id"] for creature in player.state["enemy_team"]] == rivals
    assert (player.state["round"], player.state["winner"]) == (1, None)
    assert start().sees(f"Won in {rounds} rounds")


@pytest.mark.parametrize(("size", "name"), [((1280, 720), "ليلى 🐉"), ((360, 640), JAPANESE)])
def test_a_screenshot_of_the_qr_code_brings_the_squad_to_another_profile(start, size, name):
    sender = start("pocket", size=size)
    sender.click(sender.one("trainerName"))
    sender.type_over(name + "!" * (len(name) == 20))
    sender.click("Duskimp")
    sender.click("Start solo run")
    sender.click("Challenge QR")
    sender.wait_dialog("Challenge QR")
    assert layout_faults(sender, sender.dialog) == []
    link = qr.scan(sender.picture())
    sender.click("Copy link")
    assert link == sender.one("link").property("text") == QGuiApplication.clipboard().text()

    friend = start(link, profile="friend", size=size)
    friend.click("Fight scanned challenge")
    team = [creature["id"] for creature in friend.state["enemy_team"]]
    assert (team, friend.state["mode"]) == (["mosshorn", "glimmerboo", "duskimp"], "challenge")
    friend.wait_frames()
    assert friend.sees(f"Challenge · {isolated(name)}")
    assert layout_faults(friend) == []
    remembered = start("pocket").state
    assert (remembered["trainer"], remembered["selected_team"]) == (name, team)


def test_the_qr_code_is_dark_on_white_with_its_quiet_zone(start, tmp_path):
    player = start("pocket")
    player.click("Challenge QR")
    player.click("Save image")
    player.choose_file(tmp_path / "code.png")
    saved = QImage(str(tmp_path / "code.png"))
    assert qr.scan(saved) == player.game.outbox.link
    assert [saved.pixelColor(at, at).name() for at in (0, 47, 48)] == ["#ffffff"] * 2 + ["#000000"]


def test_every_way_for_a_challenge_to_arrive(start, tmp_path):
    player, clipboard = start("pocket"), QGuiApplication.clipboard()
    picture, file, png = qr.draw(LINK, 4), tmp_path / "code.PNG", QBuffer()
    picture.save(str(file), "png")
    picture.save(png, "png")
    text, files, raw = QMimeData(), QMimeData(), QMimeData()
    text.setText(f"Fight me: {LINK}.")
    files.setUrls([QUrl.fromLocalFile(file)])
    raw.setData("image/png", png.data())

    def paste():
        QTest.keySequence(player.window, QKeySequence.StandardKey.Paste)

    ways = [
        lambda: (clipboard.setText(LINK), player.click("Paste link")),
        lambda: (clipboard.setImage(picture), paste()),
        lambda: (clipboard.setText(LINK), player.click(player.one("trainerName")), paste()),
        lambda: drop(player, text),
        lambda: drop(player, files),
        lambda: drop(player, raw),
        lambda: player.app.take_request(LINK),
        lambda: QDesktopServices.openUrl(QUrl(LINK)),
        lambda: player.app.links.eventFilter(None, QFileOpenEvent(QUrl(LINK))),
    ]
    for arrive in ways:
        player.app.take_request(LINK[:-9])
        assert player.sees("cut short")
        assert not can_fight(player)
        arrive()
        assert player.sees(ARRIVED)
        assert can_fight(player)
    assert player.state["trainer"] == "Rift Tamer"


def test_a_code_held_up_to_the_camera(start, monkeypatch):
    monkeypatch.setattr("clashapp.services.camera.has_camera", lambda: True)
    monkeypatch.setattr("clashapp.services.camera.Camera.start", lambda _: None)
    player = start("pocket")
    player.click("Camera")
    player.wait_dialog("Scan a challenge")
    frame = qr.draw(LINK, 5).convertToFormat(QImage.Format.Format_RGB32)
    player.game.inbox.camera.camera.sink.setVideoFrame(QVideoFrame(frame))
    player.wait_for(ARRIVED)
    player.wait_no_dialog()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"P5 2 2 255 abcd", "No QR code"),
        (b"P5 10000 5001 255 ", "over 50 megapixels"),
        (b"words", "cannot be read as a picture"),
    ],
)
def test_a_useless_picture_gets_a_clear_message(start, tmp_path, content, cause):
    player = start("pocket")
    (tmp_path / "picture").write_bytes(content)
    player.game.inbox.takeUrl(QUrl.fromLocalFile(tmp_path / "picture"))
    assert player.sees(cause)
    assert not can_fight(player)


def test_a_link_never_ends_a_battle_unasked(start):
    player = a_battle(start)
    before = player.state
    player.app.take_request(LINK)
    player.wait_dialog("A challenge has arrived")
    player.click("Keep fighting")
    player.wait_no_dialog()
    assert player.state == before
    give_up(player)
    assert can_fight(player)


def test_an_invitation_to_an_online_match_never_ends_a_battle_unasked(start):
    player = a_battle(start)
    before = player.state
    player.app.take_request(Invitation(Reach((Address("127.0.0.1", 4242),)), bytes(16)).link)
    player.wait_dialog("A challenge has arrived")
    assert player.state == before
    player.click("Open challenge")
    player.wait_for("You are invited")


def test_bars_and_log_change_only_when_the_blow_lands_and_controls_wait(start):
    player = a_battle(start)
    enemy, seen = player.game.enemy, []
    enemy.happened.connect(lambda cue, _: seen.append((cue, enemy.hp, player.game.log[0])))
    with player.time_held():
        player.click("Strike")
        player.key("1")
        assert player.state["busy"]
        assert (enemy.hp, len(player.game.log)) == (enemy.maxHp, 1)
    player.wait_for("Round 2")
    _, hp, line = next(moment for moment in seen if moment[0] == "hit")
    assert line == f"Emberwing’s Strike hits for {enemy.maxHp - hp}."
    assert player.state["round"] == 2


def test_new_run_in_mid_round_leaves_nothing_behind(start):
    player = a_battle(start)
    with player.time_held():
        player.key("2")
        give_up(player)
    player.game.skip()
    assert (player.state["log"], player.state["busy"]) == ([], False)


def test_digits_are_typed_into_the_name_and_a_patch_reaches_the_screen(start):
    player = start("pocket")
    player.click(player.one("trainerName"))
    player.key("1")
    assert "1" in player.state["trainer"]
    player.click("Start solo run")
    with player.time_held():
        player.key("3")
        player.key("Space")
    assert (player.state["round"], "3" in player.state["trainer"]) == (2, False)
    team = [{"id": "duskimp", "hp": 0}, {"id": "mosshorn", "hp": 9}]
    player.patch(player_team=team, round=7, log=["<i>Hello</i>"])
    assert {"Round 7", "9/90 HP", "1 left", "<i>Hello</i>"} <= set(player.texts())
    assert not player.button("Duskimp").isEnabled()
    assert not player.game.setGameState({"game_over": True})
    player.patch(winner="enemy")
    assert player.state["game_over"]
    assert player.sees("Defeat")


@pytest.mark.parametrize("quality", ["low", "high"])
def test_the_arena_and_its_creature_are_drawn(start, quality):
    player = a_battle(start, size=(1280, 720))
    player.set_quality(quality)

    def share(matches, *area):
        return share_of_pixels(player.picture(), matches, QRect(*area))

    player.wait(lambda: share(lambda c: c.red() > c.blue() + 80, 400, 300, 80, 80) > 0.4)
    assert share(lambda c: c.blue() > c.red() + 80, 760, 470, 100, 30) > 0.8


@pytest.mark.parametrize(("size", "columns"), list(zip(SIZES, (4, 1, 1, 2), strict=True)))
def test_the_setup_and_the_battle_fit(start, size, columns):
    player = start("pocket", size=size)
    assert player.one("roster").property("columns") == columns
    assert layout_faults(player) == []
    player.click("Start solo run")
    player.patch(log=["Rival Glimmerboo’s Strike hits for 7 through the guard."] * 5)
    player.wait_frames()
    assert layout_faults(player) == []
