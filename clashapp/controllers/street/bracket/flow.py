"""The bracket's flow: each person's choice, the draw, and one match after another."""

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
from clashapp.controllers.street.bracket.board import BracketBoard
from clashapp.controllers.street.bracket.frontend import standing
from clashapp.controllers.street.run_flow import RunFlow
from clashapp.controllers.street.tournament.lobby import tournament_lobby
from clashapp.controllers.timeline import Script, Timeline
from clashapp.models.child import child
from clashapp.rules.fight.replay import CPU, CPU_LEVELS, SECOND_PLAYER
from clashapp.rules.street.bracket.run import ENTRANTS, Bracket, Progress
from clashapp.rules.street.tournament.duel import TournamentDuel
from clashapp.rules.street.tournament.players import CPUS

QML_IMPORT_NAME = "Clash.StreetBracket"
QML_IMPORT_MAJOR_VERSION = 1

# A match between two CPUs is fought unseen, in slices that leave the window time to draw.
SLICE_TICKS, SLICE_PAUSE_MS, RESULT_PAUSE_MS = 150, 12, 350


@QmlElement
class BracketFlow(RunFlow):
    board = child(BracketBoard, "_board")

    lobby: Lobby
    _runs: RunLifecycle[Bracket]

    def __init__(self, context: Context, frontend: Frontend[Progress]) -> None:
        super().__init__(context, frontend)
        self.lobby, self._board = tournament_lobby(context, self), BracketBoard(self)
        self._runs = RunLifecycle[Bracket](
            context, frontend.save, self.save.progress.note, is_neutral=lambda run: run.people > 1
        )
        self.saved_runs = SavedRuns(self._runs, standing, lambda _run: self.open(), self)
        self._timeline = Timeline(self, context.pace)
        # The fighters that people have chosen for the next draw.
        self._picks: list[str] = []

    @property
    def _bracket(self) -> Bracket | None:
        return self._runs.current.state if self._runs.current else None

    @Slot(int)
    def setPeople(self, people: int) -> None:
        self._picks = []
        self._board.update(people=max(1, min(people, ENTRANTS)), chosen=0)

    @Slot()
    def giveUp(self) -> None:
        """It also leaves a bracket that is over."""
        if not self.context.watching:
            self._runs.give_up(self._runs.current)
            self._runs.switch_to(None)
            self._board.show_bracket(None)
            self.open()

    def open(self) -> None:
        bracket, width = self._bracket, self.stage_width(TournamentDuel)
        if bracket:
            self._timeline.play(self._fight_unseen(bracket))
        else:
            self._timeline.cancel()
            self.play(self.lobby.preview(TournamentDuel, width))

    def begin(self) -> None:
        """It takes a person's choice, starts the next match, or returns from one."""
        bracket = self._bracket
        if not bracket:
            self._take_pick()
        elif self.session.winner:
            self.open()
        elif self._board.view.awaits_people:
            cpu = Computer(CPUS[bracket.level](1, bracket.rng_for("cpu")))
            session = self._session_of(bracket)
            session.seats = FightPerson(), FightPerson() if session.is_versus else cpu
            self.play(session)

    def finish(self) -> None:
        if (bracket := self._bracket) and self.session.seats:
            self._settle(bracket.command_for(self.session.duel))

    def situation(self) -> str:
        return self._board.view.news

    def close(self) -> None:
        self._timeline.cancel()

    def _take_pick(self) -> None:
        self._picks.append(self.lobby.view.first)
        self._board.update(chosen=len(self._picks))
        if len(self._picks) < self._board.view.people:
            self.lobby.step(1)
            return
        picks, self._picks = self._picks, []
        self._runs.begin(Bracket.drawn(self.seeds.next(), picks, self.lobby.view.level))
        self._runs.keep()
        self.open()

    def _session_of(self, bracket: Bracket) -> FightSession[TournamentDuel]:
        first, second = (each.person for each in bracket.fighting)
        opponent = SECOND_PLAYER if second else CPU_LEVELS[bracket.level] if bracket.level else CPU
        duel = bracket.next_duel(self.stage_width(TournamentDuel))
        return FightSession(duel, opponent=opponent, numbers=(first, second))

    def _fight_unseen(self, bracket: Bracket) -> Script:
        """Up to the next match that has a person in it."""
        while True:
            self._board.show_bracket(bracket)
            self.play(self._session_of(bracket))
            self.spoken.emit(self.situation())
            if bracket.is_over or self._board.view.awaits_people:
                break
            yield RESULT_PAUSE_MS
            for tick, duel in enumerate(bracket.unseen_match(), 1):
                if duel.winner:
                    self._runs.obey(bracket.command_for(duel))
                elif not tick % SLICE_TICKS:
                    yield SLICE_PAUSE_MS
            self.context.audio.play("hit")
        self.context.audio.play("fanfare" if bracket.is_over else "bell")


FLOW = BracketFlow
