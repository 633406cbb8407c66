"""The League's creatures and trainers, worded and shaped for the screen."""

from dataclasses import dataclass
from typing import TypedDict

from clashapp.controllers.pocket.league import wording
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.creature import LeagueCreature
from clashapp.rules.pocket.league.damage import EVEN, STRONG, WEAK, edge_of
from clashapp.rules.pocket.league.progress import HallEntry
from clashapp.rules.pocket.league.run import LeagueRun
from clashapp.text import listed, tr


class Fact(TypedDict):
    """A trait, a move or an item."""

    emoji: str
    picture: str
    text: str


@dataclass(frozen=True, slots=True)
class CreatureRow:
    species: str
    name: str
    type_id: str
    type: str
    level: int
    hp: int
    max_hp: int
    attack: int
    burst: int
    speed: int
    facts: list[Fact]
    item_picture: str
    # When it evolves, if it still does.
    future: str
    # Its type's advantage over the other side's front creature.
    edge: int
    # Its place in the starting squad from 1, or 1 for the creature that leads. Otherwise 0.
    place: int


@dataclass(frozen=True, slots=True)
class LeaderRow:
    """Both are empty for a trainer who is not yet known."""

    leader: str
    name: str


@dataclass(frozen=True, slots=True)
class VersusRow:
    label: str
    own: int
    rival: int


@dataclass(frozen=True, slots=True)
class HallRow:
    number: int
    trainer: str
    rounds: int
    tier: int
    team: list[str]
    levels: list[int]
    names: str


def creature_row(
    creature: LeagueCreature, rival: LeagueCreature | None = None, place: int = 0
) -> CreatureRow:
    s, kind = creature.species, creature.kind
    rows = [("🍀", "", kind.trait), ("🌟", "", kind.signature)]
    rows += [("", *each) for each in wording.learned_and_held(creature)]
    return CreatureRow(
        *(s.id, s.name, s.type.id, tr(s.type.name)),
        *(creature.level, creature.hp, s.hp, s.attack, s.burst, s.speed),
        [Fact(emoji=emoji, picture=art, text=wording.named(row)) for emoji, art, row in rows],
        creature.item and wording.picture_of("items", creature.item),
        kind.evolves_to and tr("Evolves at level {level}.", level=kind.evolves_at),
        *(edge_of(creature, rival) if rival else EVEN, place),
    )


def leader_rows(run: LeagueRun) -> list[LeaderRow]:
    known = len(run.road) if run.catalogue.is_first else run.stage + (not run.is_at_fork)
    leaders = [LeaderRow(path.leader.id, path.leader.name) for path in run.road[:known]]
    return leaders + [LeaderRow("", "")] * (len(run.road) - known)


def match_ups(team: list[LeagueCreature], rivals: list[LeagueCreature]) -> tuple[int, int]:
    """How many pairs of one from each squad favour the first, and how many the second."""
    edges = [edge_of(own, rival) for own in team for rival in rivals]
    return edges.count(STRONG), edges.count(WEAK)


def versus_rows(team: list[LeagueCreature], rivals: list[LeagueCreature]) -> list[VersusRow]:
    both = team, rivals
    strikes = (round(sum(c.species.attack for c in side) / len(side)) for side in both)
    return [
        VersusRow(tr("HP"), *(sum(creature.hp for creature in side) for side in both)),
        VersusRow(tr("Strike", "a battle move"), *strikes),
        VersusRow(tr("Types"), *match_ups(team, rivals)),
    ]


def hall_row(title: int, fame: HallEntry) -> HallRow:
    team, levels = [c.id for c in fame.team], [c.level for c in fame.team]
    names = listed([CATALOGUES.newest.kinds[c.id].species.name for c in fame.team])
    return HallRow(title, fame.trainer, fame.rounds, fame.tier, team, levels, names)
