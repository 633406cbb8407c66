"""The League's commands as numbers, and its replays. A command is a `Step` and its arguments."""

from enum import IntEnum

from clashapp.rules.checks import require, require_range
from clashapp.rules.pocket.battle import Move
from clashapp.rules.pocket.league.battle import Events
from clashapp.rules.pocket.league.party import LEAGUE_ACTIONS
from clashapp.rules.pocket.league.run import LeagueRun
from clashapp.rules.pocket.replay import trainer
from clashapp.rules.pocket.species import SQUAD_SIZE
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.replay import Replay, ReplayRules, Verdict

# A move's number is its place here.
MOVES: tuple[Move, ...] = (*LEAGUE_ACTIONS, *range(SQUAD_SIZE))

Command = list[int]


class Step(IntEnum):
    ROUND = 0
    REPLACE = 1
    FIGHT = 2
    MOVE_ON = 3
    REST = 4
    TRAIN = 5
    RECRUIT = 6


def battle_command(run: LeagueRun, move: Move) -> Command:
    """The player's move, with the trainer's answer to the battle as it stands."""
    if run.battle.awaits_replacement and isinstance(move, int):
        return [Step.REPLACE, move]
    return [Step.ROUND, MOVES.index(move), MOVES.index(run.leader_move())]


def carry_out(run: LeagueRun, command: Command) -> Events:
    match command:
        case [Step.ROUND, mine, theirs]:
            for number in (mine, theirs):
                require_range("a move", number, 0, len(MOVES) - 1)
            return run.play_round(MOVES[mine], MOVES[theirs])
        case [Step.REPLACE, slot]:
            return run.replace(slot)
        case [Step.FIGHT, lead]:
            run.fight(lead)
        case [Step.MOVE_ON]:
            run.move_on()
        case [Step.REST]:
            run.rest()
        case [Step.TRAIN, slot]:
            run.train(slot)
        case [Step.RECRUIT, index, slot]:
            run.recruit(index, slot)
        case _:
            require(False, "there is no such command")
    return []


def recording(seed: int, player: Trainer) -> Replay:
    return Replay("league", seed, {"player": player.name, "player_team": " ".join(player.team)})


def _begin(replay: Replay) -> LeagueRun:
    return LeagueRun.start(replay.seed, trainer(replay, "player").team)


def _play(run: LeagueRun, replay: Replay) -> Verdict:
    for command in replay.commands:
        carry_out(run, command)
    require(run.is_over, "it stops before the run ends")
    return Verdict(str(run.battle.winner), run.score, {"rounds": run.rounds, "stage": run.stage})


REPLAYS = ReplayRules([1], _begin, _play)
