"""What the career notes of a match. It sees each from the first seat."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any

from clashapp.rules.career.journal import Chronicle, Stop, Tally
from clashapp.rules.fight.body import Body, ticks
from clashapp.rules.fight.duel import ROUND_TICKS, D, Duel
from clashapp.rules.fight.events import Began, Ended, Event, RoundEnded, Struck
from clashapp.rules.fight.replay import RIVAL
from clashapp.rules.replay import Verdict

MOMENT_TICKS = ticks(3)
OTHER_SIDE = {"player": "enemy", "enemy": "player", "draw": "draw"}


def from_the_second_seat(duel: D, events: Sequence[Event] = ()) -> tuple[D, list[Event]]:
    """The sides change names, and nothing moves. The duel is only to be read."""
    mirror = copy(duel)
    mirror.fighters, mirror.results = duel.fighters[::-1], [OTHER_SIDE[r] for r in duel.results]
    mirror.winner = duel.winner and OTHER_SIDE[duel.winner]
    return mirror, list(map(_mirrored, events))


def judge(game: str, duel: Duel, options: Mapping[str, str]) -> Verdict:
    """`game` is the one whose compendium lists the fighters."""
    (wins, losses), mine = duel.tally, duel.fighters[0]
    # Online, both sides store the same file, so it is ranked from the winner's side.
    seat = int(duel.winner == "enemy" and options.get("opponent") == RIVAL)
    full = mine.character.health
    return Verdict(
        str(duel.winner),
        mine.health,
        {"rounds": duel.rounds, "wins": wins, "losses": losses},
        (int(seat or duel.winner == "player"), duel.fighters[seat].health),
        parts={"full_health": full, "damage_taken": mine.health - full},
        kit={_subject(game, mine): 1},
    )


def chronicle_of(
    game: str,
    tallies: Sequence[Tally[Any]] = (),
    verdict: Callable[[Duel, Mapping[str, str]], Verdict] | None = None,
) -> Chronicle[Duel]:
    return Chronicle(
        verdict or partial(judge, game),
        _stop,
        lambda duel: {_subject(game, duel.fighters[1]): duel.winner == "player"},
        lambda duel: [_subject(game, duel.fighters[0])],
        tallies,
        needs_events=True,
    )


def _subject(game: str, body: Body) -> str:
    return f"{game}/fighter/{body.id}"


def _stop(duel: Duel) -> Stop:
    mine, theirs = duel.fighters
    # Only the start has moment 0, so that it stays on the chart.
    moment = -(-min(duel.age, 2 * ROUND_TICKS) // MOMENT_TICKS)
    return Stop(duel.round, mine.health, rival_hp=theirs.health, moment=moment)


def _mirrored(event: Event) -> Event:
    match event:
        case Began() | Struck():
            return replace(event, seat=1 - event.seat)
        case Ended() | RoundEnded():
            return replace(event, winner=OTHER_SIDE[event.winner])
    return event
