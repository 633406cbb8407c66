"""The Tower's map: three rooms on a floor, and a boss alone on every fifth."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from clashapp.rules.checks import require
from clashapp.rules.ladder.tower.rows import Rank, TowerCatalogue
from clashapp.rules.rng import Rng

FLOORS = 15
FLOORS_IN_ACT = 5
LANES = 3
MIDDLE = LANES // 2


class RoomKind(StrEnum):
    FIGHT = "fight"
    ELITE = "elite"
    BOSS = "boss"
    REST = "rest"
    TRADER = "trader"

    @property
    def has_enemy(self) -> bool:
        return self not in (RoomKind.REST, RoomKind.TRADER)


@dataclass(frozen=True, slots=True)
class Room:
    kind: RoomKind
    enemy: str = ""
    # What an elite guards.
    relic: str = ""

    def __post_init__(self) -> None:
        require(bool(self.enemy) == self.kind.has_enemy, "only a fight has an enemy")


# For each floor, the sets of rooms that it may have, by their kinds' first letters.
_PLANS = (
    *("FFF", "FFT", "FFE FEE", "RTF RTE", "B"),
    *("FFF FFE", "FTE FTR", "FFE FEE", "RTF RTE", "B"),
    *("FFF FFE", "FTE FTR", "FFE FEE", "RTF RTE", "B"),
)
_KINDS = {kind.name[0]: kind for kind in RoomKind}


def act_of(floor: int) -> int:
    return max(0, floor - 1) // FLOORS_IN_ACT


def lane_of(rooms: list[Room], door: int) -> int:
    return door if len(rooms) == LANES else MIDDLE


def doors_from(lane: int, rooms: list[Room]) -> list[int]:
    """A stair leads straight up, or one lane to the side."""
    return [door for door in range(len(rooms)) if abs(lane_of(rooms, door) - lane) <= 1]


def build(catalogue: TowerCatalogue, seed: int, owned: Collection[str] = ()) -> list[list[Room]]:
    rng = Rng.seeded(seed, "floors")

    def rng_for(purpose: str) -> Rng:
        return rng if catalogue.has_one_map_generator else Rng.seeded(seed, purpose)

    @cache
    def bag_of(act: int, kind: RoomKind) -> list[str]:
        """Enemies are dealt like cards, so each comes up as often as the others."""
        kin = [e.id for e in catalogue.enemies.values() if (e.act, e.rank) == (act, Rank(kind))]
        return rng_for(f"enemies {act} {kind}").shuffled(kin)

    def room(act: int, kind: RoomKind) -> Room:
        if not kind.has_enemy:
            return Room(kind)
        (bag := bag_of(act, kind)).append(bag.pop(0))
        return Room(kind, bag[-1], relics.pop() if kind is RoomKind.ELITE else "")

    shuffled = rng_for("relics").shuffled(list(catalogue.relics))
    relics = [relic for relic in shuffled if relic not in owned]
    return [
        rng.shuffled([room(act_of(floor), _KINDS[letter]) for letter in rng.pick(plans.split())])
        for floor, plans in enumerate(_PLANS, 1)
    ]
