"""The League's replays. A command is a `Step` and its arguments."""

from clashapp.rules.checks import require
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.chronicle import CHRONICLE
from clashapp.rules.pocket.league.progress import LeagueTrainer
from clashapp.rules.pocket.league.route import starters_of
from clashapp.rules.pocket.league.run import MOVES, LeagueRun, Step
from clashapp.rules.pocket.trainer import name_or_default
from clashapp.rules.replay import Command, Replay
from clashapp.rules.rulebook import Choices, ReplayRules, levels
from clashapp.rules.saved_runs import obeying


def _choices(rules: int) -> Choices:
    return {"tier": levels(len(CATALOGUES[rules].tiers) - 1)}


def trainer_of(replay: Replay) -> LeagueTrainer:
    name = name_or_default(replay.options.get("player", ""))
    return LeagueTrainer(name, starters_of(CATALOGUES[replay.rules], replay))


def _begin(replay: Replay) -> LeagueRun:
    options = replay.options
    is_plain = options.keys().isdisjoint(["player_team", "tier"])
    require(is_plain or "day" not in options, "a day's League is the same for everyone")
    team, tier = trainer_of(replay).team, int(options.get("tier", 0))
    return LeagueRun.start(replay.seed, team, replay.rules, tier)


def _is_honest(run: LeagueRun, command: Command) -> bool:
    return command[0] != Step.ROUND or command[-1] == MOVES.index(run.leader_move())


REPLAYS = ReplayRules(CATALOGUES, _begin, obeying, CHRONICLE, _is_honest, choices=_choices)
