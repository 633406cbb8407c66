"""Arcade, as the shell knows it."""

from clashapp.controllers.fight.frontend import controller_of
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.street.arcade import guide, save
from clashapp.controllers.street.tournament.guide import glossary

FRONTEND = Frontend(
    controller=controller_of("arcade"),
    save=save.FORMAT,
    join=save.FORMAT.kind.joined,
    summary=save.best_result,
    best_result=save.best_result,
    schemes=(guide.SCHEME,),
    rules=guide.rules,
    glossary=glossary,
    describe_replay=save.describe_replay,
    standing=save.standing,
    wins_in=lambda progress: sum(best.clears for best in progress.records.values()),
)
