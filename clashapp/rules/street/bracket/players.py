"""The bracket, as `sim` knows it."""

from clashapp.rules.fight.bot import fight
from clashapp.rules.outcome import Outcome
from clashapp.rules.rng import Rng
from clashapp.rules.simulator import Simulator
from clashapp.rules.street.bracket.run import Bracket
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.tournament.players import CPUS, PLAYERS


def simulate(player: str, seed: int, level: int = 0) -> Outcome:
    """One person against seven CPUs."""
    rng = Rng.seeded(seed, "player")
    bracket = Bracket.drawn(rng.next(), [rng.pick(CATALOGUES.newest.playable)], level)
    while bracket.people_left and not bracket.is_over:
        if bracket.fighting[0].person:
            cpu = CPUS[level](1, bracket.rng_for("cpu"))
            fight(duel := bracket.next_duel(), PLAYERS[player](0, rng), cpu)
        else:
            *_, duel = bracket.unseen_match()
        bracket.obey(bracket.command_for(duel))
    return Outcome(bool(bracket.people_left), score=bracket.score)


SIMULATOR = Simulator(PLAYERS, simulate, range(len(CPUS)))
