"""Shadow Clash, as the shell knows it."""

from typing import TYPE_CHECKING

from clashapp.controllers.fight import record
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.shadow import controls, guide, save
from clashapp.rules.phrases import phrase

if TYPE_CHECKING:
    from clashapp.controllers.game import ControllerFactory


def _controller() -> "ControllerFactory":
    from clashapp.controllers.shadow.controller import create

    return create


FRONTEND = Frontend(
    blurb=phrase("One neon duel. Strike, guard and jump your way past Vexa."),
    controller=_controller,
    save=save.FORMAT,
    summary=record.summary,
    best_result=record.best_result,
    schemes=(controls.SCHEME,),
    rules=guide.rules,
)
