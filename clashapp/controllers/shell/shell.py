"""Builds the objects that outlive any one game, connects them, and offers them to QML."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.career.achievements import Achievements
from clashapp.controllers.career.compendium import Compendium
from clashapp.controllers.career.friends_run import FriendsRun
from clashapp.controllers.career.history_pages import HistoryPages
from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.controllers.career.summary import Summary
from clashapp.controllers.context import Context
from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.shell.bindings import Bindings
from clashapp.controllers.shell.devices import Devices
from clashapp.controllers.shell.error_log import ErrorLog
from clashapp.controllers.shell.game_host import GameHost
from clashapp.controllers.shell.handbook import Handbook
from clashapp.controllers.shell.home import Home
from clashapp.controllers.shell.hotkeys import Hotkeys
from clashapp.controllers.shell.languages import Languages
from clashapp.controllers.shell.notifier import Notifier
from clashapp.controllers.shell.online import Online
from clashapp.controllers.shell.preferences import Preferences
from clashapp.controllers.shell.replay_player import ReplayPlayer
from clashapp.controllers.shell.request_router import RequestRouter
from clashapp.controllers.shell.scene_check import SceneCheck
from clashapp.controllers.shell.soundtrack import LAUNCHER, Soundtrack
from clashapp.controllers.shell.transfer import Transfer
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.career.record import Record
from clashapp.services.audio import Audio
from clashapp.services.storage.profile import Profile
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

RETRY_WRITES_MS = 15_000


@QmlElement
class Shell(QObject):
    retranslated = Signal()
    pauseRequested = Signal()

    gameHost = child(GameHost, "host")
    requestRouter = child(RequestRouter, "requests")
    notifications = child(Notifier, "notifier")
    replayPlayer = child(ReplayPlayer, "context.replay_player")
    history = child(HistoryPages, "_history")
    summary = child(Summary, "_summary")
    friendsRun = child(FriendsRun, "_friends_run")
    preferences = child(Preferences, "context.preferences")
    bindings = child(Bindings, "_bindings")
    handbook = child(Handbook, "_handbook")
    hotkeys = child(Hotkeys, "_hotkeys")
    transfer = child(Transfer, "_transfer")
    devices = child(Devices, "_devices")
    errorLog = child(ErrorLog, "_error_log")
    sceneCheck = child(SceneCheck, "scene_check")
    language = child(Languages, "languages")
    home = child(Home, "_home")
    achievements = child(Achievements, "_achievements")
    compendium = child(Compendium, "_compendium")

    def __init__(
        self, profile: Profile, audio: Audio, seed: int | None, server: str | None
    ) -> None:
        super().__init__()
        self.profile = profile
        self.notifier = Notifier(profile.reports, self)
        preferences, online = Preferences(profile, audio, self), Online(profile, server, self)
        self.keeper = CareerKeeper(profile, self)
        self.context = Context(
            profile, self.keeper, audio, seed, online, ReplayPlayer(self), preferences
        )
        self.host = GameHost(self.context, self)
        self._friends_run = FriendsRun(self.host, profile.worker, self)
        self.requests = RequestRouter(self.host, self._friends_run, profile.worker, self.notifier)
        self.languages, self.scene_check = Languages(preferences, self), SceneCheck(self)
        self._bindings, self._hotkeys = Bindings(preferences, self), Hotkeys(preferences, self)
        self._soundtrack, self._handbook = Soundtrack(audio, preferences, self), Handbook(self)
        self._transfer, self._error_log = (
            Transfer(profile, self.keeper, self),
            ErrorLog(profile.folder, self),
        )
        self._devices = Devices(profile, self.keeper, self)
        self._history = HistoryPages(profile, self.keeper, self)
        self._summary = Summary(self.keeper, self)
        self._home = Home(profile, self.host, self)
        self._achievements = Achievements(self.keeper, self)
        self._compendium = Compendium(profile, self.keeper, self)
        self._write_retry = QTimer(self, interval=RETRY_WRITES_MS)
        self._connect()
        self._write_retry.start()

    @Slot(str)
    def playSound(self, name: str) -> None:
        self.context.audio.play(name)

    def retranslate(self) -> None:
        """Translates the texts that Python has handed to QML. Qt does that for QML's own."""
        for model in self.findChildren(QObject):
            if isinstance(model, ViewModel | Rows):
                model.reword()
        self.notifier.warningChanged.emit()
        self._bindings.retranslate()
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

    def _connect(self) -> None:
        self.host.leaving.connect(self._transfer.finishImport)
        self.host.leaving.connect(self._devices.merger.finishImport)
        self.host.leaving.connect(self._devices.cancel)
        self.requests.deviceLinkArrived.connect(self._offer_device)
        self._devices.spoken.connect(self.notifier.spoken)
        self._devices.link.announced.connect(self.notifier.show)
        self._devices.merger.imported.connect(self._home.refresh)
        self._devices.merger.imported.connect(self._transfer.begin)
        self.host.opened.connect(self._follow_game)
        self.host.entered.connect(self._announce_screen)
        self.host.replayLeft.connect(self._history.return_from)
        self._history.chosen.connect(self._take_record)
        self._history.watchRequested.connect(self.requests.watch_record)
        self._summary.watchRequested.connect(self.requests.watch_record)
        self._summary.againRequested.connect(self._play_again)
        self.languages.refused.connect(self.notifier.report)
        self._transfer.spoken.connect(self.notifier.spoken)
        self._bindings.spoken.connect(self.notifier.spoken)
        self._transfer.imported.connect(self._home.refresh)
        self._hotkeys.used.connect(self._soundtrack.wake)
        self._write_retry.timeout.connect(self._retry_writes)

    @Slot()
    def _follow_game(self) -> None:
        game, game_id = self.host.controller, self.host.game_id
        self._summary.take(self.host.review and self.host.review.record)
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
            unseen, self._summary.unseen = self._summary.unseen, []
            if names := [tr(row.name) for row in unseen]:
                self.notifier.show(tr("Achievement earned: {names}", names=" · ".join(names)))

    @Slot(str)
    def _offer_device(self, link: str) -> None:
        self._devices.takeLink(link)
        self._devices.opened.emit()

    @Slot(object)
    def _take_record(self, record: Record | None) -> None:
        self._summary.take(record)

    @Slot(object)
    def _play_again(self, record: Record) -> None:
        self.host.play_again(record)

    @Slot()
    def _retry_writes(self) -> None:
        self.profile.retry_writes()
        self.keeper.retry_writes()
