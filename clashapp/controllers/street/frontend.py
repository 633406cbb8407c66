"""Street Clash, as the shell knows it."""

from typing import TYPE_CHECKING

from clashapp.controllers.fight import record
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.street import controls, guide, save
from clashapp.rules.phrases import phrase

if TYPE_CHECKING:
    from clashapp.controllers.game import ControllerFactory


def _controller() -> "ControllerFactory":
    from clashapp.controllers.street.controller import create

    return create


FRONTEND = Frontend(
    blurb=phrase("Sixty seconds, three fighters, and a special move each."),
    controller=_controller,
    save=save.FORMAT,
    summary=record.summary,
    best_result=record.best_result,
    schemes=(controls.SOLO, controls.VERSUS),
    rules=guide.rules,
    glossary=guide.glossary,
    describe_replay=save.describe_replay,
)
