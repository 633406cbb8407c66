"""The League's replays. A command is a `Step` and its arguments."""

from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.chronicle import CHRONICLE
from clashapp.rules.pocket.league.run import MOVES, LeagueRun, Step
from clashapp.rules.pocket.replay import trainer
from clashapp.rules.replay import Command, Replay
from clashapp.rules.rulebook import ReplayRules
from clashapp.rules.saved_runs import obeying


def _begin(replay: Replay) -> LeagueRun:
    return LeagueRun.start(replay.seed, trainer(replay, "player").team, replay.rules)


def _is_honest(run: LeagueRun, command: Command) -> bool:
    return command[0] != Step.ROUND or command[-1] == MOVES.index(run.leader_move())


REPLAYS = ReplayRules(CATALOGUES, _begin, obeying, CHRONICLE, _is_honest)
