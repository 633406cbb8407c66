"""Computer players for Arcane Ladder, for `clash-arcade sim` and the tests."""

from collections.abc import Callable

from clashapp.rules.deckplay.events import Event
from clashapp.rules.ladder.catalogue import CATALOGUES
from clashapp.rules.ladder.planner import good_player
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Phase
from clashapp.rules.outcome import Outcome
from clashapp.rules.rng import Rng
from clashapp.rules.simulator import Simulator

# A player gives the index of a card in hand or, between battles, of an offer.
Player = Callable[[Run, Rng], int]


def random_player(run: Run, rng: Rng) -> int:
    if run.offers:
        return rng.below(len(run.offers))
    return rng.pick([i for i, card in enumerate(run.hand) if run.card(card).cost <= run.energy])


PLAYERS: dict[str, Player] = {"random": random_player, "good": good_player}
LEVELS = range(len(CATALOGUES.newest.twists) + 1)


def take_step(run: Run, player: Player, rng: Rng) -> list[Event]:
    """Issues the one command that the run is waiting for."""
    return run.obey([] if run.phase is Phase.ENEMY_TURN else [player(run, rng)])


def simulate(player: str, seed: int, level: int = 0) -> Outcome:
    run, rng = Run.start(seed, level), Rng.seeded(seed, "player")
    while not run.is_over:
        take_step(run, PLAYERS[player], rng)
    return Outcome(run.phase is Phase.WON, run.turns, run.score)


SIMULATOR = Simulator(PLAYERS, simulate, LEVELS)
