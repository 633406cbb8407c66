"""Turns a session and its events into models, sounds and banners. It never changes the session."""

from dataclasses import dataclass
from math import ceil
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtQml import QmlElement

from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.fight.state import as_called, share_of_stage
from clashapp.models import Rows
from clashapp.models.fighter import Fighter, FighterView
from clashapp.rules.fight.body import FULL_METER, TICK, TICKS_A_SECOND, Body, Projectile
from clashapp.rules.fight.content import Move, Rank
from clashapp.rules.fight.duel import SLOWDOWN, Duel
from clashapp.rules.fight.events import (
    Began,
    Called,
    Clashed,
    Counted,
    Ended,
    Event,
    RoundBegan,
    RoundEnded,
    Struck,
)
from clashapp.services.audio import Audio
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Fight"
QML_IMPORT_MAJOR_VERSION = 1

# For what a fighter can begin that is not a move.
SOUNDS = {"jump": "jump", "land": "thud", "grab": "thud", "fall": "thud", "break": "block"}


@dataclass(frozen=True, slots=True)
class ShotRow:
    owner: str
    across: float
    elevation: float
    size: float
    direction: int
    look: str


@QmlElement
class Cues(QObject):
    """The moments of a fight. `mine` says whether this device's fighter caused one."""

    counted = Signal(str, arguments=["text"])
    called = Signal(str, arguments=["text"])
    noted = Signal(bool, str, arguments=["mine", "text"])
    superBegan = Signal(bool, str, arguments=["mine", "name"])
    clashed = Signal(float, float, arguments=["x", "y"])


class Presenter(QObject):
    clockChanged = Signal()
    # The text, and whether it is about the whole round.
    bannered = Signal(str, bool)

    def __init__(self, audio: Audio, parent: QObject) -> None:
        super().__init__(parent)
        self.player, self.enemy = Fighter(self), Fighter(self)
        self.shots, self.cues, self.seconds = Rows(ShotRow, self), Cues(self), 0
        self._audio = audio
        self._before: list[tuple[float, float]] = []

    def remember(self, session: FightSession[Any]) -> None:
        """Notes where the fighters stand, for `show` to blend from."""
        if not (session.duel.slow_phase and session.duel.is_frozen):
            self._before = [(body.x, body.y) for body in session.fighters]

    def show(self, session: FightSession[Any], blend: float) -> None:
        """`blend` runs from 0, at the remembered places, to 1."""
        duel, models = session.duel, (self.player, self.enemy)
        if duel.slow_phase:
            blend = (duel.slow_phase - 1 + blend) / SLOWDOWN
        for model, body, before in zip(models, session.fighters, self._before, strict=True):
            model.show(_fighter_view(duel, body, before, blend))
        behind = 0 if duel.is_frozen else 1 - blend
        self.shots.show(_shot_row(duel, each, behind) for each in duel.projectiles)
        seconds = 0 if duel.winner else ceil(duel.ticks_left / TICKS_A_SECOND)
        if seconds != self.seconds:
            self.seconds = seconds
            self.clockChanged.emit()

    def tell(self, session: FightSession[Any], event: Event) -> None:
        duel, cues, play = session.duel, self.cues, self._audio.play
        match event:
            case Began(seat, what):
                self._tell_start(session, seat, what)
            case Struck(seat, move, damage, guarded, x, y, counter):
                sound = "block" if guarded else "hit" if move == "punch" else "hurt"
                self._play_at(duel, seat, sound)
                model = self.player if seat == session.local else self.enemy
                model.struck.emit(damage, guarded, share_of_stage(duel, x), y)
                if counter:
                    cues.noted.emit(seat != session.local, tr("Counter!"))
            case Clashed(x, y):
                play("rattle")
                cues.clashed.emit(share_of_stage(duel, x), y)
            case RoundBegan(number) if not duel.countdown:
                later = tr("Round {number}. Fight!", number=number)
                self._announce(later if number > 1 else tr("Fight!"), "bell")
            case RoundBegan(number) if duel.rounds > 1:
                self.bannered.emit(tr("Round {number}", number=number), True)
            case Counted(number):
                play("click" if number else "bell")
                cues.counted.emit(tr("{number}", number=number) if number else tr("Fight!"))
            case Called(knockout):
                play("doom" if knockout else "bell")
                cues.called.emit(tr("K.O.") if knockout else tr("Time!"))
            case RoundEnded("draw"):
                self._announce(tr("Draw!"), "reveal")
            case RoundEnded(winner):
                seat = int(winner == "enemy")
                name = session.names[seat] or duel.fighters[seat].character.name
                name = (
                    tr("Player {number}", number=session.numbers[seat])
                    if session.is_versus
                    else name
                )
                self._announce(tr("{winner} takes it!", winner=name), "reveal")
            case Ended():
                play("victory" if session.winner == "player" or session.is_versus else "defeat")

    def _tell_start(self, session: FightSession[Any], seat: int, what: str) -> None:
        fighter, is_mine = session.duel.fighters[seat].character, seat == session.local
        move = fighter.moves.get(what)
        self._play_at(session.duel, seat, move.sound if move else SOUNDS[what])
        if what == "break":
            self.cues.noted.emit(is_mine, tr("Throw broken!"))
        elif move and move.rank is Rank.SUPER:
            self.cues.superBegan.emit(is_mine, tr(move.name))
        elif move and move.rank is Rank.SPECIAL:
            text = tr("{fighter}: {special}!", fighter=fighter.name, special=tr(move.name))
            self.bannered.emit(text, False)

    def _play_at(self, duel: Duel, seat: int, sound: str) -> None:
        """Pans the sound to where that fighter stands."""
        self._audio.play(sound, 2 * share_of_stage(duel, duel.fighters[seat].x) - 1)

    def _announce(self, text: str, sound: str) -> None:
        self._audio.play(sound)
        self.bannered.emit(text, True)


def _fighter_view(duel: Duel, body: Body, before: tuple[float, float], blend: float) -> FighterView:
    (x, y), move, (health, state) = before, body.move, as_called(duel, body)
    return FighterView(
        fighter_id=body.id,
        name=body.character.name,
        health=health,
        max_health=body.character.health,
        x=share_of_stage(duel, x + (body.x - x) * blend),
        elevation=y + (body.y - y) * blend,
        facing=body.facing,
        state=state,
        move=move.id if move else "",
        pose=move.pose if move else "",
        phase=_phase(move, body.age) if move else 0,
        reach=move.reach if move else 0,
        strike_low=move.low if move else 0,
        strike_high=move.high if move else 0,
        cooldown=body.cooldowns.get("special", 0) * TICK,
        second_cooldown=body.cooldowns.get("special2", 0) * TICK,
        meter=body.meter / FULL_METER,
        combo=body.combo,
        combo_damage=body.combo_damage,
    )


def _phase(move: Move, age: int) -> float:
    if age < move.startup:
        return age / move.startup
    if (late := age - move.startup - move.active) < 0:
        return 2 + late / move.active
    return 2 + late / (move.length - move.startup - move.active)


def _shot_row(duel: Duel, projectile: Projectile, behind: float) -> ShotRow:
    """The projectile as it was `behind` ticks ago."""
    way, owner = projectile.direction, duel.fighters[projectile.seat].id
    across = share_of_stage(duel, projectile.x - way * behind * projectile.step)
    return ShotRow(owner, across, projectile.y, projectile.shot.radius, way, projectile.shot.look)
