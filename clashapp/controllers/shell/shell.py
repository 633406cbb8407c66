"""Builds the objects that outlive any one game, connects them, and offers them to QML."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Property, QObject, Qt, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.controllers.career.last_game import LastGame
from clashapp.controllers.context import Context
from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.shell.game_host import GameHost
from clashapp.controllers.shell.handbook import Handbook
from clashapp.controllers.shell.home import Home
from clashapp.controllers.shell.hotkeys import Hotkeys
from clashapp.controllers.shell.languages import Languages
from clashapp.controllers.shell.notifier import Notifier
from clashapp.controllers.shell.on_demand import OnDemand
from clashapp.controllers.shell.preferences import Preferences
from clashapp.controllers.shell.replay_player import ReplayPlayer
from clashapp.controllers.shell.request_router import RequestRouter
from clashapp.controllers.shell.scene_check import SceneCheck
from clashapp.controllers.shell.soundtrack import LAUNCHER, Soundtrack
from clashapp.controllers.shell.summaries import Summaries
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.services.audio import Audio
from clashapp.services.storage.profile import Profile
from clashapp.text import tr

if TYPE_CHECKING:
    from clashapp.controllers.shell.online import Online

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

RETRY_WRITES_MS = 15_000


@QmlElement
class Shell(QObject):
    retranslated = Signal()
    pauseRequested = Signal()
    dialogRequested = Signal(str, arguments=["name"])
    settledChanged = Signal()

    isSettled = Property(bool, lambda self: self._is_settled, notify=settledChanged)
    gameHost = child(GameHost, "host")
    requestRouter = child(RequestRouter, "requests")
    notifications = child(Notifier, "notifier")
    replayPlayer = child(ReplayPlayer, "context.replay_player")
    preferences = child(Preferences, "context.preferences")
    lastGame = child(LastGame, "_last_game")
    handbook = child(Handbook, "_handbook")
    hotkeys = child(Hotkeys, "_hotkeys")
    sceneCheck = child(SceneCheck, "scene_check")
    language = child(Languages, "languages")
    home = child(Home, "_home")
    history = child("HistoryPages", "parts.history")
    summary = child("Summary", "parts.summary")
    friendsRun = child("FriendsRun", "parts.friends_run")
    bindings = child("Bindings", "parts.bindings")
    transfer = child("Transfer", "parts.transfer")
    devices = child("Devices", "parts.devices")
    errorLog = child("ErrorLog", "parts.error_log")
    achievements = child("Achievements", "parts.achievements")
    compendium = child("CompendiumMenu", "parts.compendium")

    def __init__(
        self, profile: Profile, audio: Audio, seed: int | None, server: str | None
    ) -> None:
        super().__init__()
        self.profile, self._server = profile, server
        self.notifier = Notifier(profile.reports, self)
        preferences, self.keeper = Preferences(profile, audio, self), CareerKeeper(profile, self)
        self.context = Context(
            profile, self.keeper, audio, seed, lambda: self.online, ReplayPlayer(self), preferences
        )
        self.host, self._last_game = GameHost(self.context, self), LastGame(self.keeper, self)
        self.parts = OnDemand(
            profile, self.keeper, self._last_game, self.host, preferences, self.notifier
        )
        self.requests = RequestRouter(self.host, self.parts, profile.worker, self.notifier)
        self.languages, self.scene_check = Languages(preferences, self), SceneCheck(self)
        self._hotkeys, self._handbook = Hotkeys(preferences, self), Handbook(self)
        self._soundtrack, self._summaries = Soundtrack(audio, preferences, self), Summaries(profile)
        self._home = Home(profile, self._summaries, self.host, self)
        self._is_settled = False
        self._write_retry = QTimer(self, interval=RETRY_WRITES_MS)
        self._connect()
        self._write_retry.start()

    @cached_property
    def online(self) -> "Online":
        """It sends the results that wait for a server."""
        from clashapp.controllers.shell.online import Online

        return Online(self.profile, self._server, self)

    @Slot()
    def settle(self) -> None:
        """Does what could wait until the open screen has been drawn."""
        if not self._is_settled:
            self._is_settled, _ = True, self.online
            self.settledChanged.emit()
            if game := self.host.controller:
                game.settle()
            else:
                self._summaries.write()

    @Slot(str)
    def playSound(self, name: str) -> None:
        self.context.audio.play(name)

    def retranslate(self) -> None:
        """Translates the texts that Python has handed to QML. Qt does that for QML's own."""
        for model in self.findChildren(QObject):
            if isinstance(model, ViewModel | Rows):
                model.reword()
        self.notifier.warningChanged.emit()
        if self.parts.has("bindings"):
            self.parts.bindings.retranslate()
        self._hotkeys.update_names()
        if self.host.controller:
            self.host.controller.retranslate()
        else:
            self._home.refresh()
        self.retranslated.emit()

    def quit(self) -> None:
        self.host.close_game()
        self._write_retry.stop()
        self._retry_writes()
        self._summaries.write()

    def _connect(self) -> None:
        self.host.opening.connect(self.keeper.note_listed)
        self.host.opened.connect(self._follow_game)
        self.host.entered.connect(self._announce_screen)
        self.parts.dialogRequested.connect(self.dialogRequested)
        self.parts.watchRequested.connect(self.requests.watch_record)
        self.parts.imported.connect(self._home.refresh)
        self.languages.refused.connect(self.notifier.report)
        self._hotkeys.used.connect(self._soundtrack.wake)
        self._write_retry.timeout.connect(self._retry_writes)

    @Slot()
    def _follow_game(self) -> None:
        game, game_id = self.host.controller, self.host.game_id
        self._is_settled = False
        self.settledChanged.emit()
        self._last_game.take(self.host.review and self.host.review.record)
        self._soundtrack.choose(game.music if game else LAUNCHER)
        self._hotkeys.follow(frontend_of(game_id).schemes[0] if game else None)
        if game:
            # Queued, as opening the link closes the game that has found it.
            game.linkFound.connect(self.requests.take, Qt.ConnectionType.QueuedConnection)
            game.spoken.connect(self.notifier.spoken)
            game.musicChanged.connect(self._soundtrack.choose)
            game.schemeChanged.connect(self._hotkeys.follow)
        else:
            self._home.refresh()

    @Slot()
    def _announce_screen(self) -> None:
        self.notifier.follow(self.host.game_id)
        if game := self.host.controller:
            self.notifier.spoken.emit(f"{self.host.title()}. {game.situation()}")
        else:
            unseen, self._last_game.unseen = self._last_game.unseen, []
            if names := [tr(row.name) for row in unseen]:
                self.notifier.show(tr("Achievement earned: {names}", names=" · ".join(names)))

    @Slot()
    def _retry_writes(self) -> None:
        self.profile.retry_writes()
        self.keeper.retry_writes()
