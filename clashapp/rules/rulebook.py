"""What `verify`, the career and the server know of a game."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from clashapp.rules.career.achievement import Achievement
from clashapp.rules.career.journal import Chronicle
from clashapp.rules.replay import Replay, Verdict

State = TypeVar("State")
# The values that each of a replay's options may have. "" stands for leaving it out.
Choices = Mapping[str, Sequence[str]]


def levels(highest: int) -> list[str]:
    return ["", *map(str, range(1, highest + 1))]


@dataclass(frozen=True, slots=True)
class ReplayRules(Generic[State]):
    """How one game plays its replays. Each function raises ValueError or Refused for a bad one."""

    # Every version of the rules that was ever released: the game's `CATALOGUES`.
    versions: Collection[int]
    begin: Callable[[Replay], State]
    # Plays it through, and yields the events of each command, or of each tick.
    steps: Callable[[State, Replay], Iterator[list[Any]]]
    chronicle: Chronicle[State]
    # For a game whose replays hold the computer's moves: whether a command has the one it makes.
    is_honest: Callable[[State, Sequence[int]], bool] = lambda _state, _command: True
    # Whether it leaves open which side was the player's.
    is_neutral: Callable[[Replay], bool] = lambda _: False
    # By the version of the rules, the options that a seed code carries. Their order is stored.
    choices: Callable[[int], Choices] = lambda _rules: {}

    def verify(self, replay: Replay) -> Verdict:
        for _ in self.steps(state := self.begin(replay), replay):
            pass
        return self.chronicle.judge(state, replay.options)


@dataclass(frozen=True, slots=True)
class Rulebook:
    """Each game's rules package has one, as `RULEBOOK` in its `rulebook.py`."""

    replays: ReplayRules[Any] | None = None
    # For games or runs of which there is no replay.
    unrecorded: Chronicle[Any] | None = None
    # Those that its games count toward. Modes may share them.
    achievements: Sequence[Achievement] = ()
