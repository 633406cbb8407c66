"""Opens and closes games and replays, one at a time. With none open, the launcher shows."""

from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.career import labels
from clashapp.controllers.context import Context
from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.game import GameController
from clashapp.controllers.shell.replay_player import Playback
from clashapp.games import GAMES
from clashapp.replays import Review
from clashapp.rules.boards import BOARDS, board_of
from clashapp.rules.career.record import Ghost, Record
from clashapp.rules.career.run_links import RACES
from clashapp.rules.replay import Replay

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class GameHost(QObject):
    # In this order: the old screen must go, the new controller is ready, and its screen must load.
    leaving = Signal()
    opened = Signal()
    entered = Signal()
    # The controller of this game is about to be made.
    opening = Signal(str)
    # The launcher shows in place of this `Review`.
    replayLeft = Signal(object)

    game = Property(QObject, attrgetter("controller"), notify=entered, doc="GameController")
    gameId = Property(str, attrgetter("game_id"), notify=entered)
    gameFolder = Property(str, lambda self: self._folder(), notify=entered)
    gameTitle = Property(str, lambda self: self.title(), notify=entered)

    def __init__(self, context: Context, parent: QObject) -> None:
        """The context's seed is for the first game that opens, and for that visit alone."""
        super().__init__(parent)
        self._context, self._seed = context, context.seed
        # The replay that is playing.
        self.review: Review | None = None
        self.controller: GameController | None = None
        self.game_id = ""
        context.replay_player.restartRequested.connect(self._watch_again)
        context.replay_player.seekRequested.connect(self._seek)

    def title(self) -> str:
        return GAMES[self.game_id].title if self.controller else ""

    def can_open(self, game_id: str) -> bool:
        return game_id in GAMES and (game_id != self.game_id or self.review is not None)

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

    def play_replay(self, review: Review) -> None:
        self._enter(review.record.game, review)

    def race(self, setup: Replay, ghost: Ghost | None) -> None:
        """Plays a friend's seed. It counts for no day's or week's board."""
        units = {board.unit for board in BOARDS.values()}
        options = {
            key: value for key, value in setup.options.items() if key not in {*units, "player"}
        }
        self._enter(
            setup.game, None, lambda game: game.race(replace(setup, options=options), ghost)
        )

    @Slot(object)
    def play_again(self, record: Record) -> None:
        """A run of the history is played again beside any unfinished one. Other games open."""
        if self.controller and not self.review:
            self.controller.playAgain()
        elif board := board_of(record.setup):
            self._enter(record.game, None, lambda game: game.play_period(board))
        elif record.game in RACES and record.packed:
            self.race(record.setup, record.ghost)
        else:
            self.open(record.game)

    @Slot()
    def showLauncher(self) -> None:
        watched = self.review
        self.close_game()
        self.opened.emit()
        self.entered.emit()
        if watched:
            self.replayLeft.emit(watched)

    @Slot(QObject)
    def keepGameFor(self, screen: QObject) -> None:
        """The controller is deleted only after its screen, whose bindings read it to the end."""
        if self.controller:
            screen.destroyed.connect(self.controller.deleteLater)

    def close_game(self) -> None:
        self.leaving.emit()
        if self.controller:
            self.controller.close()
        self.controller, self.game_id, self.review = None, "", None
        self._context.replay_player.show(Playback())

    def _enter(
        self,
        game_id: str,
        review: Review | None,
        prepare: Callable[[GameController], None] = lambda _: None,
    ) -> None:
        self.close_game()
        self.opening.emit(game_id)
        controller = frontend_of(game_id).controller()
        context = replace(self._context, seed=None if review else self._seed)
        if review:
            unit = labels.unit_of(review.record)
            stages = [labels.stage_name(unit, stage) for stage in review.marks]
            context.replay_player.show(Playback(playing=True, stages=stages))
            owner = QObject()
            game = controller(context.for_replay(owner), self)
            owner.setParent(game)
            game.watch(review.record.replay(), 0)
        else:
            prepare(game := controller(context, self))
        self.controller, self.game_id, self.review, self._seed = game, game_id, review, None
        self.opened.emit()
        self.entered.emit()

    @Slot()
    def _watch_again(self) -> None:
        if self.review:
            self.play_replay(self.review)

    @Slot(int)
    def _seek(self, place: int) -> None:
        if self.review and self.controller and 0 <= place < len(self.review.marks):
            self.controller.watch(self.review.record.replay(), [*self.review.marks.values()][place])

    def _folder(self) -> str:
        return GAMES[self.game_id].folder if self.controller else ""
