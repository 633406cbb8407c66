"""Street Clash's controller, for single matches under the classic rules."""

from PySide6.QtCore import QObject

from clashapp.controllers.context import Context
from clashapp.controllers.fight.controller import FightController
from clashapp.controllers.street.controls import SOLO, VERSUS
from clashapp.controllers.street.exhibition import ExhibitionFlow
from clashapp.controllers.street.guide import describe
from clashapp.controllers.street.save import FORMAT
from clashapp.rules.street.players import CLASSIC


def create(context: Context, parent: QObject) -> FightController:
    return FightController(ExhibitionFlow(context, CLASSIC, describe, FORMAT, SOLO, VERSUS), parent)
