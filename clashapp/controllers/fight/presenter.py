"""Turns a session and its events into models and sounds. It never changes the session."""

from collections.abc import Mapping
from typing import Generic

from PySide6.QtCore import QObject

from clashapp.controllers.fight.session import D, FightSession
from clashapp.controllers.fight.state import Contender, share_of_stage
from clashapp.models import Fighter
from clashapp.models.fighter import FighterView
from clashapp.rules.fight.body import TICK, Body, Move
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.events import Began, Ended, Event, Struck
from clashapp.rules.fight.inputs import SPECIAL
from clashapp.services.audio import Audio

SOUNDS = {"punch": "whoosh", "kick": "whoosh", "jump": "jump", "land": "thud"}


class Presenter(QObject, Generic[D]):
    def __init__(self, roster: Mapping[str, Contender], audio: Audio) -> None:
        super().__init__()
        self.roster, self._audio = roster, audio
        self.player, self.enemy = Fighter(self), Fighter(self)
        # Two people fight at this device, so any win is cheered.
        self.versus = False
        self._before: list[tuple[float, float]] = []

    def remember(self, session: FightSession[D]) -> None:
        """Notes where the fighters stand, for `show` to blend from."""
        self._before = [(body.x, body.y) for body in session.fighters]

    def show(self, session: FightSession[D], blend: float) -> None:
        """`blend` runs from 0, at the remembered places, to 1."""
        models = self.player, self.enemy
        for model, body, before in zip(models, session.fighters, self._before, strict=True):
            model.show(self._view(session.duel, body, before, blend))

    def tell(self, session: FightSession[D], event: Event) -> None:
        match event:
            case Began(seat, what) if what in SOUNDS:
                self._sound(session, seat, SOUNDS[what])
            case Struck(seat, move, damage, guarded, x, y):
                self._sound(
                    session, seat, "block" if guarded else "hit" if move == "punch" else "hurt"
                )
                model = self.player if seat == session.local else self.enemy
                model.struck.emit(damage, guarded, share_of_stage(session.duel, x), y)
            case Ended():
                self._audio.play(
                    "victory" if session.winner == "player" or self.versus else "defeat"
                )

    def _sound(self, session: FightSession[D], seat: int, name: str) -> None:
        """From where that fighter stands."""
        self._audio.play(name, 2 * share_of_stage(session.duel, session.duel.fighters[seat].x) - 1)

    def _view(
        self, duel: Duel, body: Body, before: tuple[float, float], blend: float
    ) -> FighterView:
        (x, y), move, known = before, body.move, self.roster[body.id]
        special, cooldown = duel.moves(body).get(SPECIAL), body.cooldowns.get("special", 0)
        return FighterView(
            fighter_id=body.id,
            name=known.name,
            health=body.health,
            max_health=known.health,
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


def _phase(move: Move, age: int) -> float:
    if age < move.startup:
        return age / move.startup
    if (late := age - move.startup - move.active) < 0:
        return 2 + late / move.active
    return 2 + late / (move.length - move.startup - move.active)
