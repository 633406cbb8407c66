from unittest.mock import Mock

import pytest
from PySide6.QtGui import QGuiApplication

from clashapp.options import Options
from tests.ui.player import Player


@pytest.fixture
def start(qtbot, tmp_path, monkeypatch):
    """Starts the app. A second call is a restart, unless it names another profile."""
    QGuiApplication.setQuitOnLastWindowClosed(False)
    QGuiApplication.clipboard().clear()  # It would outlast the test that filled it.
    # A seed holds for one game. The others must be repeatable too.
    monkeypatch.setattr("clashapp.controllers.context.secrets", Mock(randbits=lambda _: 1))
    players = {}

    def start_app(game=None, profile="profile", **options):
        if profile in players:
            players[profile].close()
        # A small window, as most of a test's time goes into drawing pixels.
        options = {"seed": 1, "size": (960, 540), "quality": "low", "mute": True} | options
        players[profile] = Player(qtbot.waitUntil, Options(game, **options), tmp_path / profile)
        return players[profile]

    yield start_app
    for player in players.values():
        player.close()
