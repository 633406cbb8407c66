"""One simulated match by either rule set, between fighters that are picked at random."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from clashapp.rules.fight.bot import Bot, fight
from clashapp.rules.outcome import Outcome
from clashapp.rules.rng import Rng
from clashapp.rules.street.match import Match
from clashapp.rules.street.roster import FIGHTERS

M = TypeVar("M", bound=Match)
# Makes a player, for a seat.
Entrant = Callable[[int, Rng], Bot[M]]


def other_fighter(player: str, rng: Rng) -> str:
    return rng.pick([key for key in FIGHTERS if key != player])


@dataclass(frozen=True, slots=True)
class Sparring(Generic[M]):
    start: Callable[..., M]
    players: Mapping[str, Entrant[M]]
    # By level.
    cpus: Sequence[Entrant[M]]

    def simulate(self, player: str, seed: int, level: int = 0) -> Outcome:
        return self._play(self.players[player], self.cpus[level], seed)

    def versus(self, player: str, opponent: str, seed: int) -> Outcome:
        return self._play(self.players[player], self.players[opponent], seed)

    def _play(self, first: Entrant[M], second: Entrant[M], seed: int) -> Outcome:
        rng = Rng.seeded(seed, "player")
        mine = rng.pick(list(FIGHTERS))
        theirs = other_fighter(mine, rng)
        outcome = fight(self.start(mine, theirs), first(0, rng), second(1, Rng.seeded(seed, "cpu")))
        outcome.extras[f"{mine}_beats_{theirs}"] = bool(outcome.won)
        return outcome
