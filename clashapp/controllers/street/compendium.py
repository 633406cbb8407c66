"""Street Clash's fighters, for the compendium. Tournament rules have every one of them."""

from clashapp.controllers.career.subjects import Description, Note, Table, note
from clashapp.controllers.street import guide
from clashapp.controllers.street.move_list import move_row
from clashapp.rules.fight.content import Rank
from clashapp.rules.phrases import phrase
from clashapp.rules.street import catalogue as classic
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.tournament.content import Attack, TournamentCharacter
from clashapp.text import tr


def _move(move: Attack, is_first: bool) -> Note:
    row, is_super = move_row(move), move.rank is Rank.SUPER
    text = "\n".join([row["command"], row["figures"], row["notes"]])
    heading = tr("Under tournament rules") if is_first else ""
    return note("⚡" if is_super else "💥", row["name"], text, heading, is_super)


def _fighter(fighter: TournamentCharacter) -> Description:
    specials = [move for move in fighter.moves.values() if move.rank > Rank.NORMAL]
    in_classic = classic.CATALOGUES.newest.fighters.get(fighter.id)
    is_boss = fighter.id == CATALOGUES.newest.boss
    return Description(
        fighter.name,
        tr(fighter.text),
        element="boss" if is_boss else "fighter",
        tag=tr("Boss") if is_boss else "",
        details=guide.describe(in_classic) if in_classic else "",
        notes=[_move(move, not place) for place, move in enumerate(specials)],
        hint=tr("Where: {place}", place="Street Arcade") if is_boss else "",
    )


TABLES = (Table("fighter", phrase("Fighters"), lambda: CATALOGUES.newest.fighters, _fighter),)
