"""Arcade, as the shell knows it."""

from typing import TYPE_CHECKING

from clashapp.controllers.frontend import Frontend
from clashapp.controllers.street.arcade import guide, save
from clashapp.controllers.street.tournament.guide import glossary
from clashapp.rules.phrases import phrase

if TYPE_CHECKING:
    from clashapp.controllers.game import ControllerFactory


def _controller() -> "ControllerFactory":
    from clashapp.controllers.street.arcade.controller import create

    return create


FRONTEND = Frontend(
    blurb=phrase("Six fights, three continues, and a boss."),
    controller=_controller,
    save=save.FORMAT,
    summary=save.best_result,
    best_result=save.best_result,
    schemes=(guide.SCHEME,),
    rules=guide.rules,
    glossary=glossary,
    describe_replay=save.describe_replay,
    standing=save.standing,
    emoji="🕹️",
)
