"""Pocket Clash showing a replay. It takes no input, and saves nothing."""

from PySide6.QtCore import QObject

from clashapp.controllers.game import Context
from clashapp.controllers.pocket.controller import PocketController
from clashapp.controllers.pocket.match import Match
from clashapp.controllers.timeline import Script
from clashapp.rules.pocket import replay as replays
from clashapp.rules.pocket.battle import ENEMY, PLAYER
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.replay import Replay

THINKING_MS = 600


class PocketRerun(PocketController):
    def __init__(self, replay: Replay, context: Context, parent: QObject) -> None:
        self._replay = replay
        super().__init__(context, parent)

    def _open(self) -> None:
        rival = replays.trainer(self._replay, ENEMY).name
        self._switch_to(Match(replays.begin(self._replay), rival=rival))
        self._timeline.play(self._act_out())

    def _start(self, rival: Trainer, mode: str, level: int) -> None:
        self._open()

    def _act_out(self) -> Script:
        for command in self._replay.commands:
            yield THINKING_MS
            yield from self._script(self._match.battle.play_round(*replays.moves(command)))

    def _hurry(self) -> None:
        pass

    def _takes_moves(self) -> bool:
        return False

    def _trainer_name(self) -> str:
        return replays.trainer(self._replay, PLAYER).name


def create(replay: Replay, context: Context, parent: QObject) -> PocketRerun:
    return PocketRerun(replay, context, parent)
