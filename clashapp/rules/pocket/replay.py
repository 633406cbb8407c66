"""Pocket Clash's replays. A command is one round: `[player's move, enemy's move]`."""

from clashapp.rules.pocket.battle import SIDES, Battle
from clashapp.rules.pocket.catalogue import CATALOGUES
from clashapp.rules.pocket.champion import SQUADS
from clashapp.rules.pocket.chronicle import CHRONICLE
from clashapp.rules.pocket.encounter import Encounter
from clashapp.rules.pocket.rival import RIVALS
from clashapp.rules.pocket.trainer import Trainer, name_or_default
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng
from clashapp.rules.rulebook import ReplayRules
from clashapp.rules.saved_runs import obeying


def options(player: Trainer, enemy: Trainer, level: int) -> dict[str, str]:
    teams = {"player_team": " ".join(player.team), "enemy_team": " ".join(enemy.team)}
    return {"player": player.name, "enemy": enemy.name, "level": str(level)} | teams


def trainer(replay: Replay, side: str) -> Trainer:
    return Trainer(name_or_default(replay.options[side]), replay.options[f"{side}_team"].split())


def _level(replay: Replay) -> int:
    """1 against the Champion. Where the level is not stated, its name and squad tell it."""
    enemy = trainer(replay, "enemy")
    is_like_champion = enemy.name == RIVALS[1].name and tuple(enemy.team) in SQUADS
    return int(is_like_champion and replay.options.get("level") != "0")


def _begin(replay: Replay) -> Encounter:
    player, rival = (trainer(replay, side) for side in SIDES)
    battle = Battle.start(replay.seed, player.team, rival.team, replay.rules)
    return Encounter(battle, "solo", rival.name, _level(replay), Rng.seeded(replay.seed, "rival"))


REPLAYS = ReplayRules(CATALOGUES, _begin, obeying, CHRONICLE)
