"""Street Clash showing a replay. It takes no input, and saves nothing."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject

from clashapp.controllers.game import Context
from clashapp.controllers.street.controller import StreetController
from clashapp.rules.names import LONGEST_NAME, tidy_name
from clashapp.rules.replay import Replay
from clashapp.rules.street import replay as replays


class StreetRerun(StreetController):
    def __init__(self, replay: Replay, context: Context, parent: QObject) -> None:
        self._replay = replay
        super().__init__(context, parent)

    def is_mid_fight(self) -> bool:
        return False

    def take_button(self, pad: int, button: str, down: bool) -> bool:
        return False

    def _show_lobby(self) -> None:
        self._begin()

    def _begin(self) -> None:
        self._script = replays.inputs(self._replay)
        self._opponent = tidy_name(self._replay.options.get("opponent", "CPU"))[:LONGEST_NAME]
        self._enter(replays.begin(self._replay), lambda _: 0)

    def _inputs(self, cpu: Callable[[Any], int]) -> tuple[int, int]:
        return next(self._script, (0, 0))

    def _keep_result(self) -> None:
        pass


def create(replay: Replay, context: Context, parent: QObject) -> StreetRerun:
    return StreetRerun(replay, context, parent)
