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
from clashapp.controllers.shell.on_demand import OnDemand
from clashapp.games import GAMES, game_of_link
from clashapp.replays import BadReplay, Review, review
from clashapp.rules.career.record import Record
from clashapp.rules.links import is_link, kind_of
from clashapp.rules.replay import Replay
from clashapp.services.worker import Worker, with_pauses

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class RequestRouter(QObject):
    # The kind is "link", "replay", "game" or "device". `confirm` agrees to it.
    waiting = Signal(str, str, arguments=["kind", "gameTitle"])

    def __init__(self, host: GameHost, parts: OnDemand, worker: Worker, notifier: Notifier) -> None:
        super().__init__(host)
        self._host, self._parts = host, parts
        self._worker, self._notifier = worker, notifier
        self._waiting: Callable[[], None] | None = None
        host.leaving.connect(self._forget)

    @Slot(str)
    def take(self, request: str, seed: int | None = None) -> None:
        """Opens a game by its id, a replay by its absolute path, or a link."""
        if kind_of(request) == "device":
            self._ask_or_do("device", "", lambda: self._open_device_link(request))
        elif is_link(request) and not game_of_link(request):
            from clashapp.controllers.career import received

            self._after_worker(lambda: received.run_of_link(request), self._offer_run)
        elif is_link(request):
            self._offer_link(request)
        elif Path(request).is_absolute():
            from clashapp.services.storage import replay_file

            self._watch(lambda: replay_file.load(Path(request)))
        elif request in GAMES and seed is not None:
            self._ask_or_do("game", request, lambda: self._host.open_seeded(request, seed))
        elif self._host.can_open(request):
            self._ask_or_do("game", request, lambda: self._host.open(request))

    @Slot(object)
    def watch_record(self, record: Record) -> None:
        self._watch(record.replay)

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
            self.waiting.emit(kind, GAMES[game_id].title if game_id else "")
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

    def _open_device_link(self, link: str) -> None:
        self._show_launcher()
        self._parts.devices.takeLink(link)
        self._parts.devices.opened.emit()

    def _after_worker(
        self, read: Callable[[], Review], then: Callable[[Future[Review]], None]
    ) -> None:
        self._worker.run(read, then)
        if not self._notifier.has_screen:  # It is to be the first screen.
            self._worker.finish()

    def _watch(self, load: Callable[[], Replay]) -> None:
        self._after_worker(lambda: review(load(), with_pauses), self._offer_replay)

    def _offer_replay(self, job: Future[Review]) -> None:
        try:
            proven = job.result()
        except BadReplay as fault:
            self._notifier.report(fault.sentence)
        else:
            self._ask_or_do("replay", proven.record.game, lambda: self._host.play_replay(proven))

    def _offer_run(self, job: Future[Review]) -> None:
        def show(proven: Review) -> None:
            self._show_launcher()
            self._parts.friends_run.offer(proven)

        try:
            proven = job.result()
        except BadReplay as fault:
            if self._host.controller:
                self._notifier.show(fault.sentence)
            else:
                self._show_launcher()
                self._parts.friends_run.refuse(fault.sentence)
        else:
            self._ask_or_do("link", proven.record.game, lambda: show(proven))

    def _show_launcher(self) -> None:
        if self._host.controller or not self._notifier.has_screen:
            self._host.showLauncher()
