"""Street Clash, as the shell knows it."""

from typing import TYPE_CHECKING

from clashapp.controllers.fight import record
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.street import controls, guide, save
from clashapp.rules.phrases import phrase

if TYPE_CHECKING:
    from clashapp.controllers.game import GameController


def _controller() -> type["GameController"]:
    from clashapp.controllers.street.controller import StreetController

    return StreetController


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
