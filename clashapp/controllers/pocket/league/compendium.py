"""The League's trainers, moves and items, for the compendium."""

from dataclasses import replace

from clashapp.controllers.career.subjects import Description, Table, note
from clashapp.controllers.pocket.league import wording
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.habits import HABITS
from clashapp.rules.pocket.league.rows import Effect, Leader, Technique
from clashapp.text import listed, tr


def _trainer(leader: Leader) -> Description:
    habit, kinds = HABITS[leader.habit], CATALOGUES.newest.kinds
    squad = listed([kinds[species].species.name for species in leader.pool])
    return Description(
        leader.name,
        tr("“{words}”", words=tr(leader.greeting)),
        tint=leader.tint,
        tag=tr(leader.arena),
        notes=[note("👁️", tr(habit.name), tr(habit.text)), note("🐉", tr("Squad"), squad)],
        hint=tr("Where: {place}", place=tr(leader.arena)),
    )


def _move(move: Technique) -> Description:
    tag, element = (tr(move.type.name), move.type.id) if move.type else ("", "move")
    return replace(_effect(move, "moves"), element=element, tag=tag)


def _effect(row: Effect, art: str = "items") -> Description:
    text, details = wording.described(row), wording.details_of(row)
    picture = wording.picture_of(art, row.id)
    return Description(tr(row.name), text, element="item", details=details, picture=picture)


TABLES = (
    Table("trainer", phrase("Trainers"), lambda: CATALOGUES.newest.leaders, _trainer),
    Table("move", phrase("League moves"), lambda: CATALOGUES.newest.techniques, _move),
    Table("item", phrase("League items"), lambda: CATALOGUES.newest.items, _effect),
)
