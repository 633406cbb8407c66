"""The parts of the shell that no first screen needs. Each is imported and built at its first use.

An import also registers its QML types, so a part must be read before its dialog is compiled.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot

from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.controllers.career.last_game import LastGame
from clashapp.controllers.shell.game_host import GameHost
from clashapp.controllers.shell.notifier import Notifier
from clashapp.controllers.shell.preferences import Preferences
from clashapp.services.storage.profile import Profile

if TYPE_CHECKING:
    from clashapp.controllers.career.achievements import Achievements
    from clashapp.controllers.career.compendium_menu import CompendiumMenu
    from clashapp.controllers.career.friends_run import FriendsRun
    from clashapp.controllers.career.history_pages import HistoryPages
    from clashapp.controllers.career.summary import Summary
    from clashapp.controllers.shell.bindings import Bindings
    from clashapp.controllers.shell.devices import Devices
    from clashapp.controllers.shell.error_log import ErrorLog
    from clashapp.controllers.shell.transfer import Transfer


class OnDemand(QObject):
    # A part wants its dialog opened: "history", "friendsRun" or "devices".
    dialogRequested = Signal(str)
    # With a `Record`.
    watchRequested = Signal(object)
    imported = Signal()

    def __init__(
        self,
        profile: Profile,
        keeper: CareerKeeper,
        last: LastGame,
        host: GameHost,
        preferences: Preferences,
        notifier: Notifier,
    ) -> None:
        super().__init__(host)
        self._profile, self._keeper, self._last, self._host = profile, keeper, last, host
        self._preferences, self._notifier = preferences, notifier

    def has(self, part: str) -> bool:
        return part in vars(self)

    @cached_property
    def summary(self) -> "Summary":
        from clashapp.controllers.career.summary import Summary

        summary = Summary(self._keeper, self._last, self)
        summary.watchRequested.connect(self.watchRequested)
        summary.againRequested.connect(self._host.play_again)
        return summary

    @cached_property
    def history(self) -> "HistoryPages":
        from clashapp.controllers.career.history_pages import HistoryPages

        pages = HistoryPages(self._profile, self._keeper, self)
        pages.chosen.connect(self._last.take)
        pages.watchRequested.connect(self.watchRequested)
        pages.returned.connect(self._show_history)
        self._host.replayLeft.connect(pages.return_from)
        return pages

    @cached_property
    def achievements(self) -> "Achievements":
        from clashapp.controllers.career.achievements import Achievements

        return Achievements(self._keeper, self)

    @cached_property
    def compendium(self) -> "CompendiumMenu":
        from clashapp.controllers.career.compendium_menu import CompendiumMenu

        return CompendiumMenu(self._profile, self._keeper, self)

    @cached_property
    def friends_run(self) -> "FriendsRun":
        from clashapp.controllers.career.friends_run import FriendsRun

        run = FriendsRun(self._host, self._profile.worker, self)
        run.arrived.connect(self._show_friends_run)
        return run

    @cached_property
    def bindings(self) -> "Bindings":
        from clashapp.controllers.shell.bindings import Bindings

        bindings = Bindings(self._preferences, self)
        bindings.spoken.connect(self._notifier.spoken)
        return bindings

    @cached_property
    def error_log(self) -> "ErrorLog":
        from clashapp.controllers.shell.error_log import ErrorLog

        return ErrorLog(self._profile.folder, self)

    @cached_property
    def transfer(self) -> "Transfer":
        from clashapp.controllers.shell.transfer import Transfer

        return self._attach(Transfer(self._profile, self._keeper, self))

    @cached_property
    def devices(self) -> "Devices":
        from clashapp.controllers.shell.devices import Devices

        devices = Devices(self._profile, self._keeper, self)
        self._attach(devices.merger).imported.connect(self.transfer.begin)
        devices.opened.connect(self._show_devices)
        devices.spoken.connect(self._notifier.spoken)
        devices.link.announced.connect(self._notifier.show)
        self._host.leaving.connect(devices.cancel)
        return devices

    def _attach(self, transfer: "Transfer") -> "Transfer":
        transfer.spoken.connect(self._notifier.spoken)
        transfer.imported.connect(self.imported)
        self._host.leaving.connect(transfer.finishImport)
        return transfer

    @Slot()
    def _show_history(self) -> None:
        self.dialogRequested.emit("history")

    @Slot()
    def _show_friends_run(self) -> None:
        self.dialogRequested.emit("friendsRun")

    @Slot()
    def _show_devices(self) -> None:
        self.dialogRequested.emit("devices")
