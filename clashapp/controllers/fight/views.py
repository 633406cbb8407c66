"""A fighter's body, shaped for the screen."""

from clashapp.controllers.fight.state import share_of_stage
from clashapp.models.fighter import FighterView
from clashapp.rules.fight.body import TICK, Body, Move
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.inputs import SPECIAL


def _phase(move: Move, age: int) -> float:
    if age < move.startup:
        return age / move.startup
    if (late := age - move.startup - move.active) < 0:
        return 2 + late / move.active
    return 2 + late / (move.length - move.startup - move.active)


def fighter_view(
    duel: Duel, body: Body, before: tuple[float, float], blend: float, max_health: int
) -> FighterView:
    """`blend` runs from 0, at the place `before` the last tick, to 1."""
    (x, y), move = before, body.move
    special, cooldown = duel.moves(body).get(SPECIAL), body.cooldowns.get("special", 0)
    return FighterView(
        fighter_id=body.id,
        name=body.id.title(),
        health=body.health,
        max_health=max_health,
        x=share_of_stage(duel, x + (body.x - x) * blend),
        elevation=y + (body.y - y) * blend,
        facing=body.facing,
        state=body.state,
        move=move.id if move else "",
        phase=_phase(move, body.age) if move else 0,
        reach=move.reach if move else 0,
        strike_low=move.low if move else 0,
        strike_high=move.high if move else 0,
        cooldown=cooldown * TICK if special else 0,
    )
