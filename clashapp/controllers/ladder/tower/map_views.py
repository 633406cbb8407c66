"""The Tower's map, shaped for the screen: its rooms, and the stairs between them."""

from collections.abc import Iterator
from dataclasses import dataclass

from clashapp.controllers.ladder.tower import wording
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.floors import MIDDLE, Room, doors_from, lane_of
from clashapp.text import tr

# How a room or a stair stands to the player.
TAKEN, OPEN, AHEAD, MISSED = "taken", "open", "ahead", "missed"


@dataclass(frozen=True, slots=True)
class RoomRow:
    floor: int
    door: int
    lane: int
    kind: str
    kind_name: str
    name: str
    # The id of its enemy, or else its kind.
    figure: str
    relic_emoji: str
    explanation: str
    standing: str


@dataclass(frozen=True, slots=True)
class StairRow:
    # The floor that it leads up to.
    floor: int
    from_lane: int
    to_lane: int
    standing: str


def _standing(climb: Climb, floor: int, door: int) -> str:
    if floor <= climb.floor:
        return TAKEN if climb.way[floor - 1] == door else MISSED
    if floor > climb.floor + 1:
        return AHEAD
    if door not in doors_from(climb.lane, climb.rooms[floor - 1]):
        return MISSED
    return OPEN if climb.doors else AHEAD


def _room_row(climb: Climb, floor: int, door: int, room: Room) -> RoomRow:
    relic = climb.catalogue.relics.get(room.relic)
    return RoomRow(
        floor=floor,
        door=door,
        lane=lane_of(climb.rooms[floor - 1], door),
        kind=room.kind.value,
        kind_name=tr(wording.ROOMS[room.kind]),
        name=wording.room_name(climb.catalogue, room),
        figure=room.enemy or room.kind.value,
        relic_emoji=relic.icon if relic else "",
        explanation=wording.explain_room(climb.catalogue, room),
        standing=_standing(climb, floor, door),
    )


def room_rows(climb: Climb) -> list[RoomRow]:
    return [
        _room_row(climb, floor, door, room)
        for floor, rooms in enumerate(climb.rooms, 1)
        for door, room in enumerate(rooms)
    ]


def stair_rows(climb: Climb) -> Iterator[StairRow]:
    below = {MIDDLE: TAKEN}
    for floor, rooms in enumerate(climb.rooms, 1):
        for lane, start in below.items():
            for door in doors_from(lane, rooms):
                standing = MISSED if start == MISSED else _standing(climb, floor, door)
                yield StairRow(floor, lane, lane_of(rooms, door), standing)
        below = {lane_of(rooms, door): _standing(climb, floor, door) for door in range(len(rooms))}
