"""Who gives each side's moves in a Pocket Clash battle."""

from dataclasses import dataclass
from typing import Self

from clashapp.controllers.seats import Computer, Person, Seat
from clashapp.rules.pocket.battle import MOVES, OTHER, PLAYER, SIDES, Move
from clashapp.rules.pocket.encounter import Encounter
from clashapp.rules.pocket.rival import RIVALS
from clashapp.rules.replay import Command


@dataclass(frozen=True)
class Seating(Seat[Encounter, Command]):
    """A seat for each side, which together give a round's command."""

    seats: dict[str, Seat[Encounter, Move]]
    # The side that the screen and `getGameState` call the player.
    local: str = PLAYER

    @classmethod
    def against_rival(cls, local: str = PLAYER) -> Self:
        def answer(run: Encounter) -> Move:
            return RIVALS[run.level].move(run.battle.seen_from(local), run.rival_rng)

        return cls({local: Person(), OTHER[local]: Computer(answer)}, local)

    @property
    def is_ready(self) -> bool:
        return all(seat.is_ready for seat in self.seats.values())

    def offer(self, command: Command) -> None:
        self.seats[self.local].offer(MOVES[command[0]])

    def take(self, state: Encounter) -> Command:
        return [MOVES.index(self.seats[side].take(state)) for side in SIDES]
