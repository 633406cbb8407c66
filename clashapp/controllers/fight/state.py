"""A session's form in `getGameState`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.game import State
from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.fight.body import Body
from clashapp.rules.fight.duel import Duel


class Contender(NamedTuple):
    """What a game's roster says of a fighter."""

    name: str
    health: int


@dataclass(frozen=True, slots=True)
class FighterState:
    id: str
    health: int
    x: float
    y: float
    # It follows from the rest, so setting it does nothing.
    state: str


def share_of_stage(duel: Duel, x: float) -> float:
    return x / duel.width + 0.5


def _fighter_state(duel: Duel, body: Body) -> State:
    return to_data(
        FighterState(body.id, body.health, share_of_stage(duel, body.x), body.y, body.state)
    )


def session_state(session: FightSession[Any]) -> State:
    return {
        "fighters": [_fighter_state(session.duel, body) for body in session.fighters],
        "winner": session.winner,
    }


def patch_session(
    session: FightSession[Any], state: State, roster: Mapping[str, Contender]
) -> None:
    """A fighter keeps whatever its entry leaves out."""
    duel, entries = session.duel, state["fighters"]
    require(isinstance(entries, list) and len(entries) == 2, "there must be two fighters")
    require(state["winner"] in (None, "player", "enemy", "draw"), "unknown winner")
    for body, entry in zip(session.fighters, entries, strict=True):
        require(isinstance(entry, dict), "a fighter must be an object")
        fighter = from_data(_fighter_state(duel, body) | entry, FighterState)
        require_known("fighter", [fighter.id], roster)
        require_range("health", fighter.health, 0, roster[fighter.id].health)
        require(0 <= fighter.x <= 1 and 0 <= fighter.y <= 1000, "a fighter is off the stage")
        if fighter.x != share_of_stage(duel, body.x):
            body.x = max(-duel.wall, min(duel.wall, (fighter.x - 0.5) * duel.width))
        body.id, body.health, body.y = fighter.id, fighter.health, fighter.y
    duel.winner = state["winner"] and session.seen_locally(state["winner"])
