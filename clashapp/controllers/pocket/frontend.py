"""Pocket Clash, as the shell knows it."""

from typing import TYPE_CHECKING

from clashapp.controllers.frontend import Frontend
from clashapp.controllers.pocket import controls, guide, save, wording
from clashapp.rules.phrases import phrase

if TYPE_CHECKING:
    from clashapp.controllers.game import GameController


def _controller() -> type["GameController"]:
    from clashapp.controllers.pocket.controller import PocketController

    return PocketController


FRONTEND = Frontend(
    blurb=phrase("Pick three creatures, then beat a rival or a friend’s QR challenge."),
    controller=_controller,
    save=save.FORMAT,
    summary=save.summary,
    best_result=save.best_result,
    schemes=(controls.SCHEME,),
    rules=guide.rules,
    glossary=guide.glossary,
    describe_replay=save.describe_replay,
    standing=save.standing,
    link_fault=wording.fault_of_link,
)
