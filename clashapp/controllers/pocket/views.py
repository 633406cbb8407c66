"""Pocket Clash's state, worded and shaped for the screen."""

from dataclasses import dataclass

from clashapp.models import Team
from clashapp.models.team import MemberRow, TeamView
from clashapp.rules.pocket.battle import Squad
from clashapp.rules.pocket.species import SPECIES


@dataclass(frozen=True, slots=True)
class SpeciesRow:
    species: str
    name: str
    type: str
    description: str
    hp: int
    attack: int
    burst: int
    speed: int
    # Its place in the squad from 1, or 0.
    place: int


def species_rows(team: list[str]) -> list[SpeciesRow]:
    places = {key: place for place, key in enumerate(team, 1)}
    return [
        SpeciesRow(
            s.id, s.name, s.type, s.text, s.hp, s.attack, s.burst, s.speed, places.get(s.id, 0)
        )
        for s in SPECIES.values()
    ]


def show_squad(model: Team, squad: Squad, trainer: str) -> None:
    front, kind = squad.front, squad.front.species
    status = "Fainted" if not front.hp else "Guarding" if front.guarding else "Ready"
    creature = kind.id, kind.name, kind.type, front.hp, kind.hp, kind.heal, status
    model.show(TeamView(trainer, squad.active, squad.left, *creature))
    model.member_rows.show(
        MemberRow(c.id, c.species.name, c.hp, c.species.hp, c is front) for c in squad.team
    )
