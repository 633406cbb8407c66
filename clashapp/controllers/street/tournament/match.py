"""What every mode under tournament rules does in a match."""

from typing import Any, ClassVar

from PySide6.QtCore import QObject
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.game import State
from clashapp.controllers.street.match import MatchController
from clashapp.controllers.street.tournament.lobby import TournamentLobby
from clashapp.controllers.street.tournament.presenter import Cues, TournamentPresenter, as_called
from clashapp.models.child import child
from clashapp.rules.checks import require
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng
from clashapp.rules.street.tournament import replay as replays
from clashapp.rules.street.tournament.duel import TournamentDuel
from clashapp.rules.street.tournament.players import SPARRING
from clashapp.rules.street.tournament.stages import STAGES
from clashapp.services.storage.formats import SaveFormat

QML_IMPORT_NAME = "Clash.Tournament"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class TournamentMatch(MatchController):
    cues = child(Cues, "_presenter.cues")

    _session: FightSession[TournamentDuel]
    _format: ClassVar[SaveFormat[Any]]
    _sparring = SPARRING

    def __init__(self, context: Context, parent: QObject) -> None:
        presenter = TournamentPresenter(context.audio)
        super().__init__(context, presenter, self._format, TournamentLobby(), parent)

    def state(self) -> State:
        state, duel = super().state(), self._session.duel
        for entry, body in zip(state["fighters"], self._session.fighters, strict=True):
            entry["health"], entry["state"] = as_called(duel, body)
        return state

    def _patch(self, session: FightSession[Any], state: State) -> None:
        require(not session.duel.awaits_call or state == self.state(), "the round is being called")
        if not session.duel.awaits_call:
            super()._patch(session, state)
        for body in session.duel.fighters:  # These rules count in whole numbers.
            body.x, body.y = round(body.x), round(body.y)

    def _pick_stage(self, rng: Rng) -> str:
        return rng.pick(list(STAGES))

    def _stage_of(self, replay: Replay) -> str:
        return replay.options["stage"]

    def _replay(self) -> Replay:
        session = self._session
        return replays.record(
            self._format.name, session.duel, self._opponent, self._stage, session.history
        )
