"""Shadow Clash's two fighters, for the compendium."""

from clashapp.controllers.career.subjects import Description, Table, note
from clashapp.controllers.shadow.guide import rules
from clashapp.rules.fight.content import Character
from clashapp.rules.phrases import phrase
from clashapp.rules.shadow.duel import CATALOGUE, RYUUN
from clashapp.text import tr


def _fighter(fighter: Character) -> Description:
    is_player, (_aim, *moves) = fighter is RYUUN, rules()
    return Description(
        fighter.name,
        tr("Your fighter.") if is_player else tr("Your rival, who has the same moves as you."),
        element="player" if is_player else "enemy",
        notes=[note(*move) for move in moves],
    )


TABLES = (Table("fighter", phrase("Fighters"), lambda: CATALOGUE.fighters, _fighter),)
