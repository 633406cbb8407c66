"""The compendium's shelves: what a player sees of each subject, by what the career knows of it."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass
from typing import Any

from clashapp.controllers.career.achievements import card_of
from clashapp.controllers.career.subjects import Table, subject_of, tables_of
from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.shelves.face import face_of, is_card, silhouette_of
from clashapp.controllers.shelves.page import Caption, Choices, Detail, Entry, Page, Shelf
from clashapp.games import GAMES, main_games
from clashapp.rules.career.achievement import Achievement
from clashapp.rules.career.progress import Career
from clashapp.services.storage.history import Usage
from clashapp.text import tr

CARDS_AT_ONCE, FIGURES_AT_ONCE = 6, 2


@dataclass(frozen=True)
class Chapter:
    """One table of one game. Its id is how the keys of its subjects begin."""

    id: str
    table: Table[Any]

    def entries(self) -> dict[str, list[str]]:
        """Each listed subject, with all that fold into it, itself included."""
        folded: dict[str, list[str]] = {}
        for row in self.table.rows():
            folded.setdefault(f"{self.id}/{self.table.listed_as(row)}", []).append(
                f"{self.id}/{row}"
            )
        return folded


def family_of(game: str) -> list[str]:
    return [game, *GAMES[game].modes]


def chapters_of(game: str) -> dict[str, Chapter]:
    """Those of a game and its modes."""
    return {
        f"{member}/{kind}": Chapter(f"{member}/{kind}", table)
        for member in family_of(game)
        for kind, table in tables_of(member).items()
        if table.title
    }


@dataclass(frozen=True)
class Knowledge:
    career: Career
    met: Set[str]
    locked: Mapping[str, Achievement]
    # By a game, for it and its modes. It is asked only when that game's page shows.
    usage: Callable[[str], Mapping[str, Usage]]

    def has_met(self, keys: list[str]) -> bool:
        return not self.met.isdisjoint(keys)


def page_of(game: str) -> Page[Knowledge] | None:
    if not (chapters := chapters_of(game)):
        return None

    def shelves(known: Knowledge, choices: Choices) -> list[Shelf]:
        listed = chapters[choices.filter].entries()
        entries = [_entry(known, game, key, folded) for key, folded in listed.items()]
        met = sum(map(known.has_met, listed.values()))
        title = tr("Met {count} of {all}", count=met, all=len(entries))
        are_cards = all(is_card(entry.face) for entry in entries)
        return [Shelf(title, "", entries, at_once=CARDS_AT_ONCE if are_cards else FIGURES_AT_ONCE)]

    def detail(known: Knowledge, key: str) -> Detail:
        return _detail(known, game, key, chapters[key.rpartition("/")[0]].entries()[key])

    first = Choices(next(iter(chapters)))
    return Page(shelves, detail, contents, first, favourites=lambda known: known.met)


def contents(known: Knowledge) -> list[dict[str, Any]]:
    """Each game that has a page, and how much of each of its chapters has been met."""

    def line(chapter: Chapter) -> dict[str, Any]:
        listed = chapter.entries().values()
        met = sum(map(known.has_met, listed))
        return {"id": chapter.id, "title": tr(chapter.table.title), "met": met, "all": len(listed)}

    return [
        {
            "id": game,
            "title": tr(frontend_of(game).schemes[0].title),
            "chapters": list(map(line, chapters.values())),
        }
        for game in main_games()
        if (chapters := chapters_of(game))
    ]


def _entry(known: Knowledge, game: str, key: str, folded: list[str]) -> Entry:
    subject, lock = subject_of(key), tr("🔒 Locked") if key in known.locked else ""
    if not known.has_met(folded):
        return Entry(key, silhouette_of(subject, tr("Not met yet")), lock)
    usage = known.usage(game)
    most = max(usage.get(each, Usage()) for each in folded)
    if most.games:
        record = tr("Won {wins} of {games}", wins=most.wins, games=most.games)
    else:
        record = tr("Beat {beaten} of {faced}", beaten=most.beaten, faced=most.faced)
    return Entry(key, face_of(subject), lock or (record if any(most) else ""))


def _detail(known: Knowledge, game: str, key: str, folded: list[str]) -> Detail:
    subject, face = subject_of(key), _entry(known, game, key, folded).face
    is_met, goal = known.has_met(folded), known.locked.get(key)
    if is_met:
        # A card's text is on its face.
        notes = ["" if is_card(subject) else subject["text"], subject["details"]]
    else:
        notes = ["" if goal else subject["hint"] or tr("Keep playing to meet it.")]
    return Detail(
        faces=[Caption(face=face, caption=subject["tag"] if is_met else "")],
        notes=list(filter(None, notes)),
        warning="",
        actions=[],
        moves=subject["notes"] if is_met else [],
        more={
            "met": is_met,
            "record": _record(known.usage(game), folded) if is_met else [],
            "locks": [card_of(goal, known.career)] if goal else [],
        },
    )


def _record(usage: Mapping[str, Usage], folded: list[str]) -> list[dict[str, Any]]:
    """One deck may hold a card and its upgrade, so their games cannot be added up."""
    lines = []
    for each in folded:
        games, wins, faced, beaten = usage.get(each, Usage())
        name = subject_of(each)["name"]
        if games:
            label = tr("Games won with {subject}", subject=name)
            lines.append({"label": label, "count": wins, "all": games})
        if faced:
            label = tr("Times you beat {subject}", subject=name)
            lines.append({"label": label, "count": beaten, "all": faced})
    return lines
