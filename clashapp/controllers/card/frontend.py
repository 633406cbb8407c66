"""Card Clash, as the shell knows it."""

from clashapp.controllers.card import controls, guide, save
from clashapp.controllers.frontend import Frontend, controller_named

FRONTEND = Frontend(
    controller=controller_named(f"{__package__}.controller:CardController"),
    save=save.FORMAT,
    join=save.FORMAT.kind.joined,
    indivisible=save.COLLECTION,
    summary=save.summary,
    best_result=save.best_result,
    schemes=(controls.SCHEME,),
    rules=guide.rules,
    glossary=guide.glossary,
    describe_replay=save.describe,
    standing=save.standing,
    listed_games=save.listed_games,
)
