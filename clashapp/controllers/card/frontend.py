"""Card Clash, as the shell knows it."""

from typing import TYPE_CHECKING

from clashapp.controllers.card import controls, guide, save
from clashapp.controllers.frontend import Frontend
from clashapp.rules.phrases import phrase

if TYPE_CHECKING:
    from clashapp.controllers.game import GameController


def _controller() -> type["GameController"]:
    from clashapp.controllers.card.controller import CardController

    return CardController


FRONTEND = Frontend(
    blurb=phrase("Duel an endless line of mages. Open packs, forge gear and hatch pets."),
    controller=_controller,
    save=save.FORMAT,
    summary=save.summary,
    best_result=save.best_result,
    schemes=(controls.SCHEME,),
    rules=guide.rules,
    glossary=guide.glossary,
    standing=save.standing,
)
