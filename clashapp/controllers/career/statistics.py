"""The statistics of some games, as the history shows them."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from clashapp.controllers.career import wording
from clashapp.controllers.career.subjects import subject_of
from clashapp.games import GAMES
from clashapp.rules.career import statistics
from clashapp.rules.career.record import Result
from clashapp.rules.career.statistics import Line, best_of, figures_of
from clashapp.text import tr

MOST_RIVALS = 30


class Statistics(TypedDict):
    wins: float
    losses: float
    streak: float
    bestStreak: float
    # For each of the latest games: its result, and its score as a share of its game's best.
    trend: list[dict[str, Any]]
    trendText: str
    # For each game, and for each hero, species or fighter: its figures, and its best game's id.
    games: list[dict[str, Any]]
    cast: list[dict[str, Any]]
    # The same for each person who was played online.
    rivals: list[dict[str, Any]]


def statistics_of(
    lines: Sequence[Line],
    counted: Mapping[str, int],
    by_cast: bool,
    rivals: Mapping[str, Sequence[Line]],
) -> Statistics:
    """`counted` has the wins in each game's save, of which some may be older than the history."""
    total, by_game = figures_of(lines), statistics.by_game(lines)
    games: list[dict[str, Any]] = [
        _standing(by_game.get(game, []), wins) | {"name": GAMES[game].title}
        for game, wins in counted.items()
        if wins or game in by_game
    ]
    highest = {game: max(1, *(line.score for line in own)) for game, own in by_game.items()}
    latest, before = statistics.trend_of(lines)
    return Statistics(
        wins=sum(game["wins"] for game in games),
        losses=total.losses,
        streak=total.streak,
        bestStreak=total.best_streak,
        trend=[
            {"won": line.result == Result.WON, "share": line.score / highest[line.game]}
            for line in latest
        ],
        trendText=_trend_text(latest, before),
        games=games,
        cast=[
            _standing(own) | {"name": (subject := subject_of(key))["name"], "subject": subject}
            for key, own in (statistics.by_cast(lines) if by_cast else {}).items()
        ],
        rivals=[
            _standing(own) | {"name": tr("Against {name}", name=name), "best": ""}
            for name, own in sorted(rivals.items(), key=lambda item: -len(item[1]))[:MOST_RIVALS]
        ],
    )


def _standing(lines: Sequence[Line], counted: int = 0) -> dict[str, Any]:
    figures, (latest, _) = figures_of(lines), statistics.trend_of(lines)
    # Scores of two modes cannot be compared.
    best = best_of(lines) if len({line.game for line in lines}) == 1 else None
    return {
        "wins": float(max(figures.wins, counted)),
        "losses": float(figures.losses),
        "bestStreak": float(figures.best_streak),
        "best": wording.score_text(best.game, best.score) if best and best.score else "",
        "bestId": best.id if best else "",
        "form": [line.result == Result.WON for line in latest[-5:]],
    }


def _trend_text(latest: Sequence[Line], before: Sequence[Line]) -> str:
    wins, count = figures_of(latest).wins, len(latest)
    if not before:
        return (
            tr("You won {wins} of your last {n} games.", "", count, wins=wins) if count > 1 else ""
        )
    return tr(
        "You won {wins} of your last {count} games, and {earlier} of the {count} before.",
        wins=wins,
        count=count,
        earlier=figures_of(before).wins,
    )
