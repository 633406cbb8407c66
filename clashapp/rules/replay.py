"""A finished game as its seed and both sides' commands. Playing them again proves its result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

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
    # How the score came about. They add up to it.
    parts: Mapping[str, int] = field(default_factory=dict)
    # The final deck or squad: each subject's number of copies, or a creature's level.
    kit: Mapping[str, int] = field(default_factory=dict)
    # The last rival's name, where the game's summary names it.
    rival: str = ""

    @property
    def merit(self) -> tuple[int, ...]:
        return *self.rank, self.score
