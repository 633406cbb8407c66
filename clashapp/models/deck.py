"""The cards of a card game, as the screen shows them at this moment."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from operator import attrgetter

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.models.child import child
from clashapp.models.rows import Rows

QML_IMPORT_NAME = "Clash.Models"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class CardRow:
    card_id: str
    name: str
    emoji: str
    kind: str
    cost: int
    description: str
    hits_enemy: bool
    explanation: str
    rarity: str = ""
    level: int = 1
    # A drawing that is shown in place of the emoji.
    picture: str = ""
    upgraded: bool = False
    # A word on its picture, such as "Power".
    tag: str = ""
    # In a pile, its number of copies.
    count: int = 1


@dataclass(frozen=True, slots=True)
class CountRow:
    name: str
    emoji: str
    count: int


@QmlElement
class Deck(QObject):
    pilesChanged = Signal()
    played = Signal(int, arguments=["index"])
    refused = Signal(int, arguments=["index"])
    playRequested = Signal(int)

    hand = child(Rows, "hand_rows")
    contents = child(Rows, "content_rows")
    pile = child(Rows, "_pile")
    drawCount = Property(int, attrgetter("_draw_count"), notify=pilesChanged)
    discardCount = Property(int, attrgetter("_discard_count"), notify=pilesChanged)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.hand_rows = Rows(CardRow, self)
        self.content_rows = Rows(CountRow, self)
        self._draw_count = self._discard_count = 0
        self._pile = Rows(CardRow, self)
        # Gives the cards of the piles "draw", "discard" and "spent".
        self.list_piles: Callable[[], Mapping[str, list[CardRow]]] = dict

    @Slot(str, result="QVariantMap")
    def showPile(self, name: str) -> dict[str, int]:
        """Lists one by cost and name, which hides its order, and gives the size of each."""
        piles = self.list_piles()
        copies = sorted(Counter(piles.get(name, [])).items(), key=lambda e: (e[0].cost, e[0].name))
        self._pile.show(replace(card, count=count) for card, count in copies)
        return {key: len(cards) for key, cards in piles.items()}

    def show_piles(self, draw_count: int, discard_count: int) -> None:
        self._draw_count, self._discard_count = draw_count, discard_count
        self.pilesChanged.emit()

    def show_played(self, index: int) -> None:
        # The signal comes first, so that the screen can still see the card that is to fly.
        self.played.emit(index)
        self.hand_rows.remove(index, index + 1)

    @Slot(int)
    def play(self, index: int) -> None:
        if 0 <= index < len(self.hand_rows.rows):
            self.playRequested.emit(index)
