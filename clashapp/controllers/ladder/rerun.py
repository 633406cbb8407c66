"""Arcane Ladder showing a replay. It takes no input, and saves nothing."""

from PySide6.QtCore import QObject

from clashapp.controllers.game import Context
from clashapp.controllers.ladder.controller import LadderController
from clashapp.controllers.timeline import Script
from clashapp.rules.ladder import replay as replays
from clashapp.rules.ladder.events import BattleStarted
from clashapp.rules.replay import Replay

THINKING_MS = 450


class LadderRerun(LadderController):
    TAKES_INPUT = False

    def __init__(self, replay: Replay, context: Context, parent: QObject) -> None:
        super().__init__(context, parent)
        self._replay = replay
        self._restart()

    def _start(self, recording: Replay) -> None:
        self._run, self._recording = replays.begin(self._replay), self._replay
        self._timeline.play(self._act_out())

    def _act_out(self) -> Script:
        yield from self._script([BattleStarted(1)])
        for command in self._replay.commands:
            yield THINKING_MS * (3 if self._run.offers else 1)
            yield from self._script(replays.apply(self._run, command))

    def _keep(self) -> None:
        pass

    def _resume_battle(self) -> int:
        return 0


def create(replay: Replay, context: Context, parent: QObject) -> LadderRerun:
    return LadderRerun(replay, context, parent)
