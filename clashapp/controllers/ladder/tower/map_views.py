"""The Tower's map, shaped for the screen: its rooms, and the stairs between them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from clashapp import text
from clashapp.controllers.ladder.tower import wording
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.contents import TowerCatalogue
from clashapp.rules.ladder.tower.floors import Room, doors_from, lane_of, lanes_in
from clashapp.text import tr

# How a room or a stair stands to the player.
TAKEN, OPEN, AHEAD, MISSED = "taken", "open", "ahead", "missed"


@dataclass(frozen=True, slots=True)
class RoomRow:
    floor: int
    door: int
    # Where it stands, as a share of the Tower's width.
    across: float
    kind: str
    kind_name: str
    name: str
    # The id of its enemy, or else its kind.
    figure: str
    group_size: int
    relic_picture: str
    notes: list[dict[str, str]]
    standing: str


@dataclass(frozen=True, slots=True)
class StairRow:
    # The floor that it leads up to.
    floor: int
    start: float
    end: float
    standing: str


def _standing(climb: Climb, floor: int, door: int) -> str:
    if floor <= climb.floor:
        return TAKEN if climb.way[floor - 1] == door else MISSED
    if floor > climb.floor + 1:
        return AHEAD
    if door not in doors_from(climb.lane, climb.rooms[floor - 1]):
        return MISSED
    return OPEN if climb.doors else AHEAD


def _across(climb: Climb, lane: int | None) -> float:
    return 0.5 if lane is None else (lane + 0.5) / lanes_in(climb.catalogue)


def hero_across(climb: Climb) -> float:
    return _across(climb, climb.lane)


def _note(title: str, words: str, picture: str = "", figure: str = "") -> dict[str, str]:
    return {"title": title, "text": words, "picture": picture, "figure": figure}


@lru_cache(maxsize=256)
def _enemy_note(
    catalogue: TowerCatalogue, key: str, count: int, hp: int, _language: text.Language
) -> dict[str, str]:
    """A map has each enemy many times, and is worded again on each floor."""
    enemy = catalogue.enemies[key]
    twists = [wording.named_effect(catalogue.twists[t], n) for t, n in enemy.twists.items()]
    lines = "\n".join([wording.moves_of(enemy, hp), *twists])
    return _note(wording.headcount(enemy, count), lines, figure=key)


def _notes(climb: Climb, floor: int, room: Room) -> list[dict[str, str]]:
    """The reward comes first, and then what guards it."""
    catalogue = climb.catalogue
    notes = [_note(tr(wording.ROOMS[room.kind]), wording.promise(catalogue, floor, room.kind))]
    if relic := catalogue.relics.get(room.relic):
        effect = wording.effect_text(relic, relic.amount)
        notes.append(_note(tr(relic.name), effect, wording.picture_of("relics", relic.id)))
    for key, count in Counter(room.group).items():
        notes.append(_enemy_note(catalogue, key, count, climb.max_hp_of(key), text.in_use()))
    return notes


def _room_row(climb: Climb, floor: int, door: int, room: Room) -> RoomRow:
    return RoomRow(
        floor=floor,
        door=door,
        across=_across(climb, lane_of(climb.rooms[floor - 1], door)),
        kind=room.kind.value,
        kind_name=tr(wording.ROOMS[room.kind]),
        name=wording.room_name(climb.catalogue, room),
        figure=room.enemy or room.kind.value,
        group_size=len(room.group),
        relic_picture=wording.picture_of("relics", room.relic) if room.relic else "",
        notes=_notes(climb, floor, room),
        standing=_standing(climb, floor, door),
    )


def room_rows(climb: Climb) -> list[RoomRow]:
    return [
        _room_row(climb, floor, door, room)
        for floor, rooms in enumerate(climb.rooms, 1)
        for door, room in enumerate(rooms)
    ]


def open_rows(climb: Climb) -> list[RoomRow]:
    floor = climb.floor + 1
    return [_room_row(climb, floor, door, climb.rooms[floor - 1][door]) for door in climb.doors]


def stair_rows(climb: Climb) -> Iterator[StairRow]:
    below: dict[int | None, str] = {None: TAKEN}
    for floor, rooms in enumerate(climb.rooms, 1):
        for lane, start in below.items():
            for door in doors_from(lane, rooms):
                standing = MISSED if start == MISSED else _standing(climb, floor, door)
                yield StairRow(
                    floor, _across(climb, lane), _across(climb, lane_of(rooms, door)), standing
                )
        below = {lane_of(rooms, door): _standing(climb, floor, door) for door in range(len(rooms))}
