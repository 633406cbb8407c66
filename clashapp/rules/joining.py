"""Joins two profiles' records. Neither the order nor a repetition changes the result."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

T = TypeVar("T")


def by_key(own: Mapping[str, T], other: Mapping[str, T], join: Callable[[T, T], T]) -> dict[str, T]:
    both = {key: join(own[key], other[key]) for key in own if key in other}
    return {**own, **other, **both}


def union(own: Sequence[T], other: Sequence[T]) -> list[T]:
    """Each entry as often as the side with more of it has it, as two games may end alike."""
    lacking = list(other)
    for entry in own:
        if entry in lacking:
            lacking.remove(entry)
    return [*own, *lacking]


def preferred(own: T, other: T, default: T) -> T:
    """For a preference, which is no progress: the profile keeps its own, if it has set one."""
    return other if own == default else own
