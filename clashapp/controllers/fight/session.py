"""A duel and its two seats. It makes no sound and saves nothing, so its ticks can be run again."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from clashapp.controllers.seats import Seat
from clashapp.rules.fight.body import Body
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.events import Event

D = TypeVar("D", bound=Duel)
Inputs = tuple[int, int]

_FROM_THE_SECOND_SEAT = {"player": "enemy", "enemy": "player"}


@dataclass(frozen=True, slots=True)
class Snapshot(Generic[D]):
    duel: D
    ticks: int


@dataclass(slots=True)
class FightSession(Generic[D]):
    duel: D
    # With no seats, the fighters only stand there.
    seats: tuple[Seat[D, int], Seat[D, int]] | None = None
    # The seat that the screen and `getGameState` call the player.
    local: int = 0
    # Both seats' inputs in each tick until the match was decided. 0 where none counted.
    history: list[Inputs] = field(default_factory=list)

    @property
    def fighters(self) -> list[Body]:
        """The local one first."""
        return [self.duel.fighters[self.local], self.duel.fighters[1 - self.local]]

    @property
    def winner(self) -> str | None:
        return self.duel.winner and self.seen_locally(self.duel.winner)

    def seen_locally(self, winner: str) -> str:
        """The rules call seat 0 the player. This turns their word into the screen's, or back."""
        return _FROM_THE_SECOND_SEAT.get(winner, winner) if self.local else winner

    def take_inputs(self) -> Inputs:
        seats = self.seats or ()
        first, second = [seat.take(self.duel) if seat.is_ready else 0 for seat in seats] or (0, 0)
        return first, second

    def advance(self, inputs: Inputs) -> list[Event]:
        if not self.duel.winner:
            self.history.append(inputs if self.duel.is_live else (0, 0))
        return self.duel.tick(inputs)

    def save(self) -> Snapshot[D]:
        return Snapshot(self.duel.clone(), len(self.history))

    def load(self, snapshot: Snapshot[D]) -> None:
        self.duel = snapshot.duel.clone()
        del self.history[snapshot.ticks :]
