"""Online versus, as the shell knows it."""

from clashapp.controllers.fight import record
from clashapp.controllers.fight.frontend import controller_of
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.street.netplay import guide, wording
from clashapp.controllers.street.netplay.save import FORMAT
from clashapp.controllers.street.save import describe_replay
from clashapp.controllers.street.tournament.guide import glossary

FRONTEND = Frontend(
    controller=controller_of("netplay"),
    save=FORMAT,
    join=FORMAT.kind.joined,
    summary=record.summary,
    best_result=record.best_result,
    wins_in=lambda record: record.wins,
    schemes=(guide.SCHEME,),
    rules=guide.rules,
    glossary=glossary,
    describe_replay=describe_replay,
    link_fault=wording.fault_of_link,
)
