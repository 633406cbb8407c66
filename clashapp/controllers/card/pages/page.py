"""The shapes that all pages share: shelves of entries, and one entry in detail."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypedDict

from clashapp.controllers.card.faces import Face
from clashapp.controllers.card.preview import Action
from clashapp.rules.card.game import Game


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
    actions: list[Action] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Shelf:
    title: str
    note: str
    entries: list[Entry]
    # The name of the QML tile that draws each entry.
    tile: str = "CardTile"


class Caption(TypedDict):
    face: Face
    caption: str


class Detail(TypedDict):
    # The entry's face, or two faces to compare.
    faces: list[Caption]
    notes: list[str]
    warning: str
    actions: list[Action]


@dataclass(frozen=True, slots=True)
class Choices:
    """How the player has filtered and sorted a page."""

    filter: str = ""
    order: str = ""


@dataclass(frozen=True, slots=True)
class Page:
    shelves: Callable[[Game, Choices], list[Shelf]]
    detail: Callable[[Game, str], Detail] | None = None
    # What stands above the shelves, such as the deck's cost curve.
    overview: Callable[[Game], list[Any]] = lambda _game: []
    first_choices: Choices = Choices()
