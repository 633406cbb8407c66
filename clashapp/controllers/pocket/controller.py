"""Pocket Clash's controller: the squad's setup, and battles played out round by round."""

from copy import deepcopy

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.game import Context, GameController, State
from clashapp.controllers.pocket import views
from clashapp.controllers.pocket.inbox import Inbox
from clashapp.controllers.pocket.match import Match, from_state, to_state
from clashapp.controllers.pocket.narrator import Narrator
from clashapp.controllers.pocket.outbox import Outbox
from clashapp.controllers.pocket.save import FORMAT
from clashapp.controllers.timeline import Script, Timeline
from clashapp.models import Rows, Team
from clashapp.models.child import child
from clashapp.rules.checks import Refused
from clashapp.rules.luck import Luck
from clashapp.rules.pocket import replay as replays
from clashapp.rules.pocket.battle import ENEMY, PLAYER, Battle, Move
from clashapp.rules.pocket.events import Event
from clashapp.rules.pocket.rival import random_team, rival_move
from clashapp.rules.pocket.species import SPECIES
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.replay import Replay

QML_IMPORT_NAME = "Clash.Pocket"
QML_IMPORT_MAJOR_VERSION = 1

THINKING_MS = 600


@QmlElement
class PocketController(GameController):
    changed = Signal()
    logChanged = Signal()

    player = child(Team, "_player")
    enemy = child(Team, "_enemy")
    roster = child(Rows, "_roster")
    inbox = child(Inbox, "_inbox")
    outbox = child(Outbox, "_outbox")
    trainer = Property(str, lambda self: self._progress.trainer.name, notify=changed)
    setup = Property(bool, lambda self: self._match.setup, notify=changed)
    busy = Property(bool, lambda self: self._match.busy, notify=changed)
    mode = Property(str, lambda self: self._match.mode, notify=changed)
    round = Property(int, lambda self: self._seen.round, notify=changed)
    winner = Property(str, lambda self: self._seen.winner or "", notify=changed)
    log = Property("QStringList", lambda self: self._match.log, notify=logChanged)  # type: ignore[arg-type]

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._save = context.profile.save(FORMAT)
        self._progress = self._save.progress
        self._seeds = context.seeds()
        self._timeline = Timeline(self, context.theatre.pace)
        self._replays, self._watched = context.profile.replays, context.replay
        self._recording: Replay | None = None
        self._player, self._enemy = Team(self), Team(self)
        self._roster = Rows(views.SpeciesRow, self)
        self._inbox, self._outbox = Inbox(self), Outbox(self)
        self._outbox.announced.connect(self.announced)
        teams = {PLAYER: self._player, ENEMY: self._enemy}
        self._narrator = Narrator(teams, context.audio, self._note)
        self._player.moveRequested.connect(self._play_round)
        self._whim = Luck(0)
        self._backdrop = Battle.start(0, self._progress.trainer.team, list(SPECIES)[-1:])
        self.newRun()

    @Slot(str)
    def rename(self, name: str) -> None:
        self._progress.trainer.rename(name)
        self._keep_trainer()

    @Slot(str)
    def toggle(self, species: str) -> None:
        if species in SPECIES:
            self._progress.trainer.toggle(species)
            self._keep_trainer()

    @Slot()
    def startSolo(self) -> None:
        self._start(random_team(self._seeds), "solo", "Rival")

    @Slot()
    def startChallenge(self) -> None:
        if challenge := self._inbox.challenge:
            self._start(challenge.team, "challenge", challenge.name)

    @Slot()
    def rematch(self) -> None:
        match = self._match
        self._start([creature.id for creature in match.battle.enemy.team], match.mode, match.rival)

    @Slot()
    def newRun(self) -> None:
        if self._watched:
            rival = replays.trainer(self._watched, ENEMY).name
            self._switch_to(Match(replays.begin(self._watched), rival=rival))
            self._timeline.play(self._show_replay(self._watched))
        else:
            self._switch_to(Match(self._backdrop, setup=True))

    @Slot()
    def share(self) -> None:
        self._progress.trainer.fill_team()
        self._keep_trainer()
        self._outbox.offer(self._progress.trainer)

    @Slot()
    def skip(self) -> None:
        if not self._watched:
            self._timeline.finish()

    def take_link(self, text: str) -> None:
        self._inbox.takeText(text)

    def state(self) -> State:
        return to_state(self._match, self._progress.trainer)

    def adopt(self, state: State) -> None:
        match, trainer = from_state(state, was_over=self._match.battle.winner is not None)
        if trainer != self._progress.trainer:
            self._progress.trainer = trainer
            self._keep_trainer()
        if match != self._match:
            match.busy &= not self._timeline.running  # Nothing would end a cancelled round's wait.
            self._switch_to(match)

    def close(self) -> None:
        self._timeline.cancel()
        self._inbox.stopCamera()

    def _start(self, rivals: list[str], mode: str, rival: str) -> None:
        if self._watched:
            self.newRun()
            return
        self._progress.trainer.fill_team()
        self._save.write()
        seed = self._seeds.next()
        self._whim = Luck.seeded(seed, "rival")
        battle = Battle.start(seed, self._progress.trainer.team, rivals)
        opening = f"{rival} sends out {battle.enemy.front.species.name}. Choose an action."
        self._switch_to(Match(battle, mode, rival, log=[opening]))
        options = replays.options(self._progress.trainer, Trainer(rival, rivals))
        self._recording = Replay("pocket", seed, options)

    def _switch_to(self, match: Match) -> None:
        self._timeline.cancel()
        self._match, self._recording = match, None
        self._show_all()
        for team in (self._player, self._enemy):
            team.happened.emit("switchIn" if team.view.hp else "faint", 0)

    @Slot(object)
    def _play_round(self, move: Move) -> None:
        battle = self._match.battle
        if self._match.busy or self._match.setup or self._watched:
            return
        try:
            battle.check(PLAYER, move)
        except Refused:
            return
        moves = move, rival_move(battle, self._whim)
        events = battle.play_round(*moves)
        if self._recording:
            self._recording.commands.append(list(map(replays.MOVES.index, moves)))
            if battle.winner:
                self._replays.keep(self._recording)
        if battle.winner == PLAYER:
            self._progress.record_win(battle.round)
            self._save.write()
        self._timeline.play(self._script(events))

    def _show_replay(self, replay: Replay) -> Script:
        for command in replay.commands:
            yield THINKING_MS
            yield from self._script(self._match.battle.play_round(*replays.moves(command)))

    def _script(self, events: list[Event]) -> Script:
        self._match.busy = True
        self.changed.emit()
        yield from self._narrator.tell(self._seen, events)
        self._match.busy = False
        self._show_all()

    def _note(self, line: str) -> None:
        self._match.note(line)
        self.logChanged.emit()

    def _keep_trainer(self) -> None:
        self._save.write()
        self._player.update(trainer=self._progress.trainer.name)
        self._roster.show(views.species_rows(self._progress.trainer.team))
        self.changed.emit()

    def _show_all(self) -> None:
        trainer = (
            replays.trainer(self._watched, PLAYER) if self._watched else self._progress.trainer
        )
        self._seen = deepcopy(self._match.battle)
        views.show_squad(self._player, self._seen.player, trainer.name)
        views.show_squad(self._enemy, self._seen.enemy, self._match.rival)
        self._roster.show(views.species_rows(self._progress.trainer.team))
        self.changed.emit()
        self.logChanged.emit()


def create(context: Context, parent: QObject) -> PocketController:
    return PocketController(context, parent)
