"""Python may collect garbage on any thread, so none of the app's QObjects may be left to it.

The driver checks the same as each test's app closes.
"""

import gc

from PySide6.QtCore import QObject

from clashapp.app import App
from clashapp.games import GAMES
from clashapp.options import Options
from tests.garbage import stray_qobjects
from tests.profiles import FIXTURES


def test_a_qobject_in_a_cycle_is_noticed(qapp):
    gc.collect()
    stray = QObject()
    stray.itself = stray
    del stray
    assert stray_qobjects() == [QObject]


def test_no_game_replay_or_change_of_language_leaves_one(start):
    player = start(size=(320, 320))
    for request in (*GAMES, str(FIXTURES / "replay-pocket-v1.json")):
        player.app.shell.host.showLauncher()
        player.app.take_request(request)
        player.wait(lambda: player.game)
        player.wait_frames()
        assert stray_qobjects() == [], request
    player.app.shell.languages.choose("de")
    assert stray_qobjects() == []


def test_a_closed_app_leaves_none_for_the_next_graphics_api(qtbot, tmp_path):
    gc.collect()
    app = App(Options("shadow", language="de"), tmp_path)
    qtbot.waitUntil(lambda: app.window_controller.gamepads.ready, timeout=20_000)
    app.close()
    app = None
    assert stray_qobjects() == []
