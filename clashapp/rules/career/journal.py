"""What is noted of a game while it is played, for its chart, its ghost and its achievements.

A subject is anything that the compendium lists, and is written `GAME/KIND/ID`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, field, replace
from typing import Any, Generic, NamedTuple, Self, TypeVar

from clashapp.rules.checks import require
from clashapp.rules.replay import Verdict

State = TypeVar("State")


def subjects(game: str, kind: str, ids: Iterable[str]) -> list[str]:
    return [f"{game}/{kind}/{each}" for each in ids]


def kind_of(subject: str) -> str:
    return subject.partition("/")[2].partition("/")[0]


@dataclass(frozen=True, slots=True)
class Stop:
    """Where a game stood at the end of one stage: a floor, a battle or a round."""

    stage: int
    hp: int
    score: int = 0
    # Only where the whole game is one duel.
    rival_hp: int = 0
    # What was met there.
    subject: str = ""
    # A stage that is played against a clock has a stop for each of its moments.
    moment: int = 0

    def as_data(self) -> list[int | str]:
        return [*astuple(self)]

    @classmethod
    def of_data(cls, data: Any) -> Self:
        require([*map(type, data)] == [int, int, int, int, str, int], "that is not a stop")
        return cls(*data)


@dataclass(slots=True)
class Journal:
    stops: list[Stop] = field(default_factory=list)
    # Each rival that was faced, and whether it was beaten.
    faced: dict[str, bool] = field(default_factory=dict)
    # The highest that each tally has stood, and where it stands now.
    tallies: dict[str, int] = field(default_factory=dict)
    running: dict[str, int] = field(default_factory=dict)

    def copy(self) -> "Journal":
        return Journal([*self.stops], {**self.faced}, {**self.tallies}, {**self.running})

    def closed(self) -> "Journal":
        """All that a finished game needs of it."""
        return replace(self.copy(), running={})


class Scene(NamedTuple, Generic[State]):
    """What a tally sees beside its event."""

    # As the whole command, or the tick, has left it.
    state: State
    # Where each tally stands. Those listed earlier have counted the event already.
    running: Mapping[str, int]


@dataclass(frozen=True)
class Tally(Generic[State]):
    """A figure that is counted from a game's events."""

    id: str
    event: type | tuple[type, ...]
    amount: Callable[[Any, Scene[State]], int] = lambda _event, _scene: 1
    # It starts from 0 at each of these events, so it measures the best turn, fight or blow.
    resets_on: tuple[type, ...] = ()
    # With a label, the summary of a game shows it.
    label: str = ""


@dataclass(frozen=True)
class Chronicle(Generic[State]):
    """How one game is noted in a journal, and judged at its end."""

    # It is given the options of the game's replay.
    judge: Callable[[State, Mapping[str, str]], Verdict]
    stop: Callable[[State], Stop]
    # The rivals in view, and whether each is beaten.
    rivals: Callable[[State], Mapping[str, bool]] = lambda _: {}
    # Every other subject in view.
    sights: Callable[[State], Iterable[str]] = lambda _: ()
    tallies: Sequence[Tally[State]] = ()
    # A game of ticks is noted only in those that have events.
    needs_events: bool = False

    def note(self, journal: Journal, state: State, events: Iterable[object] = ()) -> None:
        """Call it when the game begins, and after each command."""
        stop, stops = self.stop(state), journal.stops
        if stops and (stops[-1].stage, stops[-1].moment) == (stop.stage, stop.moment):
            stops.pop()
        stops.append(stop)
        journal.faced |= self.rivals(state)
        for event in events:
            self._count(journal, event, Scene(state, journal.running))

    def in_view(self, state: State) -> set[str]:
        return {*self.rivals(state), *self.sights(state)}

    def _count(self, journal: Journal, event: object, scene: Scene[State]) -> None:
        for tally in self.tallies:
            if isinstance(event, tally.resets_on):
                journal.running.pop(tally.id, 0)
            if isinstance(event, tally.event) and (amount := tally.amount(event, scene)):
                total = journal.running[tally.id] = journal.running.get(tally.id, 0) + amount
                journal.tallies[tally.id] = max(total, journal.tallies.get(tally.id, 0))
