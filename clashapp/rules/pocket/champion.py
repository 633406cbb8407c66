"""The Champion, who weighs the odds of the next two rounds.

It is given only what both trainers can see: never the player's move, and never the dice.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from clashapp.rules.pocket.battle import (
    BURST_MISS_PERCENT,
    Battle,
    Move,
    Squad,
    damage_range,
    initiative,
)
from clashapp.rules.pocket.species import Species
from clashapp.rules.rng import Rng

ROUNDS_AHEAD = 2
# The Champion stops healing in the end, so that no battle drags on.
LAST_HEALING_ROUND = 20
# The three species that deal the most damage in a lifetime, in the orders that fare best.
SQUADS = (
    ("duskimp", "emberwing", "mosshorn"),
    ("emberwing", "duskimp", "mosshorn"),
    ("mosshorn", "duskimp", "emberwing"),
)
# How likely the Champion takes each of the player's moves to be.
GUESSES = (("burst", 0.8), ("strike", 0.2))
# A creature fights at full strength down to its last HP, so being alive is worth some more.
LIFE = 10
SPEED = 0.02


class Living(NamedTuple):
    """A squad's living creatures, from the active one on."""

    species: tuple[Species, ...]
    hp: tuple[int, ...]

    def with_hp(self, hp: int) -> "Living":
        if hp > 0:
            return Living(self.species, (hp, *self.hp[1:]))
        return Living(self.species[1:], self.hp[1:])

    def turned(self, by: int) -> "Living":
        return Living(self.species[by:] + self.species[:by], self.hp[by:] + self.hp[:by])


# The chance of an outcome, and both squads after it.
Outcomes = Iterator[tuple[float, Living, Living]]


def champion_team(rng: Rng) -> list[str]:
    return list(rng.pick(SQUADS))


def champion_move(battle: Battle, _rng: Rng) -> Move:
    mine, theirs = _line(battle.enemy), _line(battle.player)
    moves: list[Move] = ["burst", "strike", *range(1, len(mine.hp))]
    if battle.round <= LAST_HEALING_ROUND:
        moves.append("heal")
    best = max(moves, key=lambda move: _worth(mine, theirs, move, ROUNDS_AHEAD))
    return battle.enemy.bench()[best - 1] if isinstance(best, int) else best


def _line(squad: Squad) -> Living:
    living = [squad.team[slot] for slot in (squad.active, *squad.bench())]
    return Living(tuple(c.species for c in living), tuple(c.hp for c in living))


def _worth(mine: Living, theirs: Living, move: Move, rounds: int) -> float:
    return sum(
        guess * chance * _prospect(my_line, their_line, rounds - 1)
        for answer, guess in GUESSES
        for chance, my_line, their_line in _round(mine, theirs, move, answer)
    )


@lru_cache(maxsize=4096)
def _prospect(mine: Living, theirs: Living, rounds: int) -> float:
    """The Champion's chances, from 0 for a lost battle to 1 for a won one."""
    if rounds and mine.hp and theirs.hp:
        return max(_worth(mine, theirs, move, rounds) for move in ("burst", "strike", "heal"))
    my_power, their_power = _power(mine), _power(theirs)
    return my_power * my_power / (my_power * my_power + their_power * their_power)


@lru_cache(maxsize=4096)
def _power(line: Living) -> float:
    return sum(
        (hp + LIFE) * k.burst * (1 + SPEED * k.speed)
        for k, hp in zip(line.species, line.hp, strict=True)
    )


def _round(mine: Living, theirs: Living, move: Move, answer: Move) -> Outcomes:
    my_initiative = initiative(mine.species[0], move)
    their_initiative = initiative(theirs.species[0], answer)
    share = 0.5 if my_initiative == their_initiative else 1
    if my_initiative >= their_initiative:
        yield from ((c * share, a, b) for c, a, b in _exchange(mine, theirs, move, answer))
    if my_initiative <= their_initiative:
        yield from ((c * share, b, a) for c, a, b in _exchange(theirs, mine, answer, move))


def _exchange(first: Living, second: Living, move: Move, answer: Move) -> Outcomes:
    for chance, acted, hit in _act(first, second, move):
        if len(hit.hp) < len(second.hp):
            yield chance, acted, hit
        else:
            yield from ((chance * c, b, a) for c, a, b in _act(hit, acted, answer))


def _act(actor: Living, target: Living, move: Move) -> Outcomes:
    species = actor.species[0]
    if isinstance(move, int):
        yield 1, actor.turned(move), target
    elif move == "heal":
        yield 1, actor.with_hp(min(species.hp, actor.hp[0] + species.heal)), target
    else:
        for chance, hp in _blows(species, move, target.hp[0]):
            yield chance, actor, target.with_hp(hp)


@lru_cache(maxsize=1024)
def _blows(species: Species, move: str, hp: int) -> list[tuple[float, int]]:
    """The chances of a miss, a knock-out and a wound, with the HP that each leaves on average."""
    rolls = damage_range(species, move)
    missed = BURST_MISS_PERCENT / 100 if move == "burst" else 0
    left = [hp - damage for damage in rolls if damage < hp]
    wounded = (1 - missed) * len(left) / len(rolls)
    blows = (missed, hp), (1 - missed - wounded, 0), (wounded, sum(left) // max(1, len(left)))
    return [blow for blow in blows if blow[0] > 1e-9]
