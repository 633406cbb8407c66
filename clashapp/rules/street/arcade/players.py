"""Arcade, as `sim` knows it. A simulated game is a whole run."""

from clashapp.rules.fight.bot import fight
from clashapp.rules.outcome import Outcome
from clashapp.rules.rng import Rng
from clashapp.rules.simulator import Simulator
from clashapp.rules.street.arcade.run import CONTINUES, STEPS_UP, Run, Step
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.tournament.players import PLAYERS


def simulate(player: str, seed: int, level: int = 0) -> Outcome:
    catalogue, firsts = CATALOGUES.newest, dict[str, float]()
    picks, inputs = catalogue.generators(Rng.seeded(seed, "player"), "run", "inputs")
    run = Run(picks.pick(catalogue.playable), picks.next(), rules=catalogue.version, level=level)
    while not run.is_over:
        if run.is_down:
            run.obey([Step.CONTINUE])
        duel = run.next_duel()
        outcome = fight(duel, PLAYERS[player](0, inputs), run.next_rival())
        firsts.setdefault(f"wins_fight_{run.fight + 1}_at_once", bool(outcome.won))
        run.obey(run.command_for(duel))
    extras = {"mean_fights_won": run.fight, "mean_continues": CONTINUES - run.continues}
    return Outcome(run.is_cleared, score=run.score, extras=extras | firsts)


SIMULATOR = Simulator(PLAYERS, simulate, range(len(STEPS_UP)))
