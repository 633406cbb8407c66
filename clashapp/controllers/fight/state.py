"""A session's form in `getGameState`."""

from dataclasses import dataclass, replace
from typing import Any

from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.game import State
from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.fight.body import TICKS_A_SECOND, Body, ticks
from clashapp.rules.fight.duel import ROUND_TICKS, Duel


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


def as_called(duel: Duel, body: Body) -> tuple[int, str]:
    """Its health and state. A knock-out is hidden until it is called, as a rollback may undo it."""
    return (1, "hit") if duel.awaits_call and not body.health else (body.health, body.state)


def _fighter_state(duel: Duel, body: Body) -> State:
    health, state = as_called(duel, body)
    return to_data(FighterState(body.id, health, share_of_stage(duel, body.x), body.y, state))


def session_state(session: FightSession[Any]) -> State:
    duel = session.duel
    fighters = [_fighter_state(duel, body) for body in session.fighters]
    clock = {"time_left": duel.ticks_left / TICKS_A_SECOND} if duel.has_rounds else {}
    return {"fighters": fighters, "winner": session.winner} | clock


def patched_duel(session: FightSession[Any], state: State) -> Duel:
    """A copy of the session's duel, in that state. Raises ValueError for an invalid one."""
    duel: Duel = session.duel.clone()
    if duel.awaits_call:
        require(state == state | session_state(session), "the round is being called")
        return duel
    entries = state["fighters"]
    require(isinstance(entries, list) and len(entries) == 2, "there must be two fighters")
    require(state["winner"] in (None, "player", "enemy", "draw"), "unknown winner")
    for body, entry in zip(replace(session, duel=duel).fighters, entries, strict=True):
        _patch_fighter(duel, body, entry)
    if duel.has_rounds:
        seconds = from_data(state["time_left"], float)
        require(0 <= seconds <= ROUND_TICKS / TICKS_A_SECOND, "time_left is out of range")
        duel.ticks_left = ticks(seconds)
    duel.winner = state["winner"] and session.seen_locally(state["winner"])
    if not duel.winner:
        del duel.results[duel.rounds - 1 :]
    return duel


def _patch_fighter(duel: Duel, body: Body, entry: Any) -> None:
    """A fighter keeps whatever its entry leaves out."""
    require(isinstance(entry, dict), "a fighter must be an object")
    wanted = from_data(_fighter_state(duel, body) | entry, FighterState)
    require_known("fighter", [wanted.id], duel.catalogue.fighters)
    body.character, body.health = duel.catalogue.fighters[wanted.id], wanted.health
    require_range("health", body.health, 0, body.character.health)
    require(0 <= wanted.x <= 1 and 0 <= wanted.y <= 1000, "a fighter is off the stage")
    # Converting a share back to a place would move a fighter by a rounding error.
    is_moved = wanted.x != share_of_stage(duel, body.x)
    duel.move_to(body, (wanted.x - 0.5) * duel.width if is_moved else body.x, wanted.y)
