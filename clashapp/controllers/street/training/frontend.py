"""Training, as the shell knows it."""

from typing import TYPE_CHECKING

from clashapp.controllers.frontend import Frontend
from clashapp.controllers.street.tournament.guide import glossary
from clashapp.controllers.street.training import guide, save
from clashapp.rules.phrases import phrase

if TYPE_CHECKING:
    from clashapp.controllers.game import ControllerFactory


def _controller() -> "ControllerFactory":
    from clashapp.controllers.street.training.controller import create

    return create


FRONTEND = Frontend(
    blurb=phrase("A dummy, the figures of every move, and lessons."),
    controller=_controller,
    save=save.FORMAT,
    summary=save.summary,
    best_result=save.summary,
    schemes=(guide.SCHEME,),
    rules=guide.rules,
    glossary=glossary,
    emoji="🎯",
)
