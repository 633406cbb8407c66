"""Training, as the shell knows it."""

from clashapp.controllers.fight.frontend import controller_of
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.street.tournament.guide import glossary
from clashapp.controllers.street.training import guide, save

FRONTEND = Frontend(
    controller=controller_of("training"),
    save=save.FORMAT,
    join=save.FORMAT.kind.joined,
    summary=save.summary,
    best_result=save.summary,
    schemes=(guide.SCHEME,),
    rules=guide.rules,
    glossary=glossary,
)
