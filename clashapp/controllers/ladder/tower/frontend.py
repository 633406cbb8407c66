"""The Tower, as the shell knows it."""

from typing import TYPE_CHECKING

from clashapp.controllers.frontend import Frontend
from clashapp.controllers.ladder.tower import controls, guide, save
from clashapp.rules.phrases import phrase

if TYPE_CHECKING:
    from clashapp.controllers.game import GameController


def _controller() -> type["GameController"]:
    from clashapp.controllers.ladder.tower.controller import TowerController

    return TowerController


FRONTEND = Frontend(
    blurb=phrase("Pick your way up fifteen floors, and build a deck that feels unfair."),
    controller=_controller,
    save=save.FORMAT,
    summary=save.best_result,
    best_result=save.best_result,
    schemes=(controls.SCHEME,),
    rules=guide.rules,
    glossary=guide.glossary,
    describe_replay=save.describe_replay,
    standing=save.standing,
    emoji="🏰",
)
