"""Pocket Clash's controller: the squad's setup, and battles played out round by round."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.game import State, command
from clashapp.controllers.outbox import Outbox
from clashapp.controllers.pocket import (
    looks,  # noqa: F401 (registers a QML type)
    views,
    wording,
)
from clashapp.controllers.pocket.inbox import Inbox
from clashapp.controllers.pocket.narrator import Narrator
from clashapp.controllers.pocket.save import FORMAT, standing
from clashapp.controllers.pocket.seating import Seating
from clashapp.controllers.pocket.session import Session
from clashapp.controllers.run_controller import RunController
from clashapp.controllers.seats import Seat
from clashapp.controllers.timeline import Script
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.team import Team
from clashapp.rules.checks import Refused, require
from clashapp.rules.documents import from_data
from clashapp.rules.pocket import replay as replays
from clashapp.rules.pocket.battle import MOVES, OTHER, PLAYER, Battle, Move
from clashapp.rules.pocket.catalogue import CATALOGUES
from clashapp.rules.pocket.encounter import Encounter
from clashapp.rules.pocket.events import Event
from clashapp.rules.pocket.links import to_link
from clashapp.rules.pocket.progress import Progress
from clashapp.rules.pocket.rival import RIVALS
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.replay import Command, Replay
from clashapp.rules.saved_runs import SavedRun
from clashapp.text import isolated, reworded, tr

QML_IMPORT_NAME = "Clash.Pocket"
QML_IMPORT_MAJOR_VERSION = 1

# The pause before a round in which no person has to choose.
THINKING_MS = 600


@QmlElement
class PocketController(RunController[Encounter]):
    changed = Signal()
    logChanged = Signal()

    player = child(Team, "_player")
    enemy = child(Team, "_enemy")
    roster = child(Rows, "_roster")
    inbox = child(Inbox, "_inbox")
    outbox = child(Outbox, "_outbox")
    trainer = Property(str, lambda self: self._progress.trainer.name, notify=changed)
    # The name, isolated so that it can stand in a sentence of either direction.
    challenger = Property(str, lambda self: isolated(self._run.rival), notify=changed)
    setup = Property(bool, lambda self: self._session.setup, notify=changed)
    busy = Property(bool, lambda self: self._session.busy, notify=changed)
    mode = Property(str, lambda self: self._run.mode, notify=changed)
    level = Property(int, lambda self: self._run.level, notify=changed)
    round = Property(int, lambda self: self._seen.round, notify=changed)
    winner = Property(
        str, lambda self: self._seen.seen_from(self._local).winner or "", notify=changed
    )
    log = Property("QStringList", lambda self: self._session.log, notify=logChanged)  # type: ignore[arg-type]

    music = "pocket"

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, parent, FORMAT, standing)
        self._progress: Progress = self._save.progress
        self._player, self._enemy = Team(self), Team(self)
        self._roster = Rows(views.SpeciesRow, self)
        self._inbox, self._outbox = Inbox(self), Outbox(self)
        self._inbox.linkFound.connect(self.linkFound)
        self._outbox.announced.connect(self.announced)
        self._player.moveRequested.connect(self._choose)
        self._backdrop = Battle.start(
            0, self._progress.trainer.team, list(CATALOGUES.newest.species)[-1:]
        )
        self._show_setup()

    @property
    def _run(self) -> Encounter:
        return self._session.run

    @property
    def _local(self) -> str:
        return self._seat.local if isinstance(self._seat, Seating) else PLAYER

    def play(self, run: SavedRun[Encounter], seat: Seat[Encounter, Command] | None = None) -> None:
        super().play(run, seat or Seating.against_rival())

    def watch(self, replay: Replay, skipped: int) -> None:
        self._progress.trainer = replays.trainer(replay, PLAYER)
        super().watch(replay, skipped)

    @Slot(str)
    @command
    def rename(self, name: str) -> None:
        self._progress.trainer.rename(name)
        self._keep_trainer()

    @Slot(str)
    @command
    def toggle(self, species: str) -> None:
        if species in CATALOGUES.newest.species:
            self._progress.trainer.toggle(species)
            self._keep_trainer()

    @Slot(int)
    @command
    def startSolo(self, level: int) -> None:
        self._start(Trainer(RIVALS[level].name, RIVALS[level].team(self.runs.seeds)), "solo", level)

    @Slot()
    @command
    def startChallenge(self) -> None:
        if challenge := self._inbox.challenge:
            self._start(challenge, "challenge", 0)

    @Slot()
    @command
    def rematch(self) -> None:
        run = self._run
        team = [creature.id for creature in run.battle.squad(OTHER[self._local]).team]
        self._start(Trainer(run.rival, team), run.mode, run.level)

    @Slot()
    @command
    def newRun(self) -> None:
        self.runs.make_room()
        self._show_setup()

    @Slot()
    @command
    def share(self) -> None:
        self._progress.trainer.fill_team()
        self._keep_trainer()
        self._outbox.offer(to_link(self._progress.trainer))

    @Slot()
    @command
    def skip(self) -> None:
        self._timeline.finish()

    def situation(self) -> str:
        if self._session.setup or self._seen.winner:
            return ""
        you, foe = self._player.view, self._enemy.view
        return views.situation(self._seen.round, you, foe)

    def is_mid_fight(self) -> bool:
        return not (self._session.setup or self._run.battle.winner or self.context.watching)

    def must_ask_first(self, own_link: str) -> bool:
        return self.is_mid_fight() and not own_link  # A challenge link waits in the tray.

    def take_link(self, text: str) -> None:
        self._inbox.takeText(text)

    def retranslate(self) -> None:
        self._session.log = reworded(self._session.log)
        self.logChanged.emit()
        if not self._session.busy:  # A round ends by showing everything.
            self._show_all()

    def state(self) -> State:
        state = self._local_session().to_state(self._progress.trainer)
        del state["rival_rng"]  # It would give the rival's next move away.
        return state

    def adopt(self, state: State) -> None:
        """`game_over` follows from the winner, but a patch may take it back."""
        is_over, was_over = from_data(state["game_over"], bool), self._run.is_over
        undone = {"winner": None} if was_over and not is_over else {}
        session, trainer = self._session.patched(state | undone)
        require(is_over in (was_over, session.run.is_over), "game_over needs a winner")
        if trainer != self._progress.trainer:
            self._progress.trainer = trainer
            self._keep_trainer()
        if session != self._local_session():
            session.busy &= not self._timeline.running  # A cancelled round would never clear it.
            self._seat = Seating.against_rival()
            session.follow(self._session, self.runs)
            self._enter(session)

    def close(self) -> None:
        super().close()
        self._inbox.camera.stop()

    def _local_session(self) -> Session[Encounter]:
        run = replace(self._run, battle=self._run.battle.seen_from(self._local))
        return replace(self._session, run=run)

    def _show_setup(self) -> None:
        self._seat = Seating.against_rival()
        self._enter(Session(Encounter(deepcopy(self._backdrop)), setup=True))

    def _enter(self, session: Session[Encounter]) -> None:
        self._timeline.cancel()
        self._session = session
        teams = {self._local: self._player, OTHER[self._local]: self._enemy}
        self._narrator = Narrator(teams, self._local, self.context.audio, self._note)
        self._show_all()
        views.send_out(*teams.values())

    def _start(self, rival: Trainer, mode: str, level: int) -> None:
        self._progress.trainer.fill_team()
        self._save.write()
        run = self.runs.start(**replays.options(self._progress.trainer, rival, level))
        run.state.mode, run.state.level = mode, level
        self.play(run)

    @Slot(object)
    @command
    def _choose(self, move: Move) -> None:
        if not (self._session.busy or self._session.setup):
            with suppress(Refused):
                self._run.battle.check(self._local, move)
                self._offer([MOVES.index(move)])

    def _note_progress(self, run: Encounter) -> None:
        if run.battle.winner == self._local:
            self._progress.record_win(run.battle.round, over_champion=run.level > 0)

    def _start_another(self) -> None:
        self.rematch()

    def _thinking_ms(self) -> int:
        return THINKING_MS

    def _tell_opening(self) -> Script:
        run = self.runs.state
        opening = tr(
            "{trainer} sends out {creature}. Choose an action.",
            trainer=wording.trainer_name(run.rival),
            creature=run.battle.enemy.front.species.name,
        )
        self._enter(Session(run, log=[] if self.context.watching else [opening]))
        self.spoken.emit(self.situation())
        return iter(())

    def _tell(self, command: Command, events: list[Event]) -> Script:
        self._session.busy = True
        self.changed.emit()
        yield from self._narrator.tell(self._seen, events)
        self._session.busy = False
        self._show_all()
        self.spoken.emit(self.situation())

    def _note(self, line: str) -> None:
        self._session.note(line)
        self.spoken.emit(line)
        self.logChanged.emit()

    def _keep_trainer(self) -> None:
        self._save.write()
        self._player.update(trainer=self._progress.trainer.name)
        self._roster.show(views.species_rows(self._progress.trainer.team))
        self.changed.emit()

    def _show_all(self) -> None:
        self._seen = deepcopy(self._run.battle)
        seen = self._seen.seen_from(self._local)
        views.show_squad(self._player, seen.player, self._progress.trainer.name)
        views.show_squad(self._enemy, seen.enemy, wording.trainer_name(self._run.rival))
        self._roster.show(views.species_rows(self._progress.trainer.team))
        self.changed.emit()
        self.logChanged.emit()
