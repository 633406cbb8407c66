"""The League's controller: it gives a run's commands, saves after each, and plays them out."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.game import State, command
from clashapp.controllers.period_board import PeriodBoard
from clashapp.controllers.pocket import looks  # noqa: F401 (registers a QML type)
from clashapp.controllers.pocket import save as pocket_save
from clashapp.controllers.pocket.league import road_views, speech, wording
from clashapp.controllers.pocket.league.evolution import Evolution
from clashapp.controllers.pocket.league.lobby import LeagueLobby
from clashapp.controllers.pocket.league.narrator import LeagueNarrator
from clashapp.controllers.pocket.league.save import FORMAT, standing
from clashapp.controllers.pocket.league.scene import LeagueScene
from clashapp.controllers.pocket.session import Session
from clashapp.controllers.pocket.views import send_out, show_squad
from clashapp.controllers.run_controller import RunController
from clashapp.controllers.timeline import Script
from clashapp.models.child import child
from clashapp.models.team import Team
from clashapp.rules.boards import LEAGUE
from clashapp.rules.career.record import Ghost
from clashapp.rules.checks import Refused
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.battle import ENEMY, PLAYER, Move
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.events import Events, Evolved, Received
from clashapp.rules.pocket.league.gifts import FOR_THE_SQUAD
from clashapp.rules.pocket.league.progress import LeagueTrainer, Progress
from clashapp.rules.pocket.league.replay import trainer_of
from clashapp.rules.pocket.league.run import LeagueRun, Phase, Step
from clashapp.rules.pocket.species import SQUAD_SIZE
from clashapp.rules.replay import Command, Replay
from clashapp.text import reworded, sentences, tr

QML_IMPORT_NAME = "Clash.Pocket"
QML_IMPORT_MAJOR_VERSION = 1

# A replay's pause before a command, in a battle and between two, and after an evolution.
THINKING_MS, BROWSING_MS, ADMIRING_MS = 600, 1800, 2600
SOUNDS: dict[int, str] = {Step.FIGHT: "bell", Step.MOVE_ON: "levelup", Step.TRAVEL: "whoosh"}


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
    evolution = child(Evolution, "_evolution")
    periodBoard = child(PeriodBoard, "_board")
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
        self._evolution, self._board = (
            Evolution(self),
            PeriodBoard(LEAGUE, self._progress.daily, self),
        )
        # The slots whose evolutions are yet to be shown.
        self._evolved: list[int] = []
        self._teams = {PLAYER: self._player, ENEMY: self._enemy}
        self._narrator = LeagueNarrator(self._teams, PLAYER, context.audio, self._note)
        self._player.moveRequested.connect(self._choose)
        if saved := self.runs.current:
            self.play(saved)
        else:
            self._enter(Session(LeagueRun.start(0, self._progress.starters), setup=True))

    def watch(self, replay: Replay, skipped: int) -> None:
        self._name = trainer_of(replay).name
        super().watch(replay, skipped)

    def race(self, setup: Replay, ghost: Ghost | None) -> None:
        """A link brings its sender's squad. A seed code has none, so it is the player's last."""
        team = {} if ghost else {"player_team": " ".join(self._squad(setup.rules))}
        super().race(replace(setup, options=team | setup.options | {"player": self._name}), ghost)

    @Slot(str)
    @command
    def toggle(self, species: str) -> None:
        if species in self._progress.roster:
            (trainer := self._trainer()).toggle(species)
            self._progress.starters = trainer.team
            self._keep_choice()

    @Slot(int)
    @command
    def chooseTier(self, tier: int) -> None:
        self._progress.tier = max(0, min(tier, self._progress.open_tier))
        self._keep_choice()

    @Slot()
    @command
    def start(self) -> None:
        self._progress.starters = team = self._squad()
        tier = min(self._progress.tier, self._progress.open_tier)
        harder = {"tier": str(tier)} if tier else {}
        run = self.runs.start(player=self._name, player_team=" ".join(team), **harder)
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

    @Slot(int)
    def travel(self, path: int) -> None:
        self._give([Step.TRAVEL, path])

    @Slot(int)
    def inspect(self, offer: int) -> None:
        """Shows each way to take an offer."""
        if 0 <= offer < len(self._seen.offers):
            self._scene.show_offer(self._seen, offer)

    @Slot(int, int, int)
    def take(self, offer: int, slot: int, place: int) -> None:
        self._give([Step.TAKE, offer, slot, place])

    @Slot()
    @command
    def skip(self) -> None:
        self._timeline.finish()

    @Slot()
    @command
    def proceed(self) -> None:
        """Goes on from an evolution that has been shown."""
        if not self._timeline.running:
            self._play_out(self._tell_evolutions())

    def situation(self) -> str:
        if self._session.setup:
            return tr("Choose your squad.")
        if (evolution := self._evolution.view).species:
            return sentences(evolution.headline, evolution.trait)
        return speech.situation(self._seen, self._scene.view, self._player.view, self._enemy.view)

    def retranslate(self) -> None:
        self._session.log = reworded(self._session.log)
        self.logChanged.emit()
        if not self._session.busy:  # A round ends by showing everything.
            self._show_all()

    def state(self) -> State:
        return self._session.to_state(self._trainer()) | {"rival": self._session.run.leader.id}

    def adopt(self, state: State) -> None:
        """`rival` follows from the rest. A new stage brings its trainer's squad."""
        stated = {key: value for key, value in state.items() if key != "rival"}
        session, trainer = self._session.patched(stated, LeagueTrainer)
        if (session, trainer) == (self._session, self._trainer()):
            return
        run, old = session.run, self._session.run
        if (run.seed, run.stage) != (old.seed, old.stage) and run.battle.enemy == old.battle.enemy:
            run.battle.enemy, run.battle.is_wild = run.party_of(run.leader), False
        self._name, self._progress.starters = trainer.name, trainer.team
        session.busy &= not self._timeline.running  # A cancelled round would never clear it.
        session.follow(self._session, self.runs)
        self._save.write()
        self._enter(session)

    def _trainer(self) -> LeagueTrainer:
        return LeagueTrainer(self._name, list(self._progress.starters))

    def _squad(self, rules: int | None = None) -> list[str]:
        """The chosen starters that these rules have, made up to a full squad."""
        families = CATALOGUES.or_newest(rules).families
        return [
            key for key in dict.fromkeys(self._progress.starters + families) if key in families
        ][:SQUAD_SIZE]

    def _keep_choice(self) -> None:
        self._save.write()
        self._lobby.show_progress(self._progress)

    def _enter(self, session: Session[LeagueRun]) -> None:
        self._timeline.cancel()
        self._evolution.end()
        self._session, self._evolved = session, []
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
        self._progress.note(run, self._name, self.runs.period)

    def _start_another(self) -> None:
        self.newRun()

    def _thinking_ms(self) -> int:
        return THINKING_MS if self._seen.phase is Phase.BATTLE else BROWSING_MS

    def _tell_opening(self) -> Script:
        self._enter(Session(self.runs.state))
        return iter(())

    def _tell(self, command: Command, events: Events) -> Script:
        self._evolution.end()
        if (step := command[0]) in (Step.ROUND, Step.REPLACE):
            self._session.busy = True
            self.changed.emit()
            yield from self._narrator.tell_round(self._seen.battle, events)
            self._session.busy = False
            self._show_all()
            return
        self._session.log = [self._greeting()] if step == Step.FIGHT else []
        if received := next((event for event in events if isinstance(event, Received)), None):
            self._tell_gifts(received)
        else:
            self.context.audio.play(SOUNDS[step])
            self._show_all()
        if step == Step.FIGHT:
            send_out(self._player, self._enemy)
        self._evolved = [event.slot for event in events if isinstance(event, Evolved)]
        if self._evolved:
            yield from self._tell_evolutions()

    def _tell_gifts(self, received: Received) -> None:
        gifts, news = received.gifts, ""
        if any(
            offer.otherwise and gifts in (offer.gifts, offer.otherwise)
            for offer in self._seen.offers
        ):
            outcome = road_views.told(self._seen.catalogue, gifts)
            luck = (
                phrase("Lucky! {outcome}") if received.is_lucky else phrase("Bad luck! {outcome}")
            )
            news = tr(luck, outcome=outcome)
        self.context.audio.play("treasure" if received.is_lucky else "refuse")
        self._show_all(news)
        if received.is_lucky:
            self.squadImproved.emit(
                -1 if all(g.kind in FOR_THE_SQUAD for g in gifts) else received.slot
            )

    def _tell_evolutions(self) -> Script:
        """A player proceeds from each by a press."""
        while self._evolved:
            yield from self._evolution.play(
                self._seen.team[self._evolved.pop(0)], self.context.audio
            )
            self.spoken.emit(self.situation())
            if not self.context.watching:
                return
            yield ADMIRING_MS
        self._evolution.end()
        self.spoken.emit(self.situation())

    def _greeting(self) -> str:
        run = self._session.run
        if run.battle.is_wild:
            return tr(
                "{creature} sizes you up.", creature=wording.wild_name(run.battle.enemy.front)
            )
        return tr("{trainer}: “{words}”", trainer=run.leader.name, words=tr(run.leader.greeting))

    def _note(self, line: str) -> None:
        self._session.note(line)
        self.spoken.emit(line)
        self.logChanged.emit()

    def _show_all(self, news: str = "") -> None:
        self._seen = run = deepcopy(self._session.run)
        show_squad(self._player, run.battle.player, self._name)
        show_squad(
            self._enemy, run.battle.enemy, tr("Wild") if run.battle.is_wild else run.leader.name
        )
        self._scene.show_run(run, news)
        self._lobby.show_progress(self._progress)
        self.changed.emit()
        self.logChanged.emit()
        self.spoken.emit(self.situation())
