"""The Tower's map: a few rooms on each floor, and a boss alone on the last floor of each act."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from itertools import combinations

from clashapp.rules.checks import require, require_range
from clashapp.rules.ladder.tower.contents import TowerCatalogue
from clashapp.rules.ladder.tower.rows import Rank
from clashapp.rules.rng import Rng

LARGEST_GROUP = 3
MOST_LANES = 4


class RoomKind(StrEnum):
    FIGHT = "fight"
    ELITE = "elite"
    BOSS = "boss"
    REST = "rest"
    TRADER = "trader"
    UNKNOWN = "unknown"

    @property
    def has_enemy(self) -> bool:
        return self in (RoomKind.FIGHT, RoomKind.ELITE, RoomKind.BOSS)


@dataclass(frozen=True, slots=True)
class Room:
    kind: RoomKind
    enemy: str = ""
    # What an elite guards.
    relic: str = ""
    # The rest of the enemy's group.
    allies: list[str] = field(default_factory=list)
    # Without one, it is the room's place on its floor.
    lane: int | None = None

    def __post_init__(self) -> None:
        require(bool(self.enemy) == self.kind.has_enemy, "only a fight has an enemy")
        require_range("allies", len(self.allies), 0, (LARGEST_GROUP - 1) * bool(self.enemy))
        require_range("lane", self.lane or 0, 0, MOST_LANES - 1)

    @property
    def group(self) -> list[str]:
        return [self.enemy, *self.allies] if self.enemy else []


Map = list[list[Room]]

_KINDS = {kind.name[0]: kind for kind in RoomKind}
# For each floor of version 1, the sets of rooms that it may have, by their kinds' first letters.
_FIRST_PLANS = (
    *("FFF", "FFT", "FFE FEE", "RTF RTE", "B"),
    *("FFF FFE", "FTE FTR", "FFE FEE", "RTF RTE", "B"),
    *("FFF FFE", "FTE FTR", "FFE FEE", "RTF RTE", "B"),
)
# Later, the same for each floor of an act. A narrow floor has only the first rooms of its set.
_ACT_PLANS = (
    "FFFF",
    "FUFF UFFU FFUF",
    "FEUT FUEF EFTU",
    "FRFU UFRF FRUT",
    "EFUF FEEU EUFR",
    "FTUE TFEU UTFE",
    "RTRF RFTR RUTR",
    "B",
)
# The weight of each way to place a floor's rooms, by their number.
_WEIGHTS = {1: 1, 2: 1, 3: 4, 4: 10}


def lane_of(rooms: Sequence[Room], door: int) -> int | None:
    """None for a room that has its floor to itself."""
    lane = rooms[door].lane
    return None if len(rooms) == 1 else door if lane is None else lane


def doors_from(lane: int | None, rooms: Sequence[Room]) -> list[int]:
    """A stair leads straight up, or one lane to the side. A room that is alone joins all lanes."""
    lanes = enumerate(lane_of(rooms, door) for door in range(len(rooms)))
    return [door for door, its in lanes if lane is None or its is None or abs(its - lane) <= 1]


def lanes_in(catalogue: TowerCatalogue) -> int:
    return 3 if catalogue.is_first else MOST_LANES


def build(
    catalogue: TowerCatalogue, seed: int, relics: Sequence[str], owned: Collection[str]
) -> Map:
    """`relics` are those that an elite may guard."""
    if catalogue.is_first:
        return _first_map(catalogue, Rng.seeded(seed, "floors"), owned)
    guarded = [key for key in Rng.seeded(seed, "relics").shuffled(relics) if key not in owned]
    return [
        rooms
        for act in range(catalogue.floors // catalogue.floors_in_act)
        for rooms in _act(catalogue, seed, act, guarded)
    ]


def _act(catalogue: TowerCatalogue, seed: int, act: int, relics: list[str]) -> Map:
    shapes, floors, below = Rng.seeded(seed, f"floors {act}"), Map(), tuple[int, ...]()

    @cache
    def bag_of(kind: RoomKind) -> list[tuple[str, ...]]:
        leaders = ((group, catalogue.enemies[group[0]]) for group in catalogue.groups)
        kin = [group for group, first in leaders if (first.act, first.rank) == (act, Rank(kind))]
        return Rng.seeded(seed, f"enemies {act} {kind}").shuffled(kin)

    for place, plans in enumerate(_ACT_PLANS):
        letters = shapes.pick(plans.split())
        ways = _lanes_above(below) if len(letters) > 1 else [(0,)]
        lanes = below = ways[shapes.weighted([_WEIGHTS[len(way)] for way in ways])]
        kinds = shapes.shuffled([_KINDS[letter] for letter in letters[: len(lanes)]])
        # No group stands on two floors, so none is met twice. The floors above keep one each.
        later = [{*"".join(each.split())} for each in _ACT_PLANS[place + 1 :]]
        rooms: list[Room] = []
        for kind, lane in zip(kinds, lanes, strict=True):
            twin = next((room for room in rooms if room.kind is kind), None)
            if not kind.has_enemy:
                rooms.append(Room(kind, lane=lane))
                continue
            is_short = len(bag_of(kind)) <= sum(kind.name[0] in each for each in later)
            enemy, *allies = twin.group if twin and is_short else bag_of(kind).pop()
            relic = relics.pop() if kind is RoomKind.ELITE else ""
            rooms.append(Room(kind, enemy, relic, allies, lane))
        floors.append(rooms if len(rooms) > 1 else [replace(rooms[0], lane=None)])
    return floors


@cache
def _lanes_above(below: tuple[int, ...]) -> list[tuple[int, ...]]:
    """The ways to place a floor's rooms so that no room, here or below, lacks a stair."""

    def all_reach(these: Sequence[int], those: Sequence[int]) -> bool:
        return all(any(abs(one - other) <= 1 for other in those) for one in these)

    ways = (way for width in (2, 3, 4) for way in combinations(range(MOST_LANES), width))
    return [way for way in ways if not below or (all_reach(way, below) and all_reach(below, way))]


def _first_map(catalogue: TowerCatalogue, rng: Rng, owned: Collection[str]) -> Map:
    @cache
    def bag_of(act: int, kind: RoomKind) -> list[str]:
        """Enemies are dealt like cards, so each comes up as often as the others."""
        kin = [e.id for e in catalogue.enemies.values() if (e.act, e.rank) == (act, Rank(kind))]
        return rng.shuffled(kin)

    def room(act: int, kind: RoomKind) -> Room:
        if not kind.has_enemy:
            return Room(kind)
        (bag := bag_of(act, kind)).append(bag.pop(0))
        return Room(kind, bag[-1], relics.pop() if kind is RoomKind.ELITE else "")

    relics = [relic for relic in rng.shuffled(list(catalogue.relics)) if relic not in owned]
    return [
        rng.shuffled(
            [room(catalogue.act_of(floor), _KINDS[letter]) for letter in rng.pick(plans.split())]
        )
        for floor, plans in enumerate(_FIRST_PLANS, 1)
    ]
