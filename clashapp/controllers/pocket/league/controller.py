"""The League's controller: it gives a run's commands, saves after each, and plays them out."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.game import State, command
from clashapp.controllers.pocket import looks  # noqa: F401 (registers a QML type)
from clashapp.controllers.pocket import save as pocket_save
from clashapp.controllers.pocket.league import speech
from clashapp.controllers.pocket.league.lobby import LeagueLobby
from clashapp.controllers.pocket.league.narrator import LeagueNarrator
from clashapp.controllers.pocket.league.save import FORMAT, standing
from clashapp.controllers.pocket.league.scene import LeagueScene
from clashapp.controllers.pocket.session import Session
from clashapp.controllers.pocket.views import send_out, show_squad
from clashapp.controllers.run_controller import RunController
from clashapp.controllers.timeline import Script
from clashapp.models import Team
from clashapp.models.child import child
from clashapp.rules.career.record import Ghost
from clashapp.rules.checks import Refused
from clashapp.rules.pocket.battle import ENEMY, PLAYER, Move
from clashapp.rules.pocket.catalogue import CATALOGUES as POCKET
from clashapp.rules.pocket.league.battle import Events
from clashapp.rules.pocket.league.progress import Progress
from clashapp.rules.pocket.league.run import LeagueRun, Phase, Step, trainers_party
from clashapp.rules.pocket.replay import trainer as trainer_of
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.replay import Command, Replay
from clashapp.text import reworded, tr

QML_IMPORT_NAME = "Clash.Pocket"
QML_IMPORT_MAJOR_VERSION = 1

# A replay's pause before a command: in a battle, and between two.
THINKING_MS, BROWSING_MS = 600, 1800
SOUNDS: dict[int, str] = {
    Step.FIGHT: "bell",
    Step.MOVE_ON: "levelup",
    Step.REST: "heal",
    Step.TRAIN: "levelup",
    Step.RECRUIT: "treasure",
}


@QmlElement
class LeagueController(RunController[LeagueRun]):
    changed = Signal()
    logChanged = Signal()
    # The slot that the choice between battles has helped, or -1 for the whole squad.
    squadImproved = Signal(int, arguments=["slot"])

    player = child(Team, "_player")
    enemy = child(Team, "_enemy")
    scene = child(LeagueScene, "_scene")
    lobby = child(LeagueLobby, "_lobby")
    busy = Property(bool, lambda self: self._session.busy, notify=changed)
    # "setup", or the phase of the run as far as it has been told.
    screen = Property(
        str, lambda self: "setup" if self._session.setup else self._seen.phase.value, notify=changed
    )
    log = Property("QStringList", lambda self: self._session.log, notify=logChanged)  # type: ignore[arg-type]

    music = "pocket"

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, parent, FORMAT, standing)
        self._progress: Progress = self._save.progress
        self._name = context.profile.save(pocket_save.FORMAT).progress.trainer.name
        self._player, self._enemy = Team(self), Team(self)
        self._scene, self._lobby = LeagueScene(self), LeagueLobby(self)
        self._teams = {PLAYER: self._player, ENEMY: self._enemy}
        self._narrator = LeagueNarrator(self._teams, PLAYER, context.audio, self._note)
        self._player.moveRequested.connect(self._choose)
        if saved := self.runs.current:
            self.play(saved)
        else:
            self._enter(Session(LeagueRun.start(0, self._progress.starters), setup=True))

    def watch(self, replay: Replay, skipped: int) -> None:
        self._name = trainer_of(replay, PLAYER).name
        super().watch(replay, skipped)

    def race(self, setup: Replay, ghost: Ghost | None) -> None:
        """A link brings its sender's squad. A seed code has none, so it is the player's last."""
        (trainer := self._trainer()).fill_team()
        options = {"player_team": " ".join(trainer.team)} | setup.options | {"player": trainer.name}
        super().race(replace(setup, options=options), ghost)

    @Slot(str)
    @command
    def toggle(self, species: str) -> None:
        if species in POCKET.newest.species:
            (trainer := self._trainer()).toggle(species)
            self._progress.starters = trainer.team
            self._save.write()
            self._lobby.show_progress(self._progress)

    @Slot()
    @command
    def start(self) -> None:
        (trainer := self._trainer()).fill_team()
        self._progress.starters = trainer.team
        run = self.runs.start(player=trainer.name, player_team=" ".join(trainer.team))
        self.runs.keep()
        self.play(run)

    @Slot()
    @command
    def newRun(self) -> None:
        """Shows the choice of a squad. The saved run stays until another is started."""
        self._enter(Session(self._session.run, setup=True))

    @Slot()
    def fight(self) -> None:
        self._give([Step.FIGHT, self._session.run.battle.player.active])

    @Slot()
    def moveOn(self) -> None:
        self._give([Step.MOVE_ON])

    @Slot()
    def rest(self) -> None:
        self._give([Step.REST])

    @Slot(int)
    def train(self, slot: int) -> None:
        self._give([Step.TRAIN, slot])

    @Slot(int, int)
    def recruit(self, index: int, slot: int) -> None:
        self._give([Step.RECRUIT, index, slot])

    @Slot(int, result=list)
    def placesFor(self, index: int) -> list[int]:
        run = self._session.run
        return [s for recruit in run.recruits()[index : index + 1] for s in run.places_for(recruit)]

    @Slot()
    @command
    def skip(self) -> None:
        self._timeline.finish()

    def situation(self) -> str:
        if self._session.setup:
            return tr("Choose your squad.")
        return speech.situation(self._seen, self._player.view, self._enemy.view)

    def retranslate(self) -> None:
        self._session.log = reworded(self._session.log)
        self.logChanged.emit()
        if not self._session.busy:  # A round ends by showing everything.
            self._show_all()

    def state(self) -> State:
        return self._session.to_state(self._trainer()) | {"rival": self._session.run.leader.id}

    def adopt(self, state: State) -> None:
        """`rival` follows from the rest. A new stage brings its trainer's squad."""
        session, trainer = self._session.patched({k: v for k, v in state.items() if k != "rival"})
        if (session, trainer) == (self._session, self._trainer()):
            return
        run, old = session.run, self._session.run
        if (run.seed, run.stage) != (old.seed, old.stage) and run.battle.enemy == old.battle.enemy:
            run.battle.enemy = trainers_party(run.catalogue, run.seed, run.stage)
        self._name, self._progress.starters = trainer.name, trainer.team
        session.busy &= not self._timeline.running  # A cancelled round would never clear it.
        session.follow(self._session, self.runs)
        self._save.write()
        self._enter(session)

    def _trainer(self) -> Trainer:
        return Trainer(self._name, list(self._progress.starters))

    def _enter(self, session: Session[LeagueRun]) -> None:
        self._timeline.cancel()
        self._session = session
        if session.run.phase is Phase.BATTLE and not session.log:
            session.note(self._greeting())
        self._show_all()
        send_out(self._player, self._enemy)

    @Slot(object)
    @command
    def _choose(self, move: Move) -> None:
        """Before a battle, switching to a creature makes it the one that leads."""
        run = self._session.run
        if run.phase is Phase.BATTLE and move in run.battle.player.moves():
            self._give(run.command_for(move))
        elif run.phase in (Phase.READY, Phase.CAMP) and move in run.battle.player.bench():
            run.lead_with(int(move))
            self._save.write()
            self._show_all()

    @command
    def _give(self, order: Command) -> None:
        if not (self._session.busy or self._session.setup):
            with suppress(Refused):
                self._offer(order)

    def _note_progress(self, run: LeagueRun) -> None:
        self._progress.note(run, self._name)

    def _start_another(self) -> None:
        self.newRun()

    def _thinking_ms(self) -> int:
        return THINKING_MS if self._seen.phase is Phase.BATTLE else BROWSING_MS

    def _tell_opening(self) -> Script:
        self._enter(Session(self.runs.state))
        return iter(())

    def _tell(self, command: Command, events: Events) -> Script:
        step = command[0]
        if events:
            self._session.busy = True
            self.changed.emit()
            yield from self._narrator.tell_round(self._seen.battle, events)
            self._session.busy = False
        else:
            self.context.audio.play(SOUNDS[step])
            self._session.log = [self._greeting()] if step == Step.FIGHT else []
        self._show_all()
        if step == Step.FIGHT:
            send_out(self._player, self._enemy)
        elif step in (Step.REST, Step.TRAIN, Step.RECRUIT):
            self.squadImproved.emit(-1 if step == Step.REST else command[-1])

    def _greeting(self) -> str:
        leader = self._session.run.leader
        return tr("{trainer}: “{words}”", trainer=leader.name, words=tr(leader.greeting))

    def _note(self, line: str) -> None:
        self._session.note(line)
        self.spoken.emit(line)
        self.logChanged.emit()

    def _show_all(self) -> None:
        self._seen = run = deepcopy(self._session.run)
        show_squad(self._player, run.battle.player, self._name)
        show_squad(self._enemy, run.battle.enemy, run.leader.name)
        self._scene.show_run(run)
        self._lobby.show_progress(self._progress)
        self.changed.emit()
        self.logChanged.emit()
        self.spoken.emit(self.situation())
