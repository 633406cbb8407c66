"""Joins a fighting mode's `Frontend` to the one controller."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from clashapp.controllers.frontend import frontend_of
from clashapp.games import GAMES

if TYPE_CHECKING:
    from clashapp.controllers.game import ControllerFactory


def controller_of(mode: str) -> Callable[[], "ControllerFactory"]:
    """It hands the controller the `FLOW` of the mode's `flow.py`, and imports both only then."""

    def load() -> "ControllerFactory":
        from clashapp.controllers.fight.controller import FightController

        flow = GAMES[mode].load("controllers", "flow").FLOW
        return lambda context, parent: FightController(flow(context, frontend_of(mode)), parent)

    return load
