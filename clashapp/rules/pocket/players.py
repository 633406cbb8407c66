"""Computer players for Pocket Clash, for `clash-arcade sim` and the tests."""

from clashapp.rules.outcome import Outcome
from clashapp.rules.pocket.battle import ACTIONS, PLAYER, Battle
from clashapp.rules.pocket.rival import RIVALS, random_team
from clashapp.rules.rng import Rng
from clashapp.rules.simulator import Simulator

MOST_ROUNDS = 500
# The buttons that each presses, at random.
PLAYERS = {"burst": ("burst",), "strike": ("strike",), "random": ACTIONS}
LEVELS = range(len(RIVALS))


def simulate(player: str, seed: int, level: int = 0) -> Outcome:
    rng, rival = Rng.seeded(seed, "players"), RIVALS[level]
    battle = Battle.start(seed, random_team(rng), rival.team(rng))
    while not battle.winner and battle.round <= MOST_ROUNDS:
        battle.play_round(rng.pick(PLAYERS[player]), rival.move(battle, rng))
    return Outcome(battle.winner == PLAYER, min(battle.round, MOST_ROUNDS))


SIMULATOR = Simulator(PLAYERS, simulate, LEVELS)
