"""All that the Tower's screen shows at this moment, beyond the `Run` and the `Deck`."""

from dataclasses import dataclass

from PySide6.QtCore import Property, QObject, Signal
from PySide6.QtQml import QmlElement

from clashapp.controllers.ladder.tower import map_views, views, wording
from clashapp.controllers.ladder.views import OfferRow
from clashapp.models import Deck, Rows, Run
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.ladder.tower import forecast
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.floors import FLOORS, act_of
from clashapp.rules.ladder.tower.state import Phase
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Tower"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class SceneView:
    floor: int = 0
    lane: int = 0
    act: int = 0
    act_name: str = ""
    room_kind: str = ""
    prompt: str = ""
    charged: bool = False
    deck_size: int = 0
    turns: float = 0


@QmlElement
class TowerScene(ViewModel):
    view: SceneView
    relicFired = Signal(str, arguments=["relic"])

    floorCount = Property(int, lambda _: FLOORS, constant=True)

    rooms = child(Rows, "room_rows")
    stairs = child(Rows, "stair_rows")
    relics = child(Rows, "relic_rows")
    owned = child(Rows, "owned_rows")
    offers = child(Rows, "offer_rows")
    intents = child(Rows, "intent_rows")
    twists = child(Rows, "twist_rows")
    boons = child(Rows, "boon_rows")
    ailments = child(Rows, "ailment_rows")

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.run, self.deck = Run(self), Deck(self)
        self.room_rows = Rows(map_views.RoomRow, self)
        self.stair_rows = Rows(map_views.StairRow, self)
        self.owned_rows, self.offer_rows = Rows(views.OwnedRow, self), Rows(OfferRow, self)
        self.relic_rows, self.intent_rows, self.twist_rows, self.boon_rows, self.ailment_rows = (
            Rows(views.BadgeRow, self) for _ in range(5)
        )
        self.levels: dict[str, int] = {}
        self.powers: list[str] = []

    def show_all(self, climb: Climb, message: str) -> None:
        self.show_place(climb)
        self.update(turns=climb.turns)
        self.show_belongings(climb)
        self.levels = climb.levels()
        self.powers = list(climb.powers)
        self.show_statuses(climb)
        self.show_plans(climb)
        self.deck.hand_rows.show(views.hand_rows(climb))
        self.deck.show_piles(len(climb.draw_pile), len(climb.discard_pile + climb.played_pile))
        self.offer_rows.show(views.offer_rows(climb))
        self.run.show(views.run_view(climb, message))

    def show_place(self, climb: Climb) -> None:
        # Between rooms, the next floor is the one that matters.
        act = act_of(climb.floor + (climb.phase is Phase.MAP))
        self.update(
            floor=climb.floor,
            lane=climb.lane,
            act=act,
            act_name=tr(wording.ACTS[act]),
            room_kind=climb.room.kind.value if climb.floor else "",
            prompt=wording.prompt(climb.phase),
        )

    def show_map(self, climb: Climb) -> None:
        """Not part of `show_all`, as wording every room is too slow to do after each card."""
        self.room_rows.show(map_views.room_rows(climb))
        self.stair_rows.show(map_views.stair_rows(climb))

    def show_belongings(self, climb: Climb) -> None:
        self.relic_rows.show(views.relic_row(climb, relic) for relic in climb.relics)
        self.owned_rows.show(owned := views.owned_rows(climb))
        self.deck.content_rows.show(views.count_rows(owned))
        self.update(deck_size=len(climb.deck))

    def show_statuses(self, climb: Climb) -> None:
        boons = views.status_rows(climb, self.levels, of_player=True)
        self.boon_rows.show(views.power_rows(climb, self.powers) + boons)
        self.ailment_rows.show(views.status_rows(climb, self.levels, of_player=False))

    def show_plans(self, climb: Climb) -> None:
        twists = views.twist_rows(climb) if climb.phase is Phase.FIGHT else []
        self.intent_rows.show(
            views.intent_rows(forecast.of_turn(climb)) if climb.phase is Phase.FIGHT else []
        )
        self.twist_rows.show(twists)
        self.update(charged=any(twist.key == "charge" and twist.urgent for twist in twists))
