"""What tournament rules add to the screen: meters, combos, the countdown and the slow finish."""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtQml import QmlElement

from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.fight.state import Contender, share_of_stage
from clashapp.controllers.street.presenter import MatchPresenter, ShotRow
from clashapp.models.fighter import FighterView
from clashapp.rules.fight.body import Body
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.events import Began, Called, Clashed, Counted, Event, RoundBegan, Struck
from clashapp.rules.street.tournament.body import FULL_METER, TournamentBody
from clashapp.rules.street.tournament.duel import SLOWDOWN, TournamentDuel
from clashapp.rules.street.tournament.roster import STYLES
from clashapp.services.audio import Audio
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Tournament"
QML_IMPORT_MAJOR_VERSION = 1

SOUNDS = {
    "uppercut": "whoosh",
    "air_kick": "whoosh",
    "throw": "whoosh",
    "grab": "thud",
    "fall": "thud",
}


@QmlElement
class Cues(QObject):
    """The moments of a fight. `mine` says whether one is the doing of this device's fighter."""

    counted = Signal(str, arguments=["text"])
    called = Signal(str, arguments=["text"])
    remarked = Signal(bool, str, arguments=["mine", "text"])
    unleashed = Signal(bool, str, arguments=["mine", "name"])
    clashed = Signal(float, float, arguments=["x", "y"])


def as_called(duel: TournamentDuel, body: Body) -> tuple[int, str]:
    """Its health and state. Nobody is out before the call, as online that may be a guess."""
    if duel.awaits_call and not body.health:
        return 1, "hit"
    return body.health, body.state


class TournamentPresenter(MatchPresenter[TournamentDuel]):
    def __init__(self, audio: Audio) -> None:
        roster = {key: Contender(each.name, each.health) for key, each in STYLES.items()}
        super().__init__(roster, audio)
        self.cues = Cues(self)

    def remember(self, session: FightSession[TournamentDuel]) -> None:
        if not (session.duel.slow_phase and session.duel.is_frozen):
            super().remember(session)

    def show(self, session: FightSession[TournamentDuel], blend: float) -> None:
        phase = session.duel.slow_phase
        super().show(session, (phase - 1 + blend) / SLOWDOWN if phase else blend)

    def tell(self, session: FightSession[TournamentDuel], event: Event) -> None:
        super().tell(session, event)
        cues, play = self.cues, self._audio.play
        match event:
            case Began(seat, "special" | "dive" as what):
                style = session.duel.fighters[seat].style
                self._announce_special(
                    session, seat, style.moves[what].name, style.moves[what].sound
                )
            case Began(seat, "super"):
                self._sound(session, seat, "burst")
                name = tr(session.duel.fighters[seat].style.moves["super"].name)
                cues.unleashed.emit(seat == session.local, name)
            case Began(seat, "break"):
                self._sound(session, seat, "block")
                cues.remarked.emit(seat == session.local, tr("Throw broken!"))
            case Began(seat, what) if what in SOUNDS:
                self._sound(session, seat, SOUNDS[what])
            case Struck(seat, counter=True):
                cues.remarked.emit(seat != session.local, tr("Counter!"))
            case Clashed(x, y):
                play("rattle")
                cues.clashed.emit(share_of_stage(session.duel, x), y)
            case RoundBegan(number) if session.duel.rounds > 1:
                self.bannered.emit(tr("Round {number}", number=number), True)
            case Counted(number):
                play("click" if number else "bell")
                cues.counted.emit(tr("{number}", number=number) if number else tr("Fight!"))
            case Called(knockout):
                play("doom" if knockout else "bell")
                cues.called.emit(tr("K.O.") if knockout else tr("Time!"))

    def _shot_rows(self, duel: TournamentDuel, behind: float) -> Iterable[ShotRow]:
        for each in duel.projectiles:
            across = share_of_stage(duel, each.x - each.direction * behind * each.speed)
            owner = duel.fighters[each.seat].id
            yield ShotRow(owner, across, each.shot.height, each.shot.radius, each.direction)

    def _view(
        self, duel: Duel, body: Body, before: tuple[float, float], blend: float
    ) -> FighterView:
        fighter, (health, state) = (
            cast(TournamentBody, body),
            as_called(cast(TournamentDuel, duel), body),
        )
        return replace(
            super()._view(duel, body, before, blend),
            health=health,
            state=state,
            pose=fighter.move.pose if fighter.move else "",
            meter=fighter.meter / FULL_METER,
            combo=fighter.combo,
            combo_damage=fighter.combo_damage,
        )
