"""The window's size, place and maximised state, under a real window manager."""

import shutil

import pytest
from PySide6.QtCore import QRect, Qt

from clashapp.controllers.shell.window_geometry import on_a_screen
from clashapp.services import device
from clashapp.services.storage import ini
from tests.profiles import FIXTURES

MAXIMISED = Qt.WindowState.WindowMaximized
LEFT, RIGHT = QRect(0, 30, 1920, 1050), QRect(1920, 0, 1280, 1024)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "profile").mkdir()
    return tmp_path / "profile/window.ini"


def store(file, **placement):
    file.write_bytes(ini.encode({"version": 1, "progress": placement}))


def stored(file):
    return ini.read(file)["progress"]


def place(player):
    return (*player.window.framePosition().toTuple(), *player.window.size().toTuple())


def test_a_moved_window_comes_back_after_a_kill_and_does_not_creep(start, file, tmp_path):
    store(file, width=400, height=400)
    player = start(size=None)
    player.resize(500, 380)
    player.window.setPosition(310, 220)
    player.wait(lambda: stored(file).get("x") in range(290, 311) and stored(file)["width"] == 500)
    moved = place(player)
    shutil.copytree(player.folder, tmp_path / "killed")
    player.close()
    for _ in range(2):
        player = start(profile="killed", size=None)
        player.wait(lambda player=player: place(player) == moved)


def test_a_maximised_window_keeps_the_size_to_return_to_also_through_full_screen(start, file):
    store(file, x=140, y=90, width=400, height=340)
    start(size=None).window.setWindowStates(MAXIMISED)
    player = start(size=None)
    assert player.window.windowStates() == MAXIMISED
    player.key("F11")
    player.wait(lambda: player.window.size() == player.window.screen().size())
    player.close()
    assert stored(file) == {"x": 140, "y": 90, "width": 400, "height": 340, "maximised": True}

    player = start(size=None)
    assert Qt.WindowState.WindowFullScreen in player.window.windowStates()
    player.key("F11")
    player.wait(lambda: player.window.height() < player.window.screen().size().height())
    assert player.window.windowStates() == MAXIMISED
    player.window.showNormal()
    player.wait(lambda: place(player) == (140, 90, 400, 340))


def test_a_window_whose_screen_has_gone_opens_in_the_middle_of_one_that_exists(start, file):
    store(file, x=5000, y=-3000, width=400, height=340)
    player = start(size=None)
    player.wait(lambda: place(player) == (800, 530, 400, 340))


@pytest.mark.parametrize("asker", ["size", "screenshot", "phone"])
def test_a_script_or_a_phone_neither_uses_nor_changes_the_place(start, file, monkeypatch, asker):
    shutil.copy(FIXTURES / "window-v1.ini", file)
    monkeypatch.setattr(device, "IS_PHONE", asker == "phone")
    size, screenshot = (400, 400) if asker == "size" else None, asker == "screenshot" and file
    player = start(size=size, screenshot=screenshot or None)
    assert player.window.size().toTuple() == (size or (1280, 720))
    player.resize(360, 360)
    player.close()
    assert file.read_bytes() == (FIXTURES / "window-v1.ini").read_bytes()


@pytest.mark.parametrize(
    ("wanted", "landed"),
    [
        ((1700, 100, 800, 600), (1700, 100, 800, 600)),
        ((3000, 900, 800, 600), (2400, 424, 800, 600)),
        ((100, -20, 800, 600), (100, 30, 800, 600)),
        ((-4000, 0, 3840, 2160), (0, 30, 1920, 1050)),
    ],
    ids=["across two", "off the second's corner", "under a panel", "from a larger one"],
)
def test_a_window_lands_wholly_on_the_screens(wanted, landed):
    assert on_a_screen(QRect(*wanted), [LEFT, RIGHT]) == QRect(*landed)
