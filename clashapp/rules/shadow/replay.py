"""How Shadow Clash plays its replays."""

from clashapp.rules.checks import require
from clashapp.rules.fight.chronicle import chronicle_of
from clashapp.rules.fight.replay import checked_width, steps
from clashapp.rules.replay import Replay
from clashapp.rules.rulebook import ReplayRules
from clashapp.rules.shadow.achievements import TALLIES
from clashapp.rules.shadow.duel import CATALOGUES, PHYSICS, RYUUN, VEXA, ShadowDuel


def begin(replay: Replay) -> ShadowDuel:
    options = replay.options
    sides = options["player"], options["enemy"]
    is_the_duel = sides == (RYUUN.id, VEXA.id) and not options.keys() & {"rounds", "opponent"}
    require(is_the_duel, "the duel is one round of Ryuun against Vexa")
    width = checked_width(options["width"], PHYSICS)
    return ShadowDuel.start(CATALOGUES[replay.rules], *sides, width)


REPLAYS = ReplayRules(CATALOGUES, begin, steps, chronicle_of("shadow", TALLIES))
