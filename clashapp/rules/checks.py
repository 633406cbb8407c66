"""How the rules say no: to a command, and to a state that play could never reach."""

from collections.abc import Container, Iterable

# Far beyond honest play, and still exact as a JavaScript number.
LARGEST = 10**15


class Refused(Exception):
    """A command was not carried out and nothing changed. The text is written for the player."""


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)


def require_range(name: str, value: int, low: int, high: int = LARGEST) -> None:
    require(low <= value <= high, f"{name} must be from {low} to {high}, not {value}")


def require_known(kind: str, ids: Iterable[str], table: Container[str]) -> None:
    for content_id in ids:
        require(content_id in table, f"unknown {kind} {content_id!r}")
