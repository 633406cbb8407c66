"""The keys of online versus, and its rules for How to play."""

from dataclasses import replace

from clashapp.controllers.frontend import Rule
from clashapp.controllers.street.tournament import controls, guide
from clashapp.rules.phrases import phrase
from clashapp.text import tr

SCHEME = replace(controls.SOLO, id="netplay", title=phrase("Online"))


def rules() -> list[Rule]:
    nearby = tr(
        "On one network, one player presses Host nearby and the other Find. When both are ready, "
        "a best of three begins. Nothing pauses it."
    )
    elsewhere = tr(
        "Invite a friend elsewhere, and send them the link. They may get an answer link to send "
        "back. Some routers let nobody through: a relay then passes the match between you."
    )
    line = tr(
        "The bars show how good the connection is. Under Details, a longer input delay makes a "
        "slow one smoother."
    )
    return [
        Rule("📡", tr("Nearby"), nearby),
        Rule("🌍", tr("Elsewhere"), elsewhere),
        Rule("📶", tr("Connection"), line),
        *guide.rules()[1:],
    ]
