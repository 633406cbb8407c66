"""Street Clash under tournament rules, as the shell knows it."""

from clashapp.controllers.fight import record
from clashapp.controllers.fight.frontend import controller_of
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.street.save import describe_replay
from clashapp.controllers.street.tournament import controls
from clashapp.controllers.street.tournament.guide import glossary, rules
from clashapp.controllers.street.tournament.save import FORMAT

FRONTEND = Frontend(
    controller=controller_of("tournament"),
    save=FORMAT,
    join=FORMAT.kind.joined,
    summary=record.summary,
    best_result=record.best_result,
    wins_in=lambda record: record.wins,
    schemes=(controls.SOLO, controls.VERSUS),
    rules=rules,
    glossary=glossary,
    describe_replay=describe_replay,
)
