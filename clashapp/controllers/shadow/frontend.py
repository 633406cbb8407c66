"""Shadow Clash, as the shell knows it."""

from clashapp.controllers.fight import record
from clashapp.controllers.fight.frontend import controller_of
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.shadow import controls, guide, save

FRONTEND = Frontend(
    controller=controller_of("shadow"),
    save=save.FORMAT,
    join=save.FORMAT.kind.joined,
    summary=record.summary,
    best_result=record.best_result,
    wins_in=lambda record: record.wins,
    schemes=(controls.SCHEME,),
    rules=guide.rules,
    describe_replay=save.describe,
)
