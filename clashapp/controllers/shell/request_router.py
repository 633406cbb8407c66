"""Opens the games, links and replays that arrive from outside, asking first during a fight."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement

from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.shell.game_host import GameHost
from clashapp.controllers.shell.notifier import Notifier
from clashapp.games import GAMES, game_of_link
from clashapp.replays import BadReplay
from clashapp.rules.links import is_link
from clashapp.services.storage.replays import ReplayStore, StoredReplay

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class RequestRouter(QObject):
    # The kind is "link", "replay" or "game". `confirm` agrees to it.
    waiting = Signal(str, str, arguments=["kind", "gameTitle"])

    def __init__(self, host: GameHost, replays: ReplayStore, notifier: Notifier) -> None:
        super().__init__(host)
        self._host, self._replays, self._notifier = host, replays, notifier
        self._waiting: Callable[[], None] | None = None
        host.leaving.connect(self._forget)

    @Slot(str)
    def take(self, request: str, seed: int | None = None) -> None:
        """Opens a game by its id, a replay by its absolute path, or a link."""
        if is_link(request):
            self._offer_link(request)
        elif Path(request).is_absolute():
            self._replays.worker.run(
                lambda: self._replays.verified(Path(request)), self._offer_replay
            )
            if not self._notifier.has_screen:  # The replay is to be the first screen.
                self._replays.worker.finish()
        elif request in GAMES and seed is not None:
            self._ask_or_do("game", request, lambda: self._host.open_seeded(request, seed))
        elif self._host.can_open(request):
            self._ask_or_do("game", request, lambda: self._host.open(request))

    @Slot()
    def confirm(self) -> None:
        if request := self._waiting:
            self._forget()
            request()

    @Slot(str, result=bool)
    def takeLink(self, text: str) -> bool:
        """Whether the text holds a link. It opens later, as that may close the caller's screen."""
        if holds_one := is_link(text):
            QTimer.singleShot(0, self, lambda: self.take(text))
        return holds_one

    @Slot(result=bool)
    def pasteLink(self) -> bool:
        return self.takeLink(QGuiApplication.clipboard().text())

    @Slot()
    def _forget(self) -> None:
        self._waiting = None

    def _ask_or_do(
        self, kind: str, game_id: str, request: Callable[[], None], own_link: str = ""
    ) -> None:
        if (game := self._host.controller) and game.must_ask_first(own_link):
            self._waiting = request
            self.waiting.emit(kind, GAMES[game_id].title)
        else:
            request()

    def _offer_link(self, link: str) -> None:
        """A damaged link is explained in a toast, if opening it would leave a game or a fight."""
        game, game_id = self._host.controller, game_of_link(link)
        own_link = link if game_id == self._host.game_id else ""
        fault = frontend_of(game_id).link_fault(link)
        if fault and game and (not own_link or game.must_ask_first(own_link)):
            self._notifier.show(fault)
        else:
            self._ask_or_do("link", game_id, lambda: self._open_link(link), own_link)

    def _open_link(self, link: str) -> None:
        self._host.open(game_of_link(link))
        if self._host.controller:
            self._host.controller.take_link(link)

    def _offer_replay(self, job: Future[StoredReplay]) -> None:
        try:
            replay = job.result().replay
        except BadReplay as fault:
            self._notifier.report(fault.sentence)
        else:
            self._ask_or_do("replay", replay.game, lambda: self._host.play_replay(replay))
