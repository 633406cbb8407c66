"""What the screen says of a subject: a card, a relic, an enemy or anything else that is met.

A game that has any lists them as `TABLES` in its `compendium.py`.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec
from typing import Any, Generic, TypedDict, TypeVar

from clashapp.games import GAMES
from clashapp.text import tr

Row = TypeVar("Row")

NO_COST = -1


class Note(TypedDict):
    """A move, a trait, or another rule that has a name."""

    emoji: str
    name: str
    text: str
    # It stands above the note, and opens a group of them.
    heading: str
    signature: bool


def note(emoji: str, name: str, text: str, heading: str = "", signature: bool = False) -> Note:
    return Note(emoji=emoji, name=name, text=text, heading=heading, signature=signature)


@dataclass(frozen=True)
class Description:
    name: str
    text: str
    # Without one, the game's `Subjects.qml` draws a figure.
    emoji: str = ""
    cost: int = NO_COST
    # The style takes a colour from these two, unless the row has a tint of its own.
    element: str = ""
    rarity: str = ""
    tint: str = ""
    # A word or two, such as "Boss".
    tag: str = ""
    # Its figures and its terms, one paragraph a line.
    details: str = ""
    notes: list[Note] = field(default_factory=list)
    # Where to meet it. It is all that a player is told before that.
    hint: str = ""
    # The address of a drawing that stands in place of an emoji.
    picture: str = ""


@dataclass(frozen=True)
class Table(Generic[Row]):
    """The subjects of one kind."""

    kind: str
    # A table without one is not in the compendium.
    title: str
    # By id. It is a function, so that it reads the newest catalogue.
    rows: Callable[[], Mapping[str, Row]]
    describe: Callable[[Row], Description]
    # The id under which a row is listed: a card's, for its upgrade.
    listed_as: Callable[[str], str] = str
    # The ids that the game's save shows to have been met, perhaps before there was a career.
    met_in: Callable[[Any], Iterable[str]] | None = None


def tables_of(game_id: str) -> dict[str, Table[Any]]:
    """By kind."""
    if not (game := GAMES.get(game_id)):
        return {}
    if not find_spec(f"clashapp.controllers.{game.folder.replace('/', '.')}.compendium"):
        return {}
    return {table.kind: table for table in game.load("controllers", "compendium").TABLES}


def subject_of(key: str) -> dict[str, Any]:
    """A `Description`'s fields, with `key`, `kind`, `id`, and the `folder` of its game's QML.

    A key that this version does not know gives a placeholder, whose folder is empty.
    """
    game_id, kind, row_id, *_ = *key.split("/", 2), "", ""
    table = tables_of(game_id).get(kind)
    if table and row_id in (rows := table.rows()):
        folder, description = GAMES[game_id].folder, table.describe(rows[row_id])
    else:
        newer = tr("It comes from a newer version of Clash Arcade.")
        folder, description = "", Description(tr("Unknown"), newer, "❔")
    return {"key": key, "kind": kind, "id": row_id, "folder": folder} | vars(description)
