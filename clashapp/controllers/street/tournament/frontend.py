"""Street Clash under tournament rules, as the shell knows it."""

from typing import TYPE_CHECKING

from clashapp.controllers.fight import record
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.street.save import describe_replay
from clashapp.controllers.street.tournament import controls
from clashapp.controllers.street.tournament.guide import glossary, rules
from clashapp.controllers.street.tournament.save import FORMAT
from clashapp.rules.phrases import phrase

if TYPE_CHECKING:
    from clashapp.controllers.game import ControllerFactory


def _controller() -> "ControllerFactory":
    from clashapp.controllers.street.tournament.controller import create

    return create


FRONTEND = Frontend(
    blurb=phrase("Blocks, throws, combos and supers."),
    controller=_controller,
    save=FORMAT,
    summary=record.summary,
    best_result=record.best_result,
    schemes=(controls.SOLO, controls.VERSUS),
    rules=rules,
    glossary=glossary,
    describe_replay=describe_replay,
    emoji="🥊",
)
