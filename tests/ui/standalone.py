"""Starts a Player outside pytest, for the benchmarks, the long soak and the screenshots."""

import gc
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QDeadlineTimer, QEventLoop, QTimer
from PySide6.QtGui import QGuiApplication

from clashapp.options import APP_ID, Options
from tests.fence import fenced_in
from tests.ui.player import Player

QGuiApplication.setApplicationName(APP_ID)
_app = QGuiApplication([])
_app.setQuitOnLastWindowClosed(False)
gc.freeze()
# Only a device in tests/homes, whose network leads nowhere, closes it.
FENCE = ExitStack()
FENCE.enter_context(fenced_in())


def pass_time(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _wait_until(condition, timeout):
    deadline = QDeadlineTimer(timeout)
    while not condition():
        if deadline.hasExpired():
            raise TimeoutError
        pass_time(2)


class Visit:
    """A context that gives a Player, on a temporary profile unless one is named."""

    def __init__(self, game=None, **options):
        self._options = Options(game, **{"seed": 1, "size": (1280, 720), "mute": True} | options)

    def __enter__(self):
        self._folder = TemporaryDirectory()
        self._player = Player(
            _wait_until, self._options, self._options.profile or Path(self._folder.name)
        )
        return self._player

    def __exit__(self, *_):
        self._player.close()
        self._folder.cleanup()
