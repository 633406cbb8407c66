"""The controller of single matches under tournament rules."""

from PySide6.QtCore import QObject

from clashapp.controllers.context import Context
from clashapp.controllers.fight.controller import FightController
from clashapp.controllers.street.exhibition import ExhibitionFlow
from clashapp.controllers.street.tournament.controls import SOLO, VERSUS
from clashapp.controllers.street.tournament.guide import describe
from clashapp.controllers.street.tournament.save import FORMAT
from clashapp.rules.street.tournament.players import TOURNAMENT


def create(context: Context, parent: QObject) -> FightController:
    return FightController(
        ExhibitionFlow(context, TOURNAMENT, describe, FORMAT, SOLO, VERSUS), parent
    )
