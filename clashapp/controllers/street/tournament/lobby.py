"""Character select under tournament rules, where Arcade's boss has to be unlocked."""

from PySide6.QtCore import QObject

from clashapp.controllers.context import Context
from clashapp.controllers.fight.lobby import Lobby
from clashapp.controllers.street import move_list  # noqa: F401 (registers a QML type)
from clashapp.controllers.street.arcade import save as arcade
from clashapp.controllers.street.tournament.guide import describe
from clashapp.rules.phrases import phrase
from clashapp.rules.street.tournament.catalogue import CATALOGUES


def tournament_lobby(context: Context, parent: QObject, has_versus: bool = False) -> Lobby:
    catalogue = CATALOGUES.newest

    def locks() -> dict[str, str]:
        records = context.profile.save(arcade.FORMAT).progress.records
        is_cleared = any(best.clears for best in records.values())
        return (
            {} if is_cleared else {catalogue.boss: phrase("Clear Arcade to play as this fighter.")}
        )

    return Lobby(context, catalogue, describe, parent, has_versus, rounds=3, locks=locks)
