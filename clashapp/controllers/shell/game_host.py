"""Opens and closes games and replays, one at a time. With none open, the launcher shows."""

from dataclasses import replace
from operator import attrgetter
from pathlib import Path

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.game import GameController
from clashapp.controllers.shell.replay_player import Playback
from clashapp.games import GAMES
from clashapp.replays import BadReplay
from clashapp.rules.replay import Replay
from clashapp.services.storage.replays import ReplayStore

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class GameHost(QObject):
    # In this order: the old screen must go, the new controller is ready, and its screen must load.
    leaving = Signal()
    opened = Signal()
    entered = Signal()
    # The `Text` that says why a replay cannot be watched.
    refused = Signal(object)

    game = Property(QObject, attrgetter("controller"), notify=entered, doc="GameController")
    gameId = Property(str, attrgetter("game_id"), notify=entered)
    gameFolder = Property(str, lambda self: self._folder(), notify=entered)
    gameTitle = Property(str, lambda self: self.title(), notify=entered)

    def __init__(self, context: Context, replays: ReplayStore, parent: QObject) -> None:
        """The context's seed is for the first game that opens, and for that visit alone."""
        super().__init__(parent)
        self._context, self._replays, self._seed = context, replays, context.seed
        self._replay: Replay | None = None
        self.controller: GameController | None = None
        self.game_id = ""
        context.replay_player.restartRequested.connect(self._watch_again)

    def title(self) -> str:
        return GAMES[self.game_id].title if self.controller else ""

    def can_open(self, game_id: str) -> bool:
        return game_id in GAMES and (game_id != self.game_id or self._replay is not None)

    def is_busy(self) -> bool:
        """Whether something goes on in real time, without the player."""
        is_replaying = self._context.replay_player.is_running()
        return is_replaying or bool(self.controller and self.controller.is_busy())

    @Slot(str)
    def open(self, game_id: str) -> None:
        if self.can_open(game_id):
            self._enter(game_id, None)

    def open_seeded(self, game_id: str, seed: int) -> None:
        self._seed = seed
        self._enter(game_id, None)

    @Slot(str)
    def watch(self, file: str) -> None:
        try:
            replay = self._replays.verified(Path(file)).replay
        except BadReplay as fault:
            self.refused.emit(fault.sentence)
        else:
            self.play_replay(replay)

    def play_replay(self, replay: Replay) -> None:
        self._enter(replay.game, replay)

    @Slot()
    def showLauncher(self) -> None:
        self.close_game()
        self.opened.emit()
        self.entered.emit()

    @Slot(QObject)
    def keepGameFor(self, screen: QObject) -> None:
        """The controller is deleted only after its screen, whose bindings read it to the end."""
        if self.controller:
            screen.destroyed.connect(self.controller.deleteLater)

    def close_game(self) -> None:
        self.leaving.emit()
        if self.controller:
            self.controller.close()
        self.controller, self.game_id, self._replay = None, "", None
        self._context.replay_player.show(Playback())

    def _enter(self, game_id: str, replay: Replay | None) -> None:
        self.close_game()
        self._context.replay_player.show(Playback(playing=replay is not None))
        controller = frontend_of(game_id).controller()
        context = replace(self._context, seed=None if replay else self._seed)
        if replay:
            owner = QObject()
            game = controller(context.for_replay(owner), self)
            owner.setParent(game)
            game.watch(replay)
        else:
            game = controller(context, self)
        self.controller, self.game_id, self._replay, self._seed = game, game_id, replay, None
        self.opened.emit()
        self.entered.emit()

    @Slot()
    def _watch_again(self) -> None:
        if self._replay:
            self.play_replay(self._replay)

    def _folder(self) -> str:
        return GAMES[self.game_id].folder if self.controller else ""
