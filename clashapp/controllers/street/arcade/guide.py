"""Arcade's keys, and its rules for How to play."""

from dataclasses import replace

from clashapp.controllers.frontend import Rule
from clashapp.controllers.street.tournament import controls, guide
from clashapp.rules.phrases import phrase
from clashapp.rules.street.arcade.run import CONTINUE_PERCENT, CONTINUES, DIFFICULTY_PERCENT, FIGHTS
from clashapp.text import sentences, tr

SCHEME = replace(controls.SOLO, id="arcade", title=phrase("Arcade"))


def rules() -> list[Rule]:
    fights = tr(
        "Win {n} fights, each the best of three. The run is saved between fights. "
        "Clear it once to unlock Onyx.",
        "",
        FIGHTS,
    )
    continues = tr(
        "After a loss you can continue, {n} times in all. Each takes {percent}% of your score.",
        "",
        CONTINUES,
        percent=CONTINUE_PERCENT,
    )
    score = tr("A win scores more with health and time to spare, and with no round lost.")
    harder = tr("Each difficulty above Normal scores {percent}% more.", percent=DIFFICULTY_PERCENT)
    return [
        Rule("🛣️", tr("The road"), fights),
        Rule("🕹️", tr("Continues"), continues),
        Rule("🏆", tr("Score"), sentences(score, harder)),
        *guide.rules()[1:],
    ]
