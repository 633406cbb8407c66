"""The League's trainers, for the compendium."""

from clashapp.controllers.career.subjects import Description, Table, note
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.habits import HABITS
from clashapp.rules.pocket.league.rows import Leader
from clashapp.text import listed, tr


def _trainer(leader: Leader) -> Description:
    habit, kinds = HABITS[leader.habit], CATALOGUES.newest.kinds
    squad = listed([kinds[species].species.name for species in leader.squad])
    return Description(
        leader.name,
        tr("“{words}”", words=tr(leader.greeting)),
        tint=leader.tint,
        tag=tr(leader.arena),
        notes=[note("👁️", tr(habit.name), tr(habit.text)), note("🐉", tr("Squad"), squad)],
        hint=tr("Where: {place}", place=tr(leader.arena)),
    )


TABLES = (Table("trainer", phrase("Trainers"), lambda: CATALOGUES.newest.leaders, _trainer),)
