"""The open page of a menu: its shelves, and the entry that is chosen."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.shelves.page import NO_DETAIL, Choices, Detail, Entry, Page, Shelf
from clashapp.controllers.timeline import Script, Timeline
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

PAUSE_MS = 30


@dataclass(frozen=True, slots=True)
class MenuView:
    name: str = ""
    choices: Choices = field(default_factory=Choices)
    selected: str = ""
    # The name of the selected entry.
    subject: str = ""
    detail: Detail = field(default_factory=lambda: NO_DETAIL)
    overview: list[Any] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class ShelfRow:
    title: str
    note: str
    tile: str
    entries: Rows


@QmlElement
class ShelfMenu(ViewModel):
    """A closed menu keeps its rows, so that it can fade out and open again quickly."""

    view: MenuView

    changed = Signal()
    opened = Signal()
    requested = Signal(str, str)
    # The chosen entry has gained a level, by a merge or otherwise.
    improved = Signal(bool, arguments=["merged"])

    filter = Property(str, attrgetter("view.choices.filter"), notify=changed)
    order = Property(str, attrgetter("view.choices.order"), notify=changed)
    shelves = child(Rows, "_shelves")

    def __init_subclass__(cls) -> None:
        """A subclass only brings its pages, and keeps these properties."""

    def __init__(self, pages: Mapping[str, Page[Any]], parent: QObject) -> None:
        super().__init__(parent, MenuView())
        self._pages = pages
        self._shelves = Rows(ShelfRow, self)
        # By place and tile, as a shelf outlives its row for a moment and draws only its own kind.
        self._entries: dict[tuple[int, str], Rows] = defaultdict(lambda: Rows(Entry, self))
        self._is_open = False
        self._timeline = Timeline(self)

    @Slot(str)
    def open(self, name: str) -> None:
        if name in self._pages:
            was_open, self._is_open = self._is_open, True
            if name != self.view.name:
                self._clear()
                self.show(MenuView(name, self._pages[name].first_choices))
            self._fill(is_fading_in=not was_open)
            self.opened.emit()

    @Slot()
    def close(self) -> None:
        self._is_open = False
        self._timeline.cancel()

    @Slot(str, str)
    def perform(self, command: str, subject: str) -> None:
        self.requested.emit(command, subject)

    @Slot(str)
    def filterBy(self, wanted: str) -> None:
        self._clear()
        self.update(choices=replace(self.view.choices, filter=wanted), selected="")
        self.refresh(self._source)

    @Slot(str)
    def sortBy(self, order: str) -> None:
        self.update(choices=replace(self.view.choices, order=order))
        self.refresh(self._source)

    @Slot(str)
    def select(self, entry_id: str) -> None:
        if self.view.name and (describe := self._pages[self.view.name].detail):
            detail = describe(self._source, entry_id) if entry_id else NO_DETAIL
            name = detail["faces"][-1]["face"]["name"] if detail["faces"] else ""
            self.update(selected=entry_id, subject=name, detail=detail)

    def refresh(self, source: object) -> None:
        self._source = source
        if self._is_open:
            self._fill(is_fading_in=False)

    def _fill(self, is_fading_in: bool) -> None:
        page = self._pages[self.view.name]
        shelves = page.shelves(self._source, self.view.choices)
        self.update(overview=page.overview(self._source))
        self.select(self.view.selected or self._first_of(page, shelves))
        self._timeline.play(self._stock(shelves, load=1 if is_fading_in else 0))

    def _first_of(self, page: Page[Any], shelves: list[Shelf]) -> str:
        ids = [entry.entry_id for shelf in shelves for entry in shelf.entries]
        favourites = page.favourites(self._source)
        return min(ids, key=lambda key: key not in favourites, default=page.first_id)

    def _clear(self) -> None:
        self._timeline.cancel()
        for rows in (*self._entries.values(), self._shelves):
            rows.show([])

    def _stock(self, shelves: list[Shelf], load: float) -> Script:
        """New entries come a few at a time, so that the menu opens at once however full it is."""
        filled = [(shelf, self._entries[place, shelf.tile]) for place, shelf in enumerate(shelves)]
        headings = [ShelfRow(shelf.title, shelf.note, shelf.tile, rows) for shelf, rows in filled]
        for place, (shelf, rows) in enumerate(filled):
            self._shelves.show(headings[: max(place + 1, len(self._shelves.rows))])
            rows.show(shelf.entries[: len(rows.rows)])
            for entry in shelf.entries[len(rows.rows) :]:
                if load > 0.99:
                    yield PAUSE_MS
                    load = 0
                rows.extend([entry])
                load += 1 / shelf.at_once
