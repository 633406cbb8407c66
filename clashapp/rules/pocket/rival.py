"""The rival trainers. They roll their own dice, never the battle's."""

from collections.abc import Callable
from dataclasses import dataclass

from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.battle import Battle, Move
from clashapp.rules.pocket.catalogue import CATALOGUES
from clashapp.rules.pocket.champion import champion_move, champion_team
from clashapp.rules.pocket.species import SQUAD_SIZE
from clashapp.rules.rng import Rng


def random_team(rng: Rng) -> list[str]:
    return rng.shuffled(list(CATALOGUES.newest.species))[:SQUAD_SIZE]


def rival_move(battle: Battle, rng: Rng) -> Move:
    squad = battle.enemy
    if squad.front.is_low and squad.bench() and rng.percent(25):
        return max(squad.bench(), key=lambda slot: squad.team[slot].hp)
    if squad.front.is_low and rng.percent(28):
        return "heal"
    if battle.player.front.is_low and rng.percent(22):
        return "guard"
    return "burst" if rng.percent(45) else "strike"


@dataclass(frozen=True, slots=True)
class Rival:
    name: str
    team: Callable[[Rng], list[str]]
    move: Callable[[Battle, Rng], Move]


# A rival's place here is its level.
RIVALS = (
    Rival(phrase("Rival"), random_team, rival_move),
    Rival(phrase("Champion"), champion_team, champion_move),
)
