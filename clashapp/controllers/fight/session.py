"""A duel and its two seats. It makes no sound and saves nothing, so its ticks can be run again."""

from dataclasses import dataclass, field
from typing import Any, Generic

from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.seats import Recorded, Seat
from clashapp.replays import rules_of
from clashapp.rules.career.journal import Chronicle, Journal
from clashapp.rules.fight.body import Body
from clashapp.rules.fight.chronicle import from_the_second_seat
from clashapp.rules.fight.duel import D
from clashapp.rules.fight.events import Event
from clashapp.rules.fight.replay import (
    CPU,
    SECOND_PLAYER,
    Resizes,
    record,
    recorded_inputs,
    recorded_resizes,
)
from clashapp.rules.replay import Replay

Inputs = tuple[int, int]

_FROM_THE_SECOND_SEAT = {"player": "enemy", "enemy": "player"}


@dataclass(frozen=True, slots=True)
class Snapshot(Generic[D]):
    duel: D
    ticks: int
    journal: Journal


@dataclass(slots=True)
class FightSession(Generic[D]):
    duel: D
    # Behind a menu there are no seats, and the fighters only stand there.
    seats: tuple[Seat[D, int], Seat[D, int]] | None = None
    # The id by which a replay names the other side.
    opponent: str = CPU
    # The seat that the screen and `getGameState` call the player.
    local: int = 0
    # What two people at this device are called: Player 1 and Player 2, except in a bracket.
    numbers: tuple[int, int] = (1, 2)
    # The names of two people who play online, by seat.
    names: tuple[str, str] = ("", "")
    # Both seats' inputs in each tick until the match was decided. 0 where none counted.
    history: list[Inputs] = field(default_factory=list)
    # False while the second fighter is only a stand-in for one that is yet to be chosen.
    knows_rival: bool = True
    # `setGameState` has changed the duel, so `history` no longer leads to it.
    is_patched: bool = False
    # None in a fight that leaves no record. Snapshots share a journal, so it is never changed.
    chronicle: Chronicle[Any] | None = None
    journal: Journal = field(default_factory=Journal)
    # The stage's width before its first resize, or 0.
    first_width: int = 0
    resizes: Resizes = field(default_factory=dict)
    # Those of a replay that are still to come.
    coming_resizes: Resizes = field(default_factory=dict)

    @staticmethod
    def of_replay(replay: Replay) -> "FightSession[Any]":
        first, second = zip(*recorded_inputs(replay), strict=True)
        duel, opponent = rules_of(replay.game).begin(replay), replay.options.get("opponent", CPU)
        session = FightSession(duel, (Recorded(first), Recorded(second)), opponent)
        session.coming_resizes = recorded_resizes(replay, duel)
        session._resize_as_recorded()
        return session

    def replay(self, game: str) -> Replay:
        return record(game, self.duel, self.opponent, self.history, self.first_width, self.resizes)

    @property
    def people(self) -> list[FightPerson]:
        """Those who fight at this device: nobody, one or two."""
        return [seat for seat in self.seats or () if isinstance(seat, FightPerson)]

    @property
    def is_versus(self) -> bool:
        return self.opponent == SECOND_PLAYER

    @property
    def fighters(self) -> list[Body]:
        """Both bodies, the local seat's first."""
        return [self.duel.fighters[self.local], self.duel.fighters[1 - self.local]]

    @property
    def winner(self) -> str | None:
        return self.duel.winner and self.seen_locally(self.duel.winner)

    @property
    def round_winner(self) -> str:
        duel = self.duel
        return self.seen_locally(duel.results[-1] if duel.intermission else duel.winner or "")

    @property
    def is_own_win(self) -> bool:
        """Between two players at this device, no win is the profile's."""
        return self.winner == "player" and len(self.people) == 1

    def seen_locally(self, winner: str) -> str:
        """The rules call seat 0 the player, and the screen the local seat. Converts either way."""
        return _FROM_THE_SECOND_SEAT.get(winner, winner) if self.local else winner

    def take_inputs(self) -> Inputs:
        seats = self.seats or ()
        first, second = [seat.take(self.duel) if seat.is_ready else 0 for seat in seats] or (0, 0)
        return first, second

    def advance(self, inputs: Inputs) -> list[Event]:
        if self.duel.winner:
            return self.duel.tick(inputs)
        self.history.append(inputs if self.duel.is_live else (0, 0))
        if not self.journal.stops:
            self.note([])
        if events := self.duel.tick(inputs):
            self.note(events)
        self._resize_as_recorded()
        return events

    def resize(self, width: int) -> None:
        self.first_width = self.first_width or self.duel.width
        self.resizes.setdefault(len(self.history), []).append(width)
        self.duel.resize(width)

    def note(self, events: list[Event]) -> None:
        if self.chronicle:
            self.journal = self.journal.copy()
            self.chronicle.note(self.journal, *self.seen_from_here(events))

    def seen_from_here(self, events: list[Event]) -> tuple[D, list[Event]]:
        """The duel and its events, with the local seat as the first."""
        return from_the_second_seat(self.duel, events) if self.local else (self.duel, events)

    def save(self) -> Snapshot[D]:
        return Snapshot(self.duel.clone(), len(self.history), self.journal)

    def load(self, snapshot: Snapshot[D]) -> None:
        self.duel, self.journal = snapshot.duel.clone(), snapshot.journal
        del self.history[snapshot.ticks :]

    def _resize_as_recorded(self) -> None:
        for width in self.coming_resizes.pop(len(self.history), ()):
            self.resize(width)
