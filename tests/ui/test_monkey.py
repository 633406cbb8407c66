"""A seeded monkey plays by every kind of input, resizes, and switches games and languages."""

import math
import os

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest

from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.shell.preferences import Preferences
from clashapp.games import GAMES, ONLINE_GAME
from clashapp.languages import ENGLISH, LANGUAGES
from clashapp.rules.rng import Rng
from clashapp.services.online.leaderboard import Answer, Client
from clashapp.services.online.udp_socket import UdpSocket
from clashapp.services.storage import settings
from clashapp.services.storage.profile import Profile
from tests.garbage import collect_what_is_due

EVENTS = int(os.environ.get("MONKEY_EVENTS", "250"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))
# How many events may pass between two frames. A frame takes as long as twenty events.
BURSTS = (5, 10, 15, 30) if EVENTS < 5000 else (5, 10, 30, 60, 150)
KEYS = [*"1234567ADWSEKLJFGHRXZIBC", "Left", "Right", "Up", "Down", "Space", "Return", "Tab"]
BUTTONS = ["A", "B", "X", "Y", "LB", "RB", "Up", "Down", "Left", "Right"]
# These lead out of the game, so the monkey seldom thinks of them.
KEYS_OUT, BUTTONS_OUT = ["Escape", "P"], ["Start", "Back"]
SIZES = [(360, 640), (390, 844), (640, 360), (320, 320), (1000, 690)]
# What hurries each game on, to its rarer screens.
NUDGES = {
    "card": [{"gold": 9000}, {"enemy": {"hp": 1}}, {"hp": 1}, {"round": 10}, {"boons_due": 1}],
    "ladder": [{"hp": 1}, {"strength": 40}, {"level": 10}],
    "tower": [{"hp": 1}, {"strength": 40}, {"floor": 14}, {"trading": True}, {"resting": True}],
    "pocket": [{"enemy_team": [{"id": "duskimp", "hp": 1}], "enemy_active": 0}],
    "league": [{"winner": "player"}, {"stage": 8}, {"round": 30}, {"setup": False}, {"coins": 200}],
    "shadow": [{"fighters": [{"health": 5, "x": 0.45}, {"health": 5, "x": 0.55}]}],
    "street": [{"time_left": 0.1}, {"fighters": [{"x": 0.45}, {"health": 5, "x": 0.55}]}],
}
NUDGES |= dict.fromkeys(
    ("tournament", "bracket", "arcade", "training", "netplay"), NUDGES["street"]
)


class Shutter(QObject):
    """Holds frames back. Qt's test events would each wait for one."""

    frames_allowed = math.inf

    def eventFilter(self, _window, event):
        if event.type() is not QEvent.Type.UpdateRequest:
            return False
        self.frames_allowed -= 1
        return self.frames_allowed < 0


@pytest.fixture(autouse=True)
def _fenced_in(monkeypatch):
    """No address that it types is contacted. High quality would take days without a GPU."""

    def fail_to_answer(client, _verb, _url, _token, _body, then):
        QTimer.singleShot(0, client, lambda: then(Answer(0, None, "No network.")))

    monkeypatch.setattr(Client, "ask", fail_to_answer)
    monkeypatch.setattr(UdpSocket, "_write", lambda *_: None)
    monkeypatch.setattr(Preferences, "_is_high_quality", lambda _: False)


class Monkey:
    def __init__(self, player, game):
        self.shutter = Shutter(player.window)
        player.window.installEventFilter(self.shutter)
        player.app.shell.preferences.fullScreenRequested.disconnect()
        self.player, self.game, self.rng = player, game, Rng.seeded(SEED, game)
        self.targets, self.wants_out, self.in_dialog = [], False, False
        # The texts of the button that it last aimed at, and of those that have led out.
        self.aim, self.ways_out = "", {"Menu"}

    def look(self):
        player = self.player
        self.shutter.frames_allowed = math.inf
        player.wait_frames(1)
        player.check_screen()
        self.shutter.frames_allowed = 0
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        dialog = player.dialog
        self.wants_out, self.in_dialog = self.rng.percent(15), bool(dialog)
        self.targets = [
            (button.property("text"), player.spot(button))
            for button in player.buttons(dialog)
            if self.wants_out or button.property("text") not in self.ways_out
        ]

    def spot(self):
        rng, window = self.rng, self.player.window
        x, y = rng.below(window.width()), rng.below(window.height())
        if self.targets and rng.percent(75):
            self.aim, spot = rng.pick(self.targets)
            x, y = spot.toTuple()
        x, y = (at + rng.below(30) - 15 for at in (x, y))
        return QPoint(max(1, min(x, window.width() - 1)), max(1, min(y, window.height() - 1)))

    def act(self):
        player, rng = self.player, self.rng
        roll, self.aim = rng.below(2000), ""
        if roll < 800:
            QTest.mouseClick(player.window, Qt.MouseButton.LeftButton, pos=self.spot())
        elif roll < 1100:
            spots = self.spot(), self.spot()
            player.fingers().press(0, spots[0]).press(1, spots[1]).commit()
            player.fingers().release(0, spots[0]).release(1, self.spot()).commit()
        elif roll < 1350:
            button = rng.below(2), rng.pick(BUTTONS + BUTTONS_OUT * self.wants_out)
            for down in rng.pick([(True, False), (True, False), (True,)]):
                player.app.window_controller.gamepads.changed.emit(*button, down)
        elif roll < 1960:
            key = rng.pick(KEYS + KEYS_OUT * self.wants_out + ["Escape"] * self.in_dialog)
            stroke = rng.pick([QTest.keyClick, QTest.keyClick, QTest.keyPress, QTest.keyRelease])
            stroke(player.window, Qt.Key[f"Key_{key}"])
        elif roll < 1966:
            player.window.resize(*rng.pick(SIZES))
        elif roll < 1967:
            player.app.take_request(rng.pick(list(GAMES)))
        elif roll < 1968:
            player.app.shell.languages.choose(rng.pick(list(LANGUAGES)))
        elif self.is_home() and self.game:
            player.game.setGameState(rng.pick(NUDGES[self.game]))
        # The system's file dialog is not the app's to test.
        if (files := player.window.findChild(QObject, "fileDialog")) and files.property("visible"):
            files.reject()

    def is_home(self):
        return self.player.app.shell.host.game_id == self.game

    def go_home(self):
        if self.game:
            self.player.app.shell.host.open(self.game)
        elif self.player.game:
            self.player.app.shell.host.showLauncher()

    def play(self, events):
        """Only the events that its own game gets are counted."""
        while events > 0:
            self.go_home()
            collect_what_is_due()
            self.look()
            for _ in range(self.rng.pick(BURSTS)):
                events -= 1
                self.act()
                if not self.is_home():
                    self.ways_out.add(self.aim)
                    break
        self.shutter.frames_allowed = math.inf


@pytest.mark.parametrize("game", [*GAMES, ""], ids=[*GAMES, "launcher"])
def test_a_monkey_breaks_nothing(start, game):
    player = start(game, size=SIZES[0])
    monkey = Monkey(player, game)
    monkey.play(EVENTS)

    # Nothing is stuck: the state is valid, and Escape still leads out, or to the question.
    player.app.shell.languages.choose(ENGLISH)
    player.wait_frames(1)
    monkey.go_home()
    assert game in ("", ONLINE_GAME) or player.game.setGameState(player.state)
    player.wait(lambda: player.key("Escape") or not player.game or player.sees("Leave the game?"))
    profile, notices = Profile(player.folder), []
    profile.reports.noticed.connect(notices.append)
    for other in GAMES:
        profile.save(frontend_of(other).save)
    profile.save(settings.FORMAT)
    assert notices == []
