"""The arcade itself: which screen is open, and what all screens share."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from operator import attrgetter
from pathlib import Path

from PySide6.QtCore import Property, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.game import GameController
from clashapp.controllers.shell.bindings import Bindings
from clashapp.controllers.shell.error_log import ErrorLog
from clashapp.controllers.shell.handbook import Handbook
from clashapp.controllers.shell.hotkeys import Hotkeys
from clashapp.controllers.shell.languages import Languages
from clashapp.controllers.shell.online import Online
from clashapp.controllers.shell.preferences import Preferences
from clashapp.controllers.shell.replay_list import ReplayList
from clashapp.controllers.shell.replay_player import Playback, ReplayPlayer
from clashapp.controllers.shell.scene_check import SceneCheck
from clashapp.controllers.shell.soundtrack import LAUNCHER, Soundtrack
from clashapp.controllers.shell.tiles import TileRow, tile_of
from clashapp.controllers.shell.transfer import Transfer
from clashapp.games import GAMES, game_of_link
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.replays import BadReplay
from clashapp.rules.links import is_link
from clashapp.rules.replay import Replay
from clashapp.services import errors
from clashapp.services.audio import Audio
from clashapp.services.input.schemes import BUTTONS, KEYS
from clashapp.services.storage.profile import Profile
from clashapp.services.storage.replays import StoredReplay
from clashapp.text import reworded

QML_IMPORT_NAME = "Clash.Arcade"
QML_IMPORT_MAJOR_VERSION = 1

RETRY_WRITES_MS = 15_000
NOTICES_REWORDED = 20


@QmlElement
class Arcade(QObject):
    # `leaving` lets the screen go before its controller does; `entered` brings the next.
    leaving = Signal()
    entered = Signal()
    noticed = Signal(str, arguments=["text"])
    spoken = Signal(str)
    # The kind is "link", "replay" or "game". `takeWaitingRequest` agrees to it.
    requestWaiting = Signal(str, str, arguments=["kind", "gameTitle"])
    warningChanged = Signal()
    pauseRequested = Signal()
    retranslated = Signal()

    game = Property(QObject, attrgetter("_game"), notify=entered, doc="GameController")
    gameId = Property(str, attrgetter("_game_id"), notify=entered)
    gameFolder = Property(str, lambda self: self._folder(), notify=entered)
    gameTitle = Property(str, lambda self: self._title(), notify=entered)
    replayPlayer = child(ReplayPlayer, "_replay_player")
    replayList = child(ReplayList, "_replay_list")
    preferences = child(Preferences, "_preferences")
    bindings = child(Bindings, "_bindings")
    handbook = child(Handbook, "_handbook")
    hotkeys = child(Hotkeys, "_hotkeys")
    transfer = child(Transfer, "_transfer")
    errorLog = child(ErrorLog, "_error_log")
    sceneCheck = child(SceneCheck, "scene_check")
    language = child(Languages, "languages")
    tiles = child(Rows, "_tiles")
    modes = child(Rows, "_modes")
    warning = Property(str, lambda self: self._warning(), notify=warningChanged)

    def __init__(
        self, profile: Profile, audio: Audio, seed: int | None, server: str | None
    ) -> None:
        super().__init__()
        self.profile = profile
        # The settings are read before there is a screen on which to tell of their repair.
        self._early_notices: list[str] | None = []
        self._recent_notices = deque[str](maxlen=NOTICES_REWORDED)
        profile.reports.noticed.connect(self.notify)
        self._error_log = ErrorLog(profile.folder, self)
        self.scene_check = SceneCheck(self)
        self._replay_player, self._replay_list = (
            ReplayPlayer(self),
            ReplayList(profile.replays, self),
        )
        self._preferences = preferences = Preferences(profile, audio, self)
        self.languages = Languages(preferences, self)
        self.languages.refused.connect(self.notify)
        self._bindings, self._handbook = Bindings(preferences, self), Handbook(self)
        self._hotkeys = Hotkeys(preferences, self)
        self._soundtrack = Soundtrack(audio, preferences, self)
        self._hotkeys.used.connect(self._soundtrack.wake)
        self._transfer = Transfer(profile, self)
        online = Online(profile, server, self)
        self.context = Context(profile, audio, None, online, self._replay_player, preferences)
        # It belongs to the first game that opens, and to that visit alone.
        self._seed = seed
        self._waiting_request: Callable[[], None] | None = None
        self._game: GameController | None = None
        self._game_id = ""
        self._replay: Replay | None = None
        self._tiles, self._modes = Rows(TileRow, self), Rows(TileRow, self)
        profile.reports.warningsChanged.connect(self.warningChanged)
        self.entered.connect(self.warningChanged)
        self.entered.connect(self._tell_early_notices)
        self._transfer.imported.connect(self._show_tiles)
        self._transfer.spoken.connect(self.spoken)
        self._bindings.spoken.connect(self.spoken)
        self._replay_player.restartRequested.connect(self._watch_again)
        self._write_retry = QTimer(self, interval=RETRY_WRITES_MS)
        self._write_retry.timeout.connect(self._retry_writes)
        self._write_retry.start()

    @Slot(str)
    def take_request(self, request: str, seed: int | None = None) -> None:
        """Opens a game by its id, a replay by its absolute path, or a link."""
        if is_link(request):
            self._offer_link(request)
        elif Path(request).is_absolute():
            judge, worker = self.profile.replays.judge, self.profile.worker
            worker.run(lambda: judge(Path(request)), self._offer_replay)
            if self._early_notices is not None:  # With no screen yet, nothing is held up.
                worker.finish()
        elif request in GAMES and seed is not None:
            self._ask_or_do("game", request, lambda: self._open_seeded(request, seed))
        elif request in GAMES and (request != self._game_id or self._replay):
            self._ask_or_do("game", request, lambda: self.open(request))

    @Slot()
    def takeWaitingRequest(self) -> None:
        if request := self._waiting_request:
            self._waiting_request = None
            request()

    @Slot(str, result=bool)
    def takeLink(self, text: str) -> bool:
        """Whether the text holds a link. It opens later, as that may close the caller's screen."""
        if holds_one := is_link(text):
            QTimer.singleShot(0, self, lambda: self.take_request(text))
        return holds_one

    @Slot(result=bool)
    def pasteLink(self) -> bool:
        return self.takeLink(QGuiApplication.clipboard().text())

    @Slot(str)
    @Slot(object)
    def notify(self, problem: str) -> None:
        """Tells the player, and keeps it in the log."""
        errors.log(problem)
        if self._early_notices is None:
            self.tell(problem)
        else:
            self._early_notices.append(problem)

    def tell(self, notice: str) -> None:
        self._recent_notices.append(notice)
        self.noticed.emit(notice)

    @Slot(str, result=str)
    def rewordNotice(self, shown: str) -> str:
        """A notice that is still on screen, in the language that now holds."""
        notice = reworded(next((each for each in self._recent_notices if each == shown), shown))
        self._recent_notices.append(notice)
        return str(notice)

    @Slot()
    def _tell_early_notices(self) -> None:
        notices, self._early_notices = self._early_notices or [], None
        for notice in reworded(notices):  # They may be older than the choice of a language.
            self.tell(notice)

    def take_button(self, pad: int, button: str, down: bool) -> bool:
        """Whether a gamepad's button has found a use. If not, it works the menus."""
        if down:
            self._hotkeys.use(BUTTONS)
            if self._bindings.take_button(button):
                return True
        if self._game and self._game.take_button(pad, button, down):
            return True
        return down and self._hotkeys.take_button(button)

    def retranslate(self) -> None:
        """Writes anew what Python has handed to the screen. Qt does that for QML's own texts."""
        for model in self.findChildren(QObject):
            if isinstance(model, ViewModel | Rows):
                model.reword()
        self.warningChanged.emit()
        self._bindings.retranslate()
        self._hotkeys.rename()
        if self._game:
            self._game.retranslate()
        else:
            self._show_tiles()
        self.retranslated.emit()

    def is_busy(self) -> bool:
        """Whether something goes on in real time, without the player."""
        replay = self._replay_player.view
        return (replay.playing and not replay.paused) or bool(self._game and self._game.is_busy())

    def lose_gamepad(self) -> None:
        self._hotkeys.use(KEYS)
        if self._game and self._game.is_mid_fight():
            self.pauseRequested.emit()

    @Slot(str)
    def open(self, game_id: str) -> None:
        if game_id in GAMES and (game_id != self._game_id or self._replay):
            self._enter(game_id, None)

    @Slot(str)
    def watch(self, file: str) -> None:
        try:
            replay = self.profile.replays.judge(Path(file)).replay
        except BadReplay as fault:
            self.notify(fault.sentence)
            return
        self._enter(replay.game, replay)

    def _enter(self, game_id: str, replay: Replay | None) -> None:
        self._close_game()
        self._replay_player.show(Playback(playing=replay is not None))
        controller = GAMES[game_id].frontend.controller()
        if replay:
            owner = QObject()
            game = controller(self.context.for_replay(owner), self)
            owner.setParent(game)
            game.watch(replay)
        else:
            game = controller(replace(self.context, seed=self._seed), self)
        self._seed = None
        # Queued, as opening the link closes the game that has found it.
        game.linkFound.connect(self.take_request, Qt.ConnectionType.QueuedConnection)
        game.spoken.connect(self.spoken)
        game.musicChanged.connect(self._soundtrack.choose)
        self._soundtrack.choose(game.music)
        game.schemeChanged.connect(self._hotkeys.follow)
        self._hotkeys.follow(GAMES[game_id].frontend.schemes[0])
        self._game, self._game_id, self._replay = game, game_id, replay
        self.entered.emit()
        self.spoken.emit(f"{self._title()}. {game.situation()}")

    @Slot()
    def showLauncher(self) -> None:
        self._close_game()
        self._soundtrack.choose(LAUNCHER)
        self._show_tiles()
        self.entered.emit()

    @Slot(QObject)
    def keepGameFor(self, screen: QObject) -> None:
        """A closed game's controller outlives its screen, whose bindings still read it."""
        if self._game:
            screen.destroyed.connect(self._game.deleteLater)

    @Slot(str)
    def playSound(self, name: str) -> None:
        self.context.audio.play(name)

    def quit(self) -> None:
        self._close_game()
        self._write_retry.stop()
        self._retry_writes()

    @Slot()
    def _retry_writes(self) -> None:
        self.profile.retry_writes()

    @Slot()
    def _watch_again(self) -> None:
        if replay := self._replay:
            self._enter(replay.game, replay)

    def _close_game(self) -> None:
        self._waiting_request = None
        self.leaving.emit()
        if self._game:
            self._game.close()
        self._game, self._game_id, self._replay = None, "", None
        self._hotkeys.follow(None)
        self._replay_player.show(Playback())

    @Slot()
    def _show_tiles(self) -> None:
        self._tiles.show(tile_of(g, self.profile) for g in GAMES.values() if not g.mode_of)
        self._modes.show(tile_of(g, self.profile) for g in GAMES.values() if g.mode_of)

    def _ask_or_do(
        self, kind: str, game_id: str, request: Callable[[], None], own_link: str = ""
    ) -> None:
        if self._game and self._game.must_ask_first(own_link):
            self._waiting_request = request
            self.requestWaiting.emit(kind, GAMES[game_id].title)
        else:
            request()

    def _offer_link(self, link: str) -> None:
        """A damaged one leads nobody out of a game."""
        game, game_id = self._game, game_of_link(link)
        own_link = link if game_id == self._game_id else ""
        fault = GAMES[game_id].frontend.link_fault(link)
        if fault and game and (not own_link or game.must_ask_first(own_link)):
            self.tell(fault)
        else:
            self._ask_or_do("link", game_id, lambda: self._open_link(link), own_link)

    def _offer_replay(self, judged: Future[StoredReplay]) -> None:
        try:
            replay = judged.result().replay
        except BadReplay as fault:
            self.notify(fault.sentence)
        else:
            self._ask_or_do("replay", replay.game, lambda: self._enter(replay.game, replay))

    def _open_link(self, link: str) -> None:
        self.open(game_of_link(link))
        if self._game:
            self._game.take_link(link)

    def _open_seeded(self, game_id: str, seed: int) -> None:
        self._seed = seed
        self._enter(game_id, None)

    def _folder(self) -> str:
        return GAMES[self._game_id].folder if self._game else ""

    def _title(self) -> str:
        return GAMES[self._game_id].title if self._game else ""

    def _warning(self) -> str:
        warnings = self.profile.reports.warnings
        if self._game:
            warning = warnings.get(self._game_id) or warnings.get("online", "")
        else:
            warning = next(filter(None, warnings.values()), "")
        return str(reworded(warning))
