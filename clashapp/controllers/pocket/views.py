"""Pocket Clash's state, worded and shaped for the screen."""

from dataclasses import dataclass
from typing import Any

from clashapp.models.team import MemberRow, Team, TeamView
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.battle import Lineup
from clashapp.rules.pocket.catalogue import CATALOGUES
from clashapp.text import tr

STATUSES = {"ready": phrase("Ready"), "guarding": phrase("Guarding"), "fainted": phrase("Fainted")}


@dataclass(frozen=True, slots=True)
class SpeciesRow:
    species: str
    name: str
    type_id: str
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
            *(s.id, s.name, s.type.id, tr(s.type.name), tr(s.text)),
            *(s.hp, s.attack, s.burst, s.speed, places.get(s.id, 0)),
        )
        for s in CATALOGUES.newest.species.values()
    ]


def show_squad(model: Team, squad: Lineup[Any], trainer: str) -> None:
    front, kind = squad.front, squad.front.species
    status = "fainted" if not front.hp else "guarding" if front.guarding else "ready"
    view = TeamView(
        trainer=trainer,
        active=squad.active,
        remaining=squad.left,
        species=kind.id,
        name=kind.name,
        type_id=kind.type.id,
        type=tr(kind.type.name),
        hp=front.hp,
        max_hp=kind.hp,
        heal=kind.heal,
        status_id=status,
        status=tr(STATUSES[status]),
    )
    model.show(view)
    model.member_rows.show(
        MemberRow(c.id, c.species.name, c.hp, c.species.hp, c is front) for c in squad.team
    )


def situation(round_number: int, you: TeamView, foe: TeamView) -> str:
    return tr(
        "Round {round}. Your {creature} has {hp} of {max_hp} HP. "
        "The rival {rival} has {rival_hp} of {rival_max_hp}, with {remaining} left.",
        round=round_number,
        creature=you.name,
        hp=you.hp,
        max_hp=you.max_hp,
        rival=foe.name,
        rival_hp=foe.hp,
        rival_max_hp=foe.max_hp,
        remaining=foe.remaining,
    )


def send_out(*teams: Team) -> None:
    for team in teams:
        team.happened.emit("switchIn" if team.view.hp else "faint", 0)
