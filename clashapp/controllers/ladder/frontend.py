"""Arcane Ladder, as the shell knows it."""

from typing import TYPE_CHECKING

from clashapp.controllers.frontend import Frontend
from clashapp.controllers.ladder import controls, guide, save
from clashapp.rules.phrases import phrase

if TYPE_CHECKING:
    from clashapp.controllers.game import GameController


def _controller() -> type["GameController"]:
    from clashapp.controllers.ladder.controller import LadderController

    return LadderController


FRONTEND = Frontend(
    blurb=phrase("Climb five card battles, grow your deck and claim the crown."),
    controller=_controller,
    save=save.FORMAT,
    summary=save.summary,
    best_result=save.best_result,
    schemes=(controls.SCHEME,),
    rules=guide.rules,
    glossary=guide.glossary,
    describe_replay=save.describe_replay,
    standing=save.standing,
)
