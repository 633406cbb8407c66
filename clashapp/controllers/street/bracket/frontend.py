"""The bracket, as the shell knows it."""

from dataclasses import replace

from clashapp.controllers.fight.frontend import controller_of
from clashapp.controllers.frontend import Frontend, Rule
from clashapp.controllers.street import save as street
from clashapp.controllers.street.tournament import controls, guide
from clashapp.rules.phrases import phrase
from clashapp.rules.replay import Replay, Verdict
from clashapp.rules.street.bracket.run import MATCHES, QUARTER_FINALS, Bracket, Progress, repair
from clashapp.services.storage.formats import SaveFormat
from clashapp.text import tr


def standing(bracket: Bracket) -> str:
    if len(bracket.results) < QUARTER_FINALS:
        return tr("Quarter-finals")
    return tr("Semi-finals") if len(bracket.results) < MATCHES - 1 else tr("Final")


def _titles(progress: Progress) -> str:
    return tr("{n} brackets won", "", progress.titles) if progress.titles else ""


def _describe(replay: Replay, verdict: Verdict) -> str:
    if "champion" not in verdict.figures:  # One of its matches.
        return street.describe_replay(replay, verdict)
    if not verdict.figures["champion"]:
        return tr("The CPU won the bracket")
    if verdict.figures["people"] == 1:
        return tr("Won the bracket")
    return tr("Player {number} won the bracket", number=verdict.figures["champion"])


def _rules() -> list[Rule]:
    aim = tr(
        "Eight fighters meet in pairs, and each loser is out. One to eight of them are people, who "
        "take turns at this device. The bracket is saved between matches."
    )
    return [Rule("🏆", tr("The aim"), aim), *guide.rules()[1:]]


FRONTEND = Frontend(
    controller=controller_of("bracket"),
    save=SaveFormat("bracket", "Street Bracket", 1, Progress, repair),
    join=Progress.joined,
    summary=_titles,
    best_result=_titles,
    schemes=(replace(controls.SOLO, id="bracket", title=phrase("Bracket")), controls.VERSUS),
    rules=_rules,
    glossary=guide.glossary,
    describe_replay=_describe,
    standing=standing,
)
