"""The League's replays. A command is a `Step` and its arguments."""

from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.run import LeagueRun
from clashapp.rules.pocket.replay import trainer
from clashapp.rules.replay import Replay, ReplayRules, Verdict
from clashapp.rules.saved_runs import played_out


def _begin(replay: Replay) -> LeagueRun:
    return LeagueRun.start(replay.seed, trainer(replay, "player").team, replay.rules)


def _judge(run: LeagueRun) -> Verdict:
    return Verdict(str(run.battle.winner), run.score, {"rounds": run.rounds, "stage": run.stage})


REPLAYS = ReplayRules(CATALOGUES, _begin, played_out(_judge))
