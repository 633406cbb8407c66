"""The rival trainers. They roll their own dice, never the battle's."""

from collections.abc import Callable
from dataclasses import dataclass

from clashapp.rules.luck import Luck
from clashapp.rules.pocket.battle import Battle, Move
from clashapp.rules.pocket.champion import champion_move, champion_team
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


@dataclass(frozen=True, slots=True)
class Rival:
    name: str
    team: Callable[[Luck], list[str]]
    move: Callable[[Battle, Luck], Move]


# By level.
RIVALS = (Rival("Rival", random_team, rival_move), Rival("Champion", champion_team, champion_move))
