"""What one simulated game reports."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Outcome:
    """A figure is None where it means nothing for the game."""

    won: bool | None
    turns: float | None = None
    score: float | None = None
    extras: dict[str, float] = field(default_factory=dict)
