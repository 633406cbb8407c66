"""The Tower's replays. A command is `[verb, target]`."""

from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.state import Phase
from clashapp.rules.replay import Replay, ReplayRules, Verdict
from clashapp.rules.saved_runs import played_out


def _begin(replay: Replay) -> Climb:
    return Climb.start(replay.seed, rules=replay.rules)


def _judge(climb: Climb) -> Verdict:
    winner = "player" if climb.phase is Phase.WON else "enemy"
    return Verdict(winner, climb.score, {"floor": climb.floor})


REPLAYS = ReplayRules(CATALOGUES, _begin, played_out(_judge))
