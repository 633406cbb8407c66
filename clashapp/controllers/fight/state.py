"""A duel's form in `getGameState`."""

from dataclasses import dataclass

from clashapp.controllers.game import State
from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.fight.body import Body
from clashapp.rules.fight.duel import Duel


@dataclass(frozen=True, slots=True)
class Stance:
    id: str
    health: int
    x: float
    y: float
    # It follows from the rest, so setting it does nothing.
    state: str


def share_of_stage(duel: Duel, x: float) -> float:
    return x / duel.width + 0.5


def _stance(duel: Duel, body: Body) -> State:
    return to_data(Stance(body.id, body.health, share_of_stage(duel, body.x), body.y, body.state))


def duel_state(duel: Duel) -> State:
    return {"fighters": [_stance(duel, body) for body in duel.fighters], "winner": duel.winner}


def patch_duel(duel: Duel, state: State, healths: dict[str, int]) -> None:
    """A fighter keeps whatever its entry leaves out. `healths` has the most that each can have."""
    entries = state["fighters"]
    require(isinstance(entries, list) and len(entries) == 2, "there must be two fighters")
    require(state["winner"] in (None, "player", "enemy", "draw"), "unknown winner")
    for body, entry in zip(duel.fighters, entries, strict=True):
        require(isinstance(entry, dict), "a fighter must be an object")
        stance = from_data(_stance(duel, body) | entry, Stance)
        require_known("fighter", [stance.id], healths)
        require_range("health", stance.health, 0, healths[stance.id])
        require(0 <= stance.x <= 1 and 0 <= stance.y <= 1000, "a fighter is off the stage")
        if stance.x != share_of_stage(duel, body.x):
            body.x = max(-duel.wall, min(duel.wall, (stance.x - 0.5) * duel.width))
        body.id, body.health, body.y = stance.id, stance.health, stance.y
    duel.winner = state["winner"]
