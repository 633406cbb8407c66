"""What Street Clash shows beyond its two fighters: projectiles, the clock and banners."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import Signal

from clashapp.controllers.fight.presenter import Presenter
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.fight.state import Contender, share_of_stage
from clashapp.models import Rows
from clashapp.rules.fight.body import TICK, TICKS_A_SECOND
from clashapp.rules.fight.events import Began, Event, RoundBegan, RoundEnded
from clashapp.rules.street.duel import StreetDuel
from clashapp.rules.street.roster import FIGHTERS
from clashapp.rules.street.sparring import M
from clashapp.services.audio import Audio
from clashapp.text import tr


@dataclass(frozen=True, slots=True)
class ShotRow:
    owner: str
    across: float
    elevation: float
    size: float
    direction: int


class MatchPresenter(Presenter[M]):
    clockChanged = Signal()
    # The text, and whether it is about the whole round.
    bannered = Signal(str, bool)

    def __init__(self, roster: Mapping[str, Contender], audio: Audio) -> None:
        super().__init__(roster, audio)
        self.shots = Rows(ShotRow, self)
        self.seconds = 0

    def show(self, session: FightSession[M], blend: float) -> None:
        super().show(session, blend)
        duel = session.duel
        self.shots.show(self._shot_rows(duel, 0 if duel.is_frozen else 1 - blend))
        seconds = 0 if duel.winner else ceil(duel.ticks_left / TICKS_A_SECOND)
        if seconds != self.seconds:
            self.seconds = seconds
            self.clockChanged.emit()

    def tell(self, session: FightSession[M], event: Event) -> None:
        super().tell(session, event)
        match event:
            case RoundEnded("draw"):
                self._announce(tr("Draw!"), "reveal")
            case RoundEnded(winner):
                seat = int(winner == "enemy")
                name = self.roster[session.duel.fighters[seat].id].name
                name = tr("Player {number}", number=seat + 1) if self.versus else name
                self._announce(tr("{winner} takes it!", winner=name), "reveal")

    def _shot_rows(self, duel: M, behind: float) -> Iterable[ShotRow]:
        """Each projectile as it was `behind` ticks ago."""
        raise NotImplementedError

    def _announce_special(
        self, session: FightSession[M], seat: int, special: str, sound: str
    ) -> None:
        fighter = self.roster[session.duel.fighters[seat].id].name
        self._sound(session, seat, sound)
        self.bannered.emit(tr("{fighter}: {special}!", fighter=fighter, special=tr(special)), False)

    def _announce(self, text: str, sound: str) -> None:
        self._audio.play(sound)
        self.bannered.emit(text, True)


class StreetPresenter(MatchPresenter[StreetDuel]):
    def __init__(self, audio: Audio) -> None:
        roster = {key: Contender(each.name, each.health) for key, each in FIGHTERS.items()}
        super().__init__(roster, audio)

    def tell(self, session: FightSession[StreetDuel], event: Event) -> None:
        super().tell(session, event)
        match event:
            case Began(seat, "special"):
                fighter = FIGHTERS[session.duel.fighters[seat].id]
                self._announce_special(session, seat, fighter.special, fighter.sound)
            case RoundBegan(1):
                self._announce(tr("Fight!"), "bell")
            case RoundBegan(number):
                self._announce(tr("Round {number}. Fight!", number=number), "bell")

    def _shot_rows(self, duel: StreetDuel, behind: float) -> Iterable[ShotRow]:
        for shot in duel.projectiles:
            x = shot.x - shot.direction * behind * shot.missile.speed * TICK
            owner, radius = duel.fighters[shot.seat].id, shot.missile.radius
            yield ShotRow(owner, share_of_stage(duel, x), shot.y, radius, shot.direction)
