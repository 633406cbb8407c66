"""`clash-arcade sim`: computer players play many games with no display."""

import json
from collections.abc import Iterable
from itertools import cycle, islice
from statistics import fmean

from clashapp.games import GAMES
from clashapp.rules.rng import Rng

Report = dict[str, str | float | None]


def simulate(
    game: str,
    player: str,
    games: int,
    seed: int,
    level: int = 0,
    opponent: str | None = None,
    hero: str | None = None,
    ascension: int = 0,
) -> Report:
    """Without a `hero`, a game that has heroes takes them in turn."""
    simulator, seeds = GAMES[game].simulator, Rng.seeded(seed, "sim")
    if opponent and simulator.versus:
        outcomes = [simulator.versus(player, opponent, seeds.next()) for _ in range(games)]
    elif heroes := [hero] if hero else simulator.heroes(player):
        turns = islice(cycle(heroes), games)
        outcomes = [
            simulator.simulate(player, seeds.next(), level, each, ascension) for each in turns
        ]
    else:
        outcomes = [simulator.simulate(player, seeds.next(), level) for _ in range(games)]
    extras = dict.fromkeys(name for outcome in outcomes for name in outcome.extras)
    report: Report = {
        **({"game": parent, "mode": game} if (parent := GAMES[game].mode_of) else {"game": game}),
        "player": player,
        **({"opponent": opponent} if opponent else {}),
        "seed": seed,
        "level": level,
        **({"ascension": ascension} if len(simulator.ascensions) > 1 else {}),
        "games": games,
        "win_rate": _mean(outcome.won for outcome in outcomes),
        "mean_turns": _mean(outcome.turns for outcome in outcomes),
        "mean_score": _mean(outcome.score for outcome in outcomes),
    }
    return report | {
        name: _mean(outcome.extras.get(name) for outcome in outcomes) for name in extras
    }


def format_report(report: Report, as_json: bool) -> str:
    if as_json:
        return json.dumps(report)
    width = max(map(len, report))
    rows = ((name.replace("_", " "), value) for name, value in report.items() if value is not None)
    return "\n".join(f"{name:<{width}}  {value}" for name, value in rows)


def _mean(figures: Iterable[float | None]) -> float | None:
    known = [figure for figure in figures if figure is not None]
    return round(fmean(known), 4) if known else None
