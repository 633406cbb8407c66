"""A finished game as its seed and both sides' commands. Playing them again proves its result."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

State = TypeVar("State")

Command = Sequence[int]

FORMAT_VERSION = 1


@dataclass(slots=True)
class Replay:
    game: str
    seed: int
    options: dict[str, str] = field(default_factory=dict)
    commands: list[list[int]] = field(default_factory=list)
    # The version of the game's rules, and so of its catalogue.
    rules: int = 1
    version: int = FORMAT_VERSION


@dataclass(frozen=True, slots=True)
class Verdict:
    """Of two verdicts on one game, that with the higher `merit` is the better."""

    winner: str
    score: int
    # What else the game's summary of it names, such as the round in which it ended.
    figures: Mapping[str, int] = field(default_factory=dict)
    # What counts before the score, where the launcher's record goes by something else.
    rank: tuple[int, ...] = ()

    @property
    def merit(self) -> tuple[int, ...]:
        return *self.rank, self.score


@dataclass(frozen=True, slots=True)
class ReplayRules(Generic[State]):
    """How one game plays its replays. Both functions raise ValueError or Refused for a bad one."""

    # Every version of the rules that was ever released: the game's `CATALOGUES`.
    versions: Collection[int]
    begin: Callable[[Replay], State]
    play: Callable[[State, Replay], Verdict]
    # How many of the latest a profile keeps.
    kept: int = 5

    def verify(self, replay: Replay) -> Verdict:
        return self.play(self.begin(replay), replay)
