"""The Tower's replays. A command is `[verb, target]`."""

from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.chronicle import CHRONICLE
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.replay import Replay
from clashapp.rules.rulebook import ReplayRules
from clashapp.rules.saved_runs import obeying


def _begin(replay: Replay) -> Climb:
    return Climb.start(replay.seed, rules=replay.rules)


REPLAYS = ReplayRules(CATALOGUES, _begin, obeying, CHRONICLE)
