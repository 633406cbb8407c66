"""The League, as the shell knows it."""

from typing import TYPE_CHECKING

from clashapp.controllers.frontend import Frontend
from clashapp.controllers.pocket.league import controls, guide, save
from clashapp.rules.phrases import phrase

if TYPE_CHECKING:
    from clashapp.controllers.game import GameController


def _controller() -> type["GameController"]:
    from clashapp.controllers.pocket.league.controller import LeagueController

    return LeagueController


FRONTEND = Frontend(
    blurb=phrase("Read eight trainers’ habits, then face the Champion."),
    controller=_controller,
    save=save.FORMAT,
    summary=save.best_result,
    best_result=save.best_result,
    schemes=(controls.SCHEME,),
    rules=guide.rules,
    glossary=guide.glossary,
    describe_replay=save.describe_replay,
    standing=save.standing,
    emoji="🏆",
)
