"""Arcade's flow: character select, the run's next fight, and what a result does to the run."""

from PySide6.QtCore import Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.fight.lobby import Lobby
from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.runs import RunLifecycle
from clashapp.controllers.saved_runs import SavedRuns
from clashapp.controllers.seats import Computer
from clashapp.controllers.street.arcade.save import standing
from clashapp.controllers.street.arcade.summary import RunSummary, summary_of
from clashapp.controllers.street.run_flow import RunFlow
from clashapp.controllers.street.tournament.lobby import tournament_lobby
from clashapp.models.child import child
from clashapp.rules.street.arcade.run import Bonus, Progress, Run, Step, bonus_of
from clashapp.rules.street.tournament.duel import TournamentDuel
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.StreetArcade"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class ArcadeFlow(RunFlow):
    summary = child(RunSummary, "_summary")

    lobby: Lobby
    _runs: RunLifecycle[Run]

    def __init__(self, context: Context, frontend: Frontend[Progress]) -> None:
        super().__init__(context, frontend)
        self.lobby = tournament_lobby(context, self)
        self._runs = RunLifecycle[Run](context, frontend.save, self.save.progress.note)
        self._summary = RunSummary(self)
        self.saved_runs = SavedRuns(self._runs, standing, lambda _run: self.open(), self)

    @property
    def _run(self) -> Run | None:
        return self._runs.current.state if self._runs.current else None

    @Slot()
    def giveUp(self) -> None:
        if not self.context.watching:
            self._runs.give_up(self._runs.current)
            self._runs.switch_to(None)
            self.open()

    def open(self) -> None:
        if self._run and self._run.is_over:
            self._runs.switch_to(None)
        self._show_summary()
        run, width = self._run, self.stage_width(TournamentDuel)
        self.play(
            FightSession(run.next_duel(width)) if run else self.lobby.preview(TournamentDuel, width)
        )

    def begin(self) -> None:
        """From character select it starts a run, and from the run's summary its next fight."""
        run = self._run
        if not run:
            choice, version = self.lobby.view, self.lobby.catalogue.version
            self._runs.begin(
                Run(choice.first, self.seeds.next(), rules=version, level=choice.level)
            )
            self._runs.keep()
        if not run or run.is_over or self.session.winner == "player":
            self.open()
            return
        if run.is_down:
            self._runs.obey([Step.CONTINUE])
        self._show_summary()
        seats = FightPerson(), Computer(run.next_rival())
        self.play(FightSession(run.next_duel(self.stage_width(TournamentDuel)), seats))

    def finish(self) -> None:
        if (run := self._run) and self.session.seats:
            duel, fight = self.session.duel, run.fight
            level = {"level": str(run.level)} if run.level else {}
            self._settle(run.command_for(duel), fight=str(fight + 1), **level)
            self.lobby.show_roster()
            self._show_summary(
                bonus_of(duel, fight, run.level) if duel.winner == "player" else None
            )

    def situation(self) -> str:
        if not (run := self._run):
            return ""
        return tr("Fight {fight}. Score {score}.", fight=run.fight + 1, score=run.score)

    def _show_summary(self, bonus: Bonus | None = None) -> None:
        self._summary.show(summary_of(self.save.progress, self._run, bonus))


FLOW = ArcadeFlow
