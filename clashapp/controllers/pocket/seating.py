"""Who gives each side's moves in a Pocket Clash battle."""

from dataclasses import dataclass
from typing import Self

from clashapp.controllers.seats import Computer, Person, Recorded, Seat
from clashapp.rules.pocket import replay as replays
from clashapp.rules.pocket.battle import ENEMY, OTHER, PLAYER, Battle, Move
from clashapp.rules.pocket.rival import Rival
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng


@dataclass(frozen=True, slots=True)
class Seating:
    # By side.
    seats: dict[str, Seat[Battle, Move]]
    # The side that the screen and `getGameState` call the player.
    local: str = PLAYER

    @classmethod
    def against(cls, rival: Rival, rng: Rng, local: str = PLAYER) -> Self:
        computer = Computer[Battle, Move](lambda battle: rival.move(battle.seen_from(local), rng))
        return cls({local: Person(), OTHER[local]: computer}, local)

    @classmethod
    def of_replay(cls, replay: Replay) -> Self:
        mine, theirs = zip(*map(replays.moves, replay.commands), strict=True)
        return cls({PLAYER: Recorded(mine), ENEMY: Recorded(theirs)})

    @property
    def is_ready(self) -> bool:
        return all(seat.is_ready for seat in self.seats.values())

    def offer(self, move: Move) -> None:
        self.seats[self.local].offer(move)

    def take(self, battle: Battle) -> tuple[Move, Move]:
        return self.seats[PLAYER].take(battle), self.seats[ENEMY].take(battle)
