"""What each move would do now. It is found by playing the round on copies."""

from itertools import product

from clashapp.rules.pocket.battle import OTHER, PLAYER
from clashapp.rules.pocket.events import Healed, Switched
from clashapp.rules.pocket.league.battle import LeagueBattle
from clashapp.rules.pocket.league.events import Events, Struck
from clashapp.rules.pocket.league.round import initiative
from clashapp.rules.pocket.league.side import facing
from clashapp.rules.rng import Rng

# A round decides a tie in speed, and rolls for each side's attack.
ROLLS = 3


class _ExtremeRng(Rng):
    """Each bit of its state makes one roll the lowest or the highest."""

    def below(self, bound: int) -> int:
        self.state, is_highest = divmod(self.state, 2)
        return (bound - 1) * is_highest


def damage_ranges(battle: LeagueBattle) -> dict[tuple[str, str], tuple[int, int]]:
    """By side and move: the least and the most damage, if its target neither guards nor leaves.

    One that acts first may heal, weaken the attacker or rouse its fury. A move has no range if its
    blow cannot land, whatever the other side does.
    """
    own, other = (
        [move for move in party.moves() if isinstance(move, str) and move != "guard"]
        for party in (battle.player, battle.enemy)
    )
    dealt: dict[tuple[str, str], list[int]] = {}
    for mine, theirs, dice in product(own, other, range(2**ROLLS)):
        left = set()
        for event in _try(battle, mine, theirs, dice):
            if isinstance(event, Switched):
                left.add(event.side)
            elif isinstance(event, Struck) and _lands(event) and OTHER[event.side] not in left:
                dealt.setdefault((event.side, event.move), []).append(event.damage)
    return {key: (min(amounts), max(amounts)) for key, amounts in dealt.items()}


def first_to_act(battle: LeagueBattle) -> str:
    """If both sides Strike. It is empty if the dice decide."""
    mine, theirs = map(initiative, facing(battle.player, battle.enemy, [], ("strike", "strike")))
    return "" if mine == theirs else PLAYER if mine > theirs else OTHER[PLAYER]


def healing(battle: LeagueBattle) -> int:
    events = _try(battle, "heal", "strike", 0)
    return sum(event.amount for event in events if isinstance(event, Healed))


def _try(battle: LeagueBattle, move: str, answer: str, dice: int) -> Events:
    return battle.clone(_ExtremeRng(dice)).resolve(move, answer)


def _lands(blow: Struck) -> bool:
    return bool(blow.damage) and not blow.guarded and blow.move != "counter"
