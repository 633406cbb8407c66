"""Shadow Clash's save file."""

from clashapp.controllers.fight.record import Record
from clashapp.rules.replay import Replay, Verdict
from clashapp.services.storage.formats import SaveFormat
from clashapp.text import tr

FORMAT = SaveFormat("shadow", "Shadow Clash", version=1, kind=Record)


def describe(_setup: Replay, verdict: Verdict) -> str:
    if verdict.winner == "player":
        return tr("Beat Vexa, {health} health left", health=verdict.score)
    return tr("Lost to Vexa") if verdict.winner == "enemy" else tr("Drew with Vexa")
