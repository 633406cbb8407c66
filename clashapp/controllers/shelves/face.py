"""Anything that a menu draws as a card."""

from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict

from clashapp.controllers.career.subjects import NO_COST


class Face(TypedDict):
    # That of the game whose `Subjects.qml` gives the colours.
    folder: str
    name: str
    emoji: str
    picture: NotRequired[str]
    description: str
    # An element, which gives the colour. Without one, the rarity does.
    kind: str
    cost: int
    rarity: str
    level: int
    # A subject whose art fills the face, and whether only its silhouette shows.
    figure: NotRequired[dict[str, Any]]
    unknown: NotRequired[bool]


def is_card(subject: Mapping[str, Any]) -> bool:
    """Anything else is drawn as a figure."""
    return bool(subject["emoji"] or subject.get("picture"))


def face_of(subject: dict[str, Any]) -> Face:
    face = Face(
        folder=subject["folder"],
        name=subject["name"],
        emoji=subject["emoji"],
        picture=subject["picture"],
        description=subject["text"],
        kind=subject["element"],
        cost=subject["cost"],
        rarity=subject["rarity"],
        level=1,
    )
    return face if is_card(subject) else face | {"figure": subject}


def silhouette_of(subject: dict[str, Any], name: str) -> Face:
    """It gives away nothing but the outline."""
    hidden = face_of(subject | {"name": name, "text": "", "cost": NO_COST})
    return hidden | {"figure": subject, "unknown": True}
