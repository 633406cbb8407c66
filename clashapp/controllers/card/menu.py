"""The open page of Card Clash's menu: its shelves, and the entry that is chosen."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.card.pages import collection, deck, gear, shop, skills
from clashapp.controllers.card.pages.page import Choices, Detail, Entry, Shelf
from clashapp.controllers.timeline import Script, Timeline
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.card.cards import CARDS, Card
from clashapp.rules.card.game import Game
from clashapp.rules.card.items import ITEMS, Item
from clashapp.rules.card.training import SKILLS, TRAININGS, Training
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Card"
QML_IMPORT_MAJOR_VERSION = 1

PAGES = {
    "shop": shop.PAGE,
    "gear": gear.PAGE,
    "deck": deck.PAGE,
    "skills": skills.PAGE,
    "collection": collection.PAGE,
}
NAMED: dict[str, Card | Item | Training] = {**CARDS, **ITEMS, **TRAININGS}
ENTRIES_AT_ONCE = {"CardTile": 6, "UpgradeTile": 4, "PackTile": 3, "EnemyTile": 1}
PAUSE_MS = 30
NO_DETAIL = Detail(faces=[], notes=[], warning="", actions=[])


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
class Menu(ViewModel):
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

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._shelves = Rows(ShelfRow, self)
        # By place and tile, as a shelf outlives its row for a moment and draws only its own kind.
        self._entries: dict[tuple[int, str], Rows] = defaultdict(lambda: Rows(Entry, self))
        self._is_open = False
        self._timeline = Timeline(self)

    @Slot(str)
    def open(self, name: str) -> None:
        if name in PAGES:
            was_open, self._is_open = self._is_open, True
            if name != self.view.name:
                self._clear()
                self.show(MenuView(name, PAGES[name].first_choices))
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
        self.refresh(self._game)

    @Slot(str)
    def sortBy(self, order: str) -> None:
        self.update(choices=replace(self.view.choices, order=order))
        self.refresh(self._game)

    @Slot(str)
    def select(self, entry_id: str) -> None:
        if describe := PAGES[self.view.name].detail:
            detail = describe(self._game, entry_id) if entry_id else NO_DETAIL
            named = NAMED.get(entry_id)
            self.update(selected=entry_id, subject=tr(named.name) if named else "", detail=detail)

    def refresh(self, game: Game) -> None:
        self._game = game
        if self._is_open:
            self._fill(is_fading_in=False)

    def _fill(self, is_fading_in: bool) -> None:
        page = PAGES[self.view.name]
        shelves = page.shelves(self._game, self.view.choices)
        self.update(overview=page.overview(self._game))
        self.select(self.view.selected or self._first_of(shelves))
        self._timeline.play(self._stock(shelves, load=1 if is_fading_in else 0))

    def _first_of(self, shelves: list[Shelf]) -> str:
        """The entry to select when a page opens: the item that is worn, or else the first."""
        ids = [entry.entry_id for shelf in shelves for entry in shelf.entries]
        worn = [key for key in ids if key in self._game.hero.equipped]
        return next(iter(worn + ids if shelves else SKILLS), "")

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
                load += 1 / ENTRIES_AT_ONCE[shelf.tile]
