"""What the player's moves would do now. Each is found by playing the round on copies."""

from itertools import product

from clashapp.rules.pocket.battle import ENEMY, PLAYER
from clashapp.rules.pocket.events import Healed
from clashapp.rules.pocket.league.battle import Events, LeagueBattle
from clashapp.rules.pocket.league.events import Struck
from clashapp.rules.rng import Rng

# A round decides a tie in speed, and rolls for each side's attack.
ROLLS = 3


class _ExtremeRng(Rng):
    """Each bit of its state makes one roll the lowest or the highest."""

    def below(self, bound: int) -> int:
        self.state, is_highest = divmod(self.state, 2)
        return (bound - 1) * is_highest


def damage_range(battle: LeagueBattle, move: str) -> tuple[int, int] | None:
    """The least and the most damage of a move, if the rival neither guards nor switches.

    A rival that acts first may heal, weaken the attacker or rouse its fury. There is no range if
    the blow cannot land, whatever the rival does.
    """
    answers = [each for each in battle.enemy.moves() if isinstance(each, str) and each != "guard"]
    dealt = [
        event.damage
        for answer, dice in product(answers, range(2**ROLLS))
        for event in _try(battle, move, answer, dice)
        if isinstance(event, Struck) and event.side == PLAYER and event.damage
    ]
    return (min(dealt), max(dealt)) if dealt else None


def healing(battle: LeagueBattle) -> int:
    events = _try(battle, "heal", "guard", 0)
    return sum(event.amount for event in events if isinstance(event, Healed))


def _try(battle: LeagueBattle, move: str, answer: str, dice: int) -> Events:
    return battle.clone(_ExtremeRng(dice)).resolve({PLAYER: move, ENEMY: answer})
