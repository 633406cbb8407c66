"""A bracket, as the screen shows it."""

from dataclasses import dataclass, field
from typing import TypedDict

from PySide6.QtQml import QmlElement

from clashapp.controllers.street.bracket.frontend import standing
from clashapp.models.view_model import ViewModel
from clashapp.rules.street.bracket.run import MATCHES, Bracket, Entrant
from clashapp.text import number, tr

QML_IMPORT_NAME = "Clash.StreetBracket"
QML_IMPORT_MAJOR_VERSION = 1


class Slot(TypedDict):
    """One side of a match. It has no fighter until that is known."""

    fighter: str
    name: str
    person: int
    rounds: str
    isOut: bool


@dataclass(frozen=True, slots=True)
class BoardView:
    # Before the draw: how many people there are, and how many of them have chosen a fighter.
    people: int = 1
    chosen: int = 0
    # Empty with no bracket.
    title: str = ""
    matches: list[list[Slot]] = field(default_factory=list)
    next_match: int = 0
    news: str = ""
    # The next match has a person in it.
    awaits_people: bool = False
    champion: str = ""
    # The champion is a person.
    is_won: bool = False


@QmlElement
class BracketBoard(ViewModel):
    view: BoardView

    def show_bracket(self, bracket: Bracket | None) -> None:
        if not bracket:
            self.show(BoardView(self.view.people))
            return
        first, second = (_name(bracket, each) for each in bracket.fighting)
        news = tr("{first} against {second}", first=first, second=second)
        if champion := bracket.champion:
            news = tr("{name} is the champion!", name=_name(bracket, champion))
        self.update(
            people=bracket.people,
            title=standing(bracket),
            matches=[_slots(bracket, match) for match in range(MATCHES)],
            next_match=len(bracket.results),
            news=news,
            awaits_people=bool(bracket.fighting[0].person) and not champion,
            champion=champion.fighter if champion else "",
            is_won=bool(champion and champion.person),
        )


def _name(bracket: Bracket, entrant: Entrant) -> str:
    name = bracket.catalogue.fighters[entrant.fighter].name
    if entrant.person and bracket.people > 1:
        return tr("Player {number} ({fighter})", number=entrant.person, fighter=name)
    return name


def _slots(bracket: Bracket, match: int) -> list[Slot]:
    result = next(iter(bracket.results[match:]), None)

    def slot(place: int) -> Slot:
        entrant, is_out = bracket.entrants[place], bool(result and result.winner != place)
        name = bracket.catalogue.fighters[entrant.fighter].name
        rounds = number(result.losses if is_out else result.wins) if result else ""
        return Slot(
            fighter=entrant.fighter, name=name, person=entrant.person, rounds=rounds, isOut=is_out
        )

    known = [*map(slot, bracket.pair(match))]
    return known + [Slot(fighter="", name="", person=0, rounds="", isOut=False)] * (2 - len(known))
