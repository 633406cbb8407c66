"""Training's keys, and its rules for How to play."""

from dataclasses import replace

from clashapp.controllers.fight.controls import REMATCH
from clashapp.controllers.frontend import Rule
from clashapp.controllers.street.tournament import controls, guide
from clashapp.rules.phrases import phrase
from clashapp.services.input.schemes import OPEN_MENU, action
from clashapp.text import tr

TOOLS = action("tools", phrase("Dummy, lessons and trials"), "M", "Back")
SHOW = action("show", phrase("Show the trial, or record the dummy"), "N", "RT")
RESET = replace(REMATCH, text=phrase("Reset positions"), buttons=())
SCHEME = replace(
    controls.SOLO,
    id="training",
    title=phrase("Training"),
    actions=(*controls.FIGHTING, TOOLS, SHOW, RESET, replace(OPEN_MENU, buttons=("Start",))),
)


def rules() -> list[Rule]:
    dummy = tr(
        "Nobody is knocked out, and your meter stays full. Tools sets what the dummy does, shows "
        "hit boxes, and starts the lessons and your fighter’s combo trials."
    )
    advantage = tr(
        "Each hit shows its damage and frame advantage: how many frames sooner than the dummy you "
        "can act again."
    )
    return [
        Rule("🥋", tr("The dummy"), dummy),
        Rule("⏱️", tr("Frame advantage"), advantage),
        *guide.rules()[1:],
    ]
