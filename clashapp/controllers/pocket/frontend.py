"""Pocket Clash, as the shell knows it."""

from clashapp.controllers.frontend import Frontend, controller_named
from clashapp.controllers.pocket import controls, guide, save, wording

FRONTEND = Frontend(
    controller=controller_named(f"{__package__}.controller:PocketController"),
    save=save.FORMAT,
    join=save.FORMAT.kind.joined,
    indivisible=save.TRAINER,
    summary=save.summary,
    best_result=save.best_result,
    schemes=(controls.SCHEME,),
    rules=guide.rules,
    glossary=guide.glossary,
    describe_replay=save.describe_replay,
    standing=save.standing,
    wins_in=lambda progress: progress.wins,
    link_fault=wording.fault_of_link,
)
