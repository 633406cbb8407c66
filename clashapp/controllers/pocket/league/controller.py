"""The League's controller: it gives a run's commands, saves after each, and plays them out."""

from copy import deepcopy

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.game import GameController, State, command
from clashapp.controllers.pocket import save as pocket_save
from clashapp.controllers.pocket.league import speech
from clashapp.controllers.pocket.league.lobby import LeagueLobby
from clashapp.controllers.pocket.league.narrator import LeagueNarrator
from clashapp.controllers.pocket.league.save import FORMAT, standing
from clashapp.controllers.pocket.league.scene import LeagueScene
from clashapp.controllers.pocket.league.session import Session, from_state, to_state
from clashapp.controllers.pocket.views import show_squad
from clashapp.controllers.runs import RunKeeper
from clashapp.controllers.saved_runs import SavedRuns
from clashapp.controllers.timeline import Script, Timeline
from clashapp.models import Team
from clashapp.models.child import child
from clashapp.rules.checks import Refused
from clashapp.rules.pocket.battle import ENEMY, PLAYER, Move
from clashapp.rules.pocket.league import replay as replays
from clashapp.rules.pocket.league.battle import Events
from clashapp.rules.pocket.league.replay import Command, Step
from clashapp.rules.pocket.league.run import LeagueRun, Phase
from clashapp.rules.pocket.replay import trainer as trainer_of
from clashapp.rules.pocket.species import SPECIES
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.replay import Replay
from clashapp.rules.saved_runs import SavedRun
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
class LeagueController(GameController):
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
        super().__init__(context, parent)
        self._save = context.profile.save(FORMAT)
        self._progress = self._save.progress
        self._name = context.profile.save(pocket_save.FORMAT).progress.trainer.name
        self._seeds = context.seeds()
        self._timeline = Timeline(self, context.pace)
        self._player, self._enemy = Team(self), Team(self)
        self._scene, self._lobby = LeagueScene(self), LeagueLobby(self)
        self._teams = {PLAYER: self._player, ENEMY: self._enemy}
        self._narrator = LeagueNarrator(self._teams, PLAYER, context.audio, self._note)
        self._player.moveRequested.connect(self._choose)
        self._runs = RunKeeper[LeagueRun](context, self._save)
        self.saved_runs = SavedRuns(self._runs, standing, self._resume, self)
        if saved := self._runs.current:
            self._resume(saved)
        else:
            self._enter(Session(LeagueRun.start(0, self._progress.starters), setup=True))

    def watch(self, replay: Replay) -> None:
        self._name = trainer_of(replay, PLAYER).name
        self._enter(Session(replays.REPLAYS.begin(replay)))
        self._timeline.play(self._play_back(replay.commands))

    @Slot(str)
    @command
    def toggle(self, species: str) -> None:
        if species in SPECIES:
            (trainer := self._trainer()).toggle(species)
            self._progress.starters = trainer.team
            self._save.write()
            self._lobby.show_progress(self._progress)

    @Slot()
    @command
    def start(self) -> None:
        (trainer := self._trainer()).fill_team()
        run = LeagueRun.start(self._seeds.next(), trainer.team)
        self._progress.starters = trainer.team
        self._runs.make_room()
        saved = self._runs.begin(run, replays.recording(run.seed, trainer))
        self._runs.keep()
        self._resume(saved)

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
        return to_state(self._session, self._trainer())

    def adopt(self, state: State) -> None:
        session, trainer = from_state(state, self._session)
        if (session, trainer) == (self._session, self._trainer()):
            return
        self._name, self._progress.starters = trainer.name, trainer.team
        session.busy &= not self._timeline.running  # Nothing would end a cancelled round's wait.
        if session.run == self._session.run:
            session.run = self._session.run
            self._save.write()
        else:
            if self._session.setup:  # A saved run is not the one that is patched.
                self._runs.switch_to(None)
            self._progress.note(session.run)
            self._runs.patch(session.run)
            self._runs.keep()
        self._enter(session)

    def close(self) -> None:
        self._timeline.cancel()

    def _trainer(self) -> Trainer:
        return Trainer(self._name, list(self._progress.starters))

    def _resume(self, run: SavedRun[LeagueRun]) -> None:
        self._enter(Session(run.state))

    def _enter(self, session: Session) -> None:
        self._timeline.cancel()
        self._session = session
        if session.run.phase is Phase.BATTLE and not session.log:
            session.note(self._greeting())
        self._show_all()
        self._send_out()

    @Slot(object)
    @command
    def _choose(self, move: Move) -> None:
        """Before a battle, switching to a creature makes it the one that leads."""
        run = self._session.run
        if run.phase is Phase.BATTLE and move in run.battle.player.moves():
            self._give(replays.battle_command(run, move))
        elif run.phase in (Phase.READY, Phase.CAMP) and move in run.battle.player.bench():
            run.lead_with(int(move))
            self._save.write()
            self._show_all()

    @command
    def _give(self, order: Command) -> None:
        run = self._session.run
        if self._session.busy or self._session.setup:
            return
        try:
            events = replays.carry_out(run, order)
        except Refused:
            return
        if not self._runs.current:  # A patch has lifted the setup off a run that nobody began.
            self._runs.patch(run)
        self._progress.enter_hall_of_fame(run, self._name)
        self._progress.note(run)
        self._runs.keep(list(map(int, order)))
        self._timeline.play(self._script(order, events))

    def _play_back(self, orders: list[Command]) -> Script:
        for order in orders:
            yield THINKING_MS if self._seen.phase is Phase.BATTLE else BROWSING_MS
            yield from self._script(order, replays.carry_out(self._session.run, order))

    def _script(self, order: Command, events: Events) -> Script:
        step = order[0]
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
            self._send_out()
        elif step in (Step.REST, Step.TRAIN, Step.RECRUIT):
            self.squadImproved.emit(-1 if step == Step.REST else order[-1])

    def _greeting(self) -> str:
        leader = self._session.run.leader
        return tr("{trainer}: “{words}”", trainer=leader.name, words=tr(leader.greeting))

    def _send_out(self) -> None:
        for team in self._teams.values():
            team.happened.emit("switchIn" if team.view.hp else "faint", 0)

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
