"""All that the Tower's screen shows at this moment, beyond the `Run` and the `Deck`."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtQml import QmlElement

from clashapp.controllers.ladder.tower import fight_views, map_views, views, wording
from clashapp.controllers.ladder.tower.fight_views import BadgeRow, EnemyRow
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.deck import Deck
from clashapp.models.run import Run
from clashapp.models.view_model import ViewModel
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.floors import lanes_in
from clashapp.rules.ladder.tower.rows import BOMB, WISPS
from clashapp.rules.ladder.tower.state import FIRST_HERO, Phase
from clashapp.text import sentences, tr

QML_IMPORT_NAME = "Clash.Tower"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class SceneView:
    floor: int = 0
    floor_count: int = 0
    floors_in_act: int = 1
    lanes: int = 1
    # Where the hero stands, as a share of the Tower's width.
    across: float = 0.5
    act: int = 0
    act_name: str = ""
    room_kind: str = ""
    prompt: str = ""
    hero: str = FIRST_HERO
    hero_name: str = ""
    ascension: int = 0
    # A run of the first rules has neither gold nor potions.
    has_gold: bool = False
    gold: float = 0
    potion_slots: int = 0
    deck_size: int = 0
    turns: float = 0
    # The player's statuses and powers, each with the fields of a `BadgeRow`.
    boons: list[dict[str, Any]] = field(default_factory=list)
    wisps: int = 0
    bomb: float = 0
    # The enemy that cards are aimed at, and the one that the present cue is about.
    target: int = 0
    focus: int = 0
    # The event of this room, or the last one.
    dilemma: str = ""
    story: str = ""
    can_leave: bool = False


@QmlElement
class TowerScene(ViewModel):
    view: SceneView
    relicFired = Signal(str, arguments=["relic"])
    rooms = child(Rows, "room_rows")
    stairs = child(Rows, "stair_rows")
    relics = child(Rows, "relic_rows")
    potions = child(Rows, "potion_rows")
    owned = child(Rows, "owned_rows")
    offers = child(Rows, "offer_rows")
    wares = child(Rows, "ware_rows")
    enemies = child(Rows, "enemy_rows")

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.run, self.deck = Run(self), Deck(self)
        self.room_rows = Rows(map_views.RoomRow, self)
        self.stair_rows = Rows(map_views.StairRow, self)
        self.enemy_rows = Rows(EnemyRow, self)
        self.owned_rows, self.offer_rows, self.ware_rows = (
            Rows(views.OfferRow, self) for _ in range(3)
        )
        self.relic_rows, self.potion_rows = Rows(BadgeRow, self), Rows(BadgeRow, self)
        # As far as they have been told: the player's statuses and powers, and the enemies'.
        self.levels: dict[str, int] = {}
        self.powers: list[str] = []
        # The lines that have told of the gold and the potion that this room gave.
        self.spoils: list[str] = []
        self.stacks = defaultdict[int, dict[str, int]](dict)

    def show_all(self, climb: Climb, message: str) -> None:
        self.show_place(climb)
        self.update(turns=climb.turns, target=climb.target, focus=climb.target)
        self.show_belongings(climb)
        self.levels, self.powers = climb.levels(), list(climb.powers)
        self.stacks = defaultdict(dict, enumerate(dict(e.statuses) for e in climb.enemies))
        self.enemy_rows.show(
            replace(
                fight_views.arriving(climb, enemy.id),
                hp=enemy.hp,
                block=enemy.block,
                ailments=self._ailments(climb, place),
                **plan,
            )
            for place, (enemy, plan) in enumerate(
                zip(climb.enemies, fight_views.plans(climb), strict=True)
            )
        )
        self.show_statuses(climb)
        self.deck.hand_rows.show(views.hand_rows(climb))
        self.deck.show_piles(len(climb.draw_pile), len(climb.discard_pile + climb.played_pile))
        self.offer_rows.show(views.offer_rows(climb))
        if climb.wares:  # The last ones stay while their dialog fades out.
            self.ware_rows.show(views.ware_rows(climb))
        attack = self.enemy_rows.rows[climb.target].attack
        self.run.show(replace(views.run_view(climb, message), enemy_attack=attack))

    def show_place(self, climb: Climb) -> None:
        # Between rooms, the next floor is the one that matters.
        catalogue, phase = climb.catalogue, climb.phase
        act = catalogue.act_of(climb.floor + (phase is Phase.MAP))
        dilemma = catalogue.dilemmas.get(climb.dilemma)
        spoils = sentences(*self.spoils) if phase in (Phase.RELIC, Phase.REWARD) else ""
        is_optional = phase is Phase.RELIC and not catalogue.is_first
        self.update(
            floor=climb.floor,
            floor_count=catalogue.floors,
            floors_in_act=catalogue.floors_in_act,
            lanes=lanes_in(catalogue),
            across=map_views.hero_across(climb),
            act=act,
            act_name=tr(wording.ACTS[act]),
            room_kind=climb.room.kind.value if climb.floor else "",
            prompt=wording.prompt(phase),
            hero=climb.hero,
            hero_name=wording.hero_name(climb.hero_row),
            ascension=climb.ascension,
            has_gold=not catalogue.is_first,
            dilemma=climb.dilemma or self.view.dilemma,
            story=tr(dilemma.text) if dilemma else spoils,
            can_leave=is_optional or phase in (Phase.REWARD, Phase.TRADER, Phase.FAVOUR),
        )

    def show_map(self, climb: Climb) -> None:
        """Not part of `show_all`, as wording every room is too slow to do after each card."""
        self.room_rows.show(map_views.room_rows(climb))
        self.stair_rows.show(map_views.stair_rows(climb))

    def show_belongings(self, climb: Climb) -> None:
        self.relic_rows.show(views.relic_rows(climb))
        self.potion_rows.show(views.potion_row(climb, key) for key in climb.potions)
        self.owned_rows.show(owned := views.owned_rows(climb))
        self.deck.content_rows.show(views.count_rows(owned))
        self.update(
            deck_size=len(climb.deck), gold=climb.gold, potion_slots=climb.limits.potion_slots
        )

    def show_statuses(self, climb: Climb) -> None:
        boons = fight_views.status_rows(climb, self.levels, of_player=True)
        boons += fight_views.power_rows(climb, self.powers) + fight_views.countdown_rows(climb)
        self.update(boons=fight_views.as_dicts(boons))
        self.update(wisps=self.levels.get(WISPS, 0), bomb=self.levels.get(BOMB, 0))
        self.change_enemy(ailments=self._ailments(climb, self.view.focus))

    def show_plans(self, plans: list[dict[str, Any]]) -> None:
        rows = self.enemy_rows.rows
        self.enemy_rows.show(
            [replace(r, **p) for r, p in zip(rows, plans, strict=False)] + rows[len(plans) :]
        )
        self.turn_to(self.view.focus)

    def turn_to(self, place: int) -> None:
        """The `Run` model follows the enemy in focus."""
        row = self.enemy_rows.rows[place]
        self.update(focus=place)
        self.run.update(
            enemy_id=row.enemy_id,
            enemy_name=row.name,
            enemy_hp=row.hp,
            enemy_max_hp=row.max_hp,
            enemy_block=row.block,
            enemy_attack=row.attack,
        )

    def change_enemy(self, **changes: Any) -> None:
        rows, place = list(self.enemy_rows.rows), self.view.focus
        rows[place] = replace(rows[place], **changes)
        self.enemy_rows.show(rows)
        self.turn_to(place)

    def _ailments(self, climb: Climb, place: int) -> list[dict[str, Any]]:
        return fight_views.as_dicts(fight_views.status_rows(climb, self.stacks[place], False))
