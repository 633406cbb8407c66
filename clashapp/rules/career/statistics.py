"""Wins, streaks, bests and the trend, from the games that count."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from clashapp.rules.career.record import Result

# The trend compares this many of the latest games with as many before them.
TREND_GAMES = 20


class Line(NamedTuple):
    """What the statistics need of one game."""

    id: str
    game: str
    result: str
    score: int
    # Of two games of one kind, the better has the greater text.
    merit: str
    # Subjects, with spaces between.
    cast: str


class Figures(NamedTuple):
    wins: int
    losses: int
    draws: int
    # Wins in a row: up to the latest game, and the most ever.
    streak: int
    best_streak: int


def figures_of(lines: Sequence[Line]) -> Figures:
    """The lines are in the order of play, here and below."""
    results = [line.result for line in lines]
    streaks = [len(list(same)) * (result == Result.WON) for result, same in groupby(results)]
    counts = map(results.count, (Result.WON, Result.LOST, Result.DRAW))
    return Figures._make([*counts, *(streaks[-1:] or [0]), max(streaks, default=0)])


def best_of(lines: Sequence[Line]) -> Line:
    """Of equals, it is the earliest."""
    return max(lines, key=lambda line: line.merit)


def by_game(lines: Sequence[Line]) -> dict[str, list[Line]]:
    found: dict[str, list[Line]] = {}
    for line in lines:
        found.setdefault(line.game, []).append(line)
    return found


def by_cast(lines: Sequence[Line]) -> dict[str, list[Line]]:
    """By hero, species or fighter, the most played first."""
    found: dict[str, list[Line]] = {}
    for line in lines:
        for subject in line.cast.split():
            found.setdefault(subject, []).append(line)
    return dict(sorted(found.items(), key=lambda item: -len(item[1])))


def trend_of(lines: Sequence[Line]) -> tuple[Sequence[Line], Sequence[Line]]:
    """The latest games, and as many before them if there are that many."""
    before = lines[-2 * TREND_GAMES : -TREND_GAMES]
    return lines[-TREND_GAMES:], before if len(before) == TREND_GAMES else []
