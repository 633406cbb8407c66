"""The open menu of Card Clash, as shelves of entries."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.card.menus import MENUS, Entry, Shelf
from clashapp.controllers.timeline import Script, Timeline
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel, shown
from clashapp.rules.card.game import Game

QML_IMPORT_NAME = "Clash.Card"
QML_IMPORT_MAJOR_VERSION = 1

MOST_SHELVES = 4
ENTRIES_AT_ONCE, PAUSE_MS = 3, 30


@dataclass(frozen=True, slots=True)
class MenuView:
    name: str = ""


@dataclass(frozen=True, slots=True)
class ShelfRow:
    title: str
    note: str
    entries: Rows


@QmlElement
class Menu(ViewModel):
    """A closed menu keeps its rows, so that it can fade out and open again quickly."""

    changed = Signal()
    opened = Signal()
    requested = Signal(str, str)

    name = shown(str, "name", changed)
    shelves = child(Rows, "_shelves")

    def __init__(self, parent: QObject) -> None:
        super().__init__(MenuView(), parent)
        self._shelves = Rows(ShelfRow, self)
        self._entries = [Rows(Entry, self) for _ in range(MOST_SHELVES)]
        self._is_open = False
        self._timeline = Timeline(self)

    @Slot(str)
    def open(self, name: str) -> None:
        if name in MENUS:
            self._is_open = True
            if name != self.view.name:
                for rows in (*self._entries, self._shelves):
                    rows.show([])
            self.update(name=name)
            self.opened.emit()

    @Slot()
    def close(self) -> None:
        self._is_open = False
        self._timeline.cancel()

    @Slot(str, str)
    def perform(self, command: str, subject: str) -> None:
        self.requested.emit(command, subject)

    def refresh(self, game: Game) -> None:
        if self._is_open:
            self._timeline.play(self._stock(MENUS[self.view.name](game)))

    def _stock(self, shelves: list[Shelf]) -> Script:
        """New entries come a few at a time, so that the menu opens at once however full it is."""
        filled = list(zip(shelves, self._entries, strict=False))
        headings = [ShelfRow(shelf.title, shelf.note, rows) for shelf, rows in filled]
        budget = ENTRIES_AT_ONCE
        for place, (shelf, rows) in enumerate(filled):
            self._shelves.show(headings[: max(place + 1, len(self._shelves.rows))])
            rows.show(shelf.entries[: len(rows.rows)])
            for entry in shelf.entries[len(rows.rows) :]:
                if budget == 0:
                    yield PAUSE_MS
                    budget = ENTRIES_AT_ONCE
                rows.extend([entry])
                budget -= 1
