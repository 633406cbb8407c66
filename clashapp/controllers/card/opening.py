"""The opening of a pack or an egg. Its contents are already owned and saved."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.card import faces, wording
from clashapp.controllers.context import Context
from clashapp.controllers.timeline import Script, Timeline
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.events import Found
from clashapp.rules.card.game import Game
from clashapp.rules.card.items import ITEMS
from clashapp.rules.card.packs import Pack
from clashapp.rules.card.rarity import EPIC, MYTHIC, Rarity
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Card"
QML_IMPORT_MAJOR_VERSION = 1

RATTLE_MS, BURST_MS, REVEAL_MS, OMEN_MS = 850, 380, 520, 1100


@dataclass(frozen=True, slots=True)
class OpeningView:
    # "", "sealed", "bursting", "omen" before a mythic prize, or "done".
    stage: str = ""
    name: str = ""
    emoji: str = ""
    holds: str = ""
    count: int = 0


@dataclass(frozen=True, slots=True)
class PrizeRow:
    face: faces.Face
    rarity_name: str
    fate: str
    # A pet shows as its figure.
    pet_id: str


def _prize(game: Game, found: Found) -> PrizeRow:
    hero, item = game.hero, ITEMS.get(found.id)
    if not item:
        fate = tr("New! In your deck") if found.new and found.id in hero.deck else tr("In storage")
    elif found.new:
        fate = tr("New! Equipped") if item.id in hero.equipped else tr("New!")
    elif found.refund:
        fate = tr("Duplicate: +{gold} gold", gold=found.refund)
    else:
        fate = tr("Spare copy")
    rarity = wording.rarity_name((item or CARDS[found.id]).rarity)
    return PrizeRow(
        faces.of_prize(game, found.id), rarity, fate, found.id if item and item.is_pet else ""
    )


def _spoken(prize: PrizeRow) -> str:
    return tr(
        "{name}, {rarity}. {fate}.",
        name=prize.face["name"],
        rarity=prize.rarity_name,
        fate=prize.fate,
    )


@QmlElement
class Opening(ViewModel):
    view: OpeningView
    started = Signal()
    spoken = Signal(str)

    prizes = child(Rows, "_prizes")

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._audio = context.audio
        self._timeline = Timeline(self, context.pace)
        self._prizes = Rows(PrizeRow, self)
        self._waiting: list[PrizeRow] = []

    def begin(self, game: Game, pack: Pack, finds: list[Found]) -> None:
        self._waiting = [_prize(game, found) for found in finds]
        self._prizes.show([])
        self.show(OpeningView("sealed", tr(pack.name), pack.icon, pack.holds, len(finds)))
        self.started.emit()
        self.spoken.emit(" ".join(map(_spoken, self._waiting)))
        self._timeline.play(self._script())

    @Slot()
    def skip(self) -> None:
        self._timeline.cancel()
        self._prizes.extend(self._waiting)
        self._waiting = []
        self.update(stage="done")

    def _script(self) -> Script:
        self._audio.play("rattle")
        yield RATTLE_MS
        self.update(stage="bursting")
        self._audio.play("burst")
        yield BURST_MS
        while self._waiting:
            rarity = Rarity[self._waiting[0].face["rarity"].upper()]
            if rarity is MYTHIC:
                self.update(stage="omen")
                self._audio.play("doom")
                yield OMEN_MS
                self.update(stage="bursting")
            self._prizes.extend([self._waiting.pop(0)])
            grand = "fanfare" if rarity is MYTHIC else "treasure"
            self._audio.play(grand if rarity >= EPIC else "reveal")
            yield REVEAL_MS
        self.update(stage="done")
