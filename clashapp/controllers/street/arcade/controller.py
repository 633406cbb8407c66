"""Arcade's controller: the run between its fights, and its save."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.game import State, command
from clashapp.controllers.runs import RunLifecycle
from clashapp.controllers.saved_runs import SavedRuns
from clashapp.controllers.seats import Computer
from clashapp.controllers.street.arcade.guide import SCHEME
from clashapp.controllers.street.arcade.road import Road
from clashapp.controllers.street.arcade.save import FORMAT, standing
from clashapp.controllers.street.tournament.match import TournamentMatch
from clashapp.models.child import child
from clashapp.rules.checks import require
from clashapp.rules.documents import to_data
from clashapp.rules.replay import Replay
from clashapp.rules.street.arcade.run import Progress, Run, Step, bonus_of
from clashapp.rules.street.replay import CPU
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.StreetArcade"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class ArcadeController(TournamentMatch):
    road = child(Road, "_road")

    _schemes = (SCHEME,)
    _format = FORMAT

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, parent)
        self._road = Road(self)
        self._progress: Progress = self._save.progress
        self._runs = RunLifecycle[Run](context, FORMAT, self._progress.note)
        self.saved_runs = SavedRuns(self._runs, standing, lambda _run: self._show_lobby(), self)
        # The fight on the stage, until its result has entered the run.
        self._open_fight: int | None = None
        self._show_lobby()

    @property
    def _run(self) -> Run | None:
        return self._runs.current.state if self._runs.current else None

    @Slot()
    @command
    def giveUp(self) -> None:
        self._runs.give_up(self._runs.current)
        self._runs.switch_to(None)
        self._show_lobby()

    def situation(self) -> str:
        run = self._run
        return (
            tr("Fight {fight}. Score {score}.", fight=run.fight + 1, score=run.score) if run else ""
        )

    def retranslate(self) -> None:
        super().retranslate()
        self._road.follow(self._progress, self._run, self._road.bonus)

    def state(self) -> State:
        return super().state() | {"run": self._run and to_data(self._run)}

    def adopt(self, state: State) -> None:
        require(state["run"] == self.state()["run"], "the run cannot be set")
        is_settled = bool(self._session.winner)
        require(not is_settled or state["winner"] == self._session.winner, "the fight is settled")
        super().adopt(state)
        if self._session.winner:
            self._keep_result()

    def _show_lobby(self) -> None:
        if self._run and self._run.is_over:
            self._runs.switch_to(None)
        self._open_fight = None
        self._road.follow(self._progress, self._run)
        if run := self._run:
            self.play(FightSession(run.next_duel(self._stage_width())), CPU, run.stage)
        else:
            super()._show_lobby()

    def _knows_rival(self) -> bool:
        return bool(self._session.seats or self._run)

    def _begin(self) -> None:
        """From character select it sets out on the road, and from the road it starts a fight."""
        run = self._run
        if not run:
            self._runs.begin(Run(self._lobby.view.first, self._seeds.next()))
            self._runs.keep()
        if not run or run.is_over or (self._session.winner == "player"):
            self._show_lobby()
            return
        if run.is_down:
            self._runs.obey([Step.CONTINUE])
        self._open_fight = run.fight
        self._road.follow(self._progress, run)
        seats = FightPerson(), Computer(run.next_rival())
        self.play(FightSession(run.next_duel(self._stage_width()), seats), CPU, run.stage)

    def _keep_result(self) -> None:
        if self._run and (fight := self._open_fight) is not None:
            self._keep_replay()
            duel, self._open_fight = self._session.duel, None
            self._runs.obey(self._run.command_for(duel))
            bonus = bonus_of(duel, fight) if duel.winner == "player" else None
            self._road.follow(self._progress, self._run, bonus)

    def _replay(self) -> Replay:
        replay = super()._replay()
        replay.options["fight"] = str((self._open_fight or 0) + 1)
        return replay
