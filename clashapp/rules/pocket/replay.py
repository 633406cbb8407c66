"""Pocket Clash's replays. A command is one round: `[player's move, enemy's move]`."""

from clashapp.rules.checks import require, require_range
from clashapp.rules.pocket.battle import ACTIONS, PLAYER, Battle, Move
from clashapp.rules.pocket.champion import SQUADS
from clashapp.rules.pocket.rival import RIVALS
from clashapp.rules.pocket.species import SQUAD_SIZE
from clashapp.rules.pocket.trainer import Trainer, name_or_default
from clashapp.rules.replay import Replay, ReplayRules, Verdict

# A move's number is its place here.
MOVES: tuple[Move, ...] = (*ACTIONS, *range(SQUAD_SIZE))


def options(player: Trainer, enemy: Trainer, level: int) -> dict[str, str]:
    teams = {"player_team": " ".join(player.team), "enemy_team": " ".join(enemy.team)}
    return {"player": player.name, "enemy": enemy.name, "level": str(level)} | teams


def trainer(replay: Replay, side: str) -> Trainer:
    return Trainer(name_or_default(replay.options[side]), replay.options[f"{side}_team"].split())


def level(replay: Replay) -> int:
    """1 against the Champion. Where the level is not stated, its name and squad tell it."""
    enemy = trainer(replay, "enemy")
    is_like_champion = enemy.name == RIVALS[1].name and tuple(enemy.team) in SQUADS
    return int(is_like_champion and replay.options.get("level") != "0")


def _begin(replay: Replay) -> Battle:
    return Battle.start(replay.seed, trainer(replay, "player").team, trainer(replay, "enemy").team)


def moves(command: list[int]) -> tuple[Move, Move]:
    for number in command:
        require_range("a move", number, 0, len(MOVES) - 1)
    mine, theirs = command
    return MOVES[mine], MOVES[theirs]


def _play(battle: Battle, replay: Replay) -> Verdict:
    for command in replay.commands:
        battle.play_round(*moves(command))
    require(battle.winner is not None, "it stops before the battle ends")
    hp_left = sum(creature.hp for creature in battle.player.team)
    # As in the save's record: a win, then one over the Champion, and then the quickest.
    rank = (1, level(replay), -battle.round) if battle.winner == PLAYER else (0, 0, 0)
    return Verdict(str(battle.winner), hp_left, {"rounds": battle.round}, rank)


REPLAYS = ReplayRules([1], _begin, _play)
