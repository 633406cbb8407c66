"""A finished game as its seed and both sides' commands. Playing them again proves its result."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

State = TypeVar("State")

FORMAT_VERSION = 1


@dataclass(slots=True)
class Replay:
    game: str
    seed: int
    options: dict[str, str] = field(default_factory=dict)
    commands: list[list[int]] = field(default_factory=list)
    # The lowest version of the game's rules that can play it, so that older apps still take it.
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

    # Every version of the rules that was ever released, and how it sets a game up.
    versions: Mapping[int, Callable[[Replay], State]]
    play: Callable[[State, Replay], Verdict]
    # How many of the latest a profile keeps.
    kept: int = 5

    def begin(self, replay: Replay) -> State:
        return self.versions[replay.rules](replay)

    def verify(self, replay: Replay) -> Verdict:
        return self.play(self.begin(replay), replay)
