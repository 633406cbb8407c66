"""What an achievement consists of, and the measures that many share."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from clashapp.rules.career.record import Record

Measure = Callable[[Record], int]


@dataclass(frozen=True, eq=False)
class Achievement:
    # `GROUP_NAME`, where the group is a game's id. It is stored, and names its badge.
    id: str
    name: str
    # What it asks for. It may name its `{goal}`, and any of its `limits`.
    text: str
    # What one finished game is worth. A number must reach the goal in a single game. Texts are
    # collected from game to game, until there are as many different ones as the goal.
    measure: Callable[[Record], int | Iterable[str]]
    goal: int = 1
    # The subjects that are locked until it is earned.
    unlocks: tuple[str, ...] = ()
    limits: Mapping[str, int] = field(default_factory=dict)

    @property
    def group(self) -> str:
        """Where it is listed, and whose frame its badge has."""
        return self.id.partition("_")[0]


def tallied(tally: str) -> Measure:
    return lambda game: game.tally(tally)


def in_a_win(measure: Measure) -> Measure:
    return lambda game: measure(game) if game.won else 0
