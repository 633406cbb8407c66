"""The shapes that all pages share: shelves of entries, and one entry in detail."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from typing import Any, Generic, NotRequired, TypedDict, TypeVar

from clashapp.controllers.career.subjects import Note
from clashapp.controllers.shelves.face import Face

# What a page shows a part of, such as a game in play.
Source = TypeVar("Source")


@dataclass(frozen=True, slots=True)
class Entry:
    entry_id: str
    face: Face
    # A short line below the face.
    tag: str = ""
    owned: bool = True
    # Something can be done with it now, such as a merge.
    ready: bool = False
    # What only one kind of tile draws, such as a pack's odds.
    more: dict[str, Any] = field(default_factory=dict)
    actions: list[Any] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Shelf:
    title: str
    note: str
    entries: list[Entry]
    # The name of the QML tile that draws each entry.
    tile: str = "FaceTile"
    # How many of those can be built without dropping a frame.
    at_once: int = 6


class Caption(TypedDict):
    face: Face
    caption: str


class Detail(TypedDict):
    # The entry's face, or two faces to compare.
    faces: list[Caption]
    notes: list[str]
    warning: str
    actions: list[Any]
    moves: NotRequired[list[Note]]
    # What only one dialog draws, such as the player's record.
    more: NotRequired[dict[str, Any]]


NO_DETAIL = Detail(faces=[], notes=[], warning="", actions=[])


@dataclass(frozen=True, slots=True)
class Choices:
    """How the player has filtered and sorted a page."""

    filter: str = ""
    order: str = ""


@dataclass(frozen=True)
class Page(Generic[Source]):
    shelves: Callable[[Source, Choices], list[Shelf]]
    detail: Callable[[Source, str], Detail] | None = None
    # What stands above the shelves, such as the deck's cost curve.
    overview: Callable[[Source], list[Any]] = lambda _source: []
    first_choices: Choices = Choices()
    # The ids to select when the page opens, if it has any of them. Otherwise it is the first.
    favourites: Callable[[Source], Container[str]] = lambda _source: ()
    # The id to select on a page without shelves.
    first_id: str = ""
