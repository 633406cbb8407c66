"""Arcane Ladder, as the shell knows it."""

from clashapp.controllers.frontend import Frontend, controller_named
from clashapp.controllers.ladder import controls, guide, save

FRONTEND = Frontend(
    controller=controller_named(f"{__package__}.controller:LadderController"),
    save=save.FORMAT,
    join=save.FORMAT.kind.joined,
    summary=save.summary,
    best_result=save.best_result,
    schemes=(controls.SCHEME,),
    rules=guide.rules,
    glossary=guide.glossary,
    describe_replay=save.describe_replay,
    standing=save.standing,
    listed_games=save.listed_games,
)
