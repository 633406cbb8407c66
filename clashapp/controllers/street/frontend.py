"""Street Clash, as the shell knows it."""

from clashapp.controllers.fight import record
from clashapp.controllers.fight.frontend import controller_of
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.street import controls, guide, save

FRONTEND = Frontend(
    controller=controller_of("street"),
    save=save.FORMAT,
    join=save.FORMAT.kind.joined,
    summary=record.summary,
    best_result=record.best_result,
    wins_in=lambda record: record.wins,
    schemes=(controls.SOLO, controls.VERSUS),
    rules=guide.rules,
    glossary=guide.glossary,
    describe_replay=save.describe_replay,
)
