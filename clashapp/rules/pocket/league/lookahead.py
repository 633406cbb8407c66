"""Looks one round ahead, by playing it on a copy of the battle with average dice.

It is given a guess at the other side's move, and never the move itself or the battle's own dice.
"""

from collections.abc import Mapping

from clashapp.rules.pocket.battle import OTHER, PLAYER, Move
from clashapp.rules.pocket.league.battle import LeagueBattle
from clashapp.rules.pocket.league.damage import edge_of
from clashapp.rules.pocket.league.party import Party
from clashapp.rules.rng import Rng

# How likely each move is, as weights.
Odds = Mapping[Move, int]

# What things are worth, in Strikes of the creature that has them.
LIFE, SIGNATURE, HEAL, RECHARGE_ROUND, AILING_ROUND, EDGE_ROUND = 1.6, 0.9, 0.9, 0.25, 0.35, 0.9
BOOST, SHIELD, WAITING_ROUND = 0.02, 0.55, 0.05
# A match-up is not expected to last longer.
MOST_EDGE_ROUNDS = 2.5
VICTORY = 60


class AverageRng(Rng):
    def below(self, bound: int) -> int:
        return bound // 2


def best_move(battle: LeagueBattle, side: str, guess: Odds) -> Move:
    def prospect(move: Move) -> float:
        return sum(odds * _outlook(battle, side, move, answer) for answer, odds in guess.items())

    return max(battle.squad(side).moves(), key=prospect)


def _outlook(battle: LeagueBattle, side: str, move: Move, answer: Move) -> float:
    future = battle.clone(AverageRng(0))
    future.resolve(*((move, answer) if side == PLAYER else (answer, move)))
    mine, theirs = future.squad(side), future.squad(OTHER[side])
    if battle.is_wild:
        return _worth(mine) / 4 + _courtship(future)
    return _worth(mine) - _worth(theirs) + _match_up(mine, theirs)


def _courtship(battle: LeagueBattle) -> float:
    wild = battle.enemy.front
    return (
        wild.species.hp * (3 if battle.winner == PLAYER else -1) if battle.winner else wild.wounds
    )


def _worth(party: Party) -> float:
    total = 0.0
    front = party.front
    for creature in party.team:
        if creature.hp:
            strikes = LIFE + SIGNATURE * creature.has_signature
            strikes -= RECHARGE_ROUND * creature.recharge + AILING_ROUND * creature.ailment_rounds
            strikes += BOOST * creature.boost + SHIELD * creature.shields
            strikes -= WAITING_ROUND * sum(creature.waits)
            if party.snare and creature is not front:
                total -= creature.share(party.snare)
            total += creature.hp + strikes * creature.species.attack
    return total + HEAL * party.heals * front.species.attack if total else -VICTORY


def _match_up(mine: Party, theirs: Party) -> float:
    own, rival = mine.front, theirs.front
    if not (own.hp and rival.hp and (edge := (edge_of(own, rival) - edge_of(rival, own)) / 2)):
        return 0
    hunter, prey = (own, rival) if edge > 0 else (rival, own)
    strike = hunter.species.attack
    rounds = min(MOST_EDGE_ROUNDS, prey.hp / (2 * strike), hunter.hp / prey.species.attack)
    return edge * EDGE_ROUND * strike * rounds
