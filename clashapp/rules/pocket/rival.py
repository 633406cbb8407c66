"""The rival trainer. It rolls its own dice, never the battle's."""

from clashapp.rules.luck import Luck
from clashapp.rules.pocket.battle import Battle, Move
from clashapp.rules.pocket.species import SPECIES, SQUAD_SIZE


def random_team(whim: Luck) -> list[str]:
    return whim.shuffled(list(SPECIES))[:SQUAD_SIZE]


def rival_move(battle: Battle, whim: Luck) -> Move:
    squad = battle.enemy
    if squad.front.is_low and squad.bench() and whim.percent(25):
        return max(squad.bench(), key=lambda slot: squad.team[slot].hp)
    if squad.front.is_low and whim.percent(28):
        return "heal"
    if battle.player.front.is_low and whim.percent(22):
        return "guard"
    return "burst" if whim.percent(45) else "strike"
