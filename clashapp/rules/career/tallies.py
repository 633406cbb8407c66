"""Tallies that do more than add up."""

from collections.abc import Callable
from typing import Any

from clashapp.rules.career.journal import Scene, State, Tally

Test = Callable[[Any, Scene[State]], bool]


def peak(
    name: str, event: type, figure: Callable[[Any, Scene[State]], int], label: str = ""
) -> Tally[State]:
    """The greatest figure of any one event. While the game lasts, it stands at the latest."""
    return Tally(name, event, figure, (event,), label)


def streak(
    name: str,
    event: type | tuple[type, ...],
    adds: Test[State],
    ends: Test[State] | None = None,
    label: str = "",
) -> Tally[State]:
    """The most events in a row that add to it. Without `ends`, any other event ends it."""

    def amount(happened: object, scene: Scene[State]) -> int:
        if adds(happened, scene):
            return 1
        return -scene.running.get(name, 0) if not ends or ends(happened, scene) else 0

    return Tally(name, event, amount, label=label)


def without(tally: str) -> Test[Any]:
    """Whether that tally stands at 0."""
    return lambda _event, scene: not scene.running.get(tally)
