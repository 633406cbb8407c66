"""A game's stops, as the lines of its small charts."""

from collections.abc import Callable, Sequence
from typing import Any

from clashapp.controllers.career import labels, wording
from clashapp.games import GAMES
from clashapp.rules.career.journal import Stop
from clashapp.rules.career.record import Record
from clashapp.text import tr

Chart = dict[str, Any]


def charts_of(record: Record, own_name: str = "") -> list[Chart]:
    """A duel has one, with both sides' HP. A run has two, and a ghost's line in each."""
    stops, ghost, unit = record.journal.stops, record.ghost, labels.unit_of(record)
    own_name = own_name or tr("You")
    if len(stops) < 2 and not (stops and ghost):
        return []
    longest = max(stops, ghost.stops if ghost else [], key=len)

    def chart(series: str, *lines: tuple[str, Sequence[int]]) -> Chart:
        return {
            "title": tr(wording.SERIES[series]),
            "lines": [{"name": name, "values": [*map(float, values)]} for name, values in lines],
            "first": labels.stage_name(unit, longest[0].stage),
            "last": labels.stage_name(unit, longest[-1].stage),
        }

    def beside_ghost(series: str, figure: Callable[[Stop], int]) -> Chart:
        theirs = [(labels.sender_name(ghost.name), [*map(figure, ghost.stops)])] if ghost else []
        return chart(series, (own_name, [*map(figure, stops)]), *theirs)

    match ("hp",) if record.is_part else GAMES[record.game].chart:
        case (health, score):
            return [beside_ghost(health, lambda s: s.hp), beside_ghost(score, lambda s: s.score)]
    first, second = (
        (tr("Player 1"), tr("Player 2")) if record.is_neutral else (own_name, tr("Rival"))
    )
    return [chart("hp", (first, [s.hp for s in stops]), (second, [s.rival_hp for s in stops]))]
