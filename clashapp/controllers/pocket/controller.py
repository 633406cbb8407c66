"""Pocket Clash's controller: the squad's setup, and battles played out round by round."""

from copy import deepcopy
from dataclasses import replace

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.game import GameController, State, command
from clashapp.controllers.pocket import views, wording
from clashapp.controllers.pocket.inbox import Inbox
from clashapp.controllers.pocket.match import Match, from_state, to_state
from clashapp.controllers.pocket.narrator import Narrator
from clashapp.controllers.pocket.outbox import Outbox
from clashapp.controllers.pocket.save import FORMAT, standing
from clashapp.controllers.pocket.seating import Seating
from clashapp.controllers.runs import RunKeeper
from clashapp.controllers.saved_runs import SavedRuns
from clashapp.controllers.timeline import Script, Timeline
from clashapp.models import Rows, Team
from clashapp.models.child import child
from clashapp.rules.checks import Refused
from clashapp.rules.pocket import replay as replays
from clashapp.rules.pocket.battle import OTHER, SIDES, Battle, Move
from clashapp.rules.pocket.encounter import Encounter
from clashapp.rules.pocket.events import Event
from clashapp.rules.pocket.rival import RIVALS
from clashapp.rules.pocket.species import SPECIES
from clashapp.rules.pocket.trainer import Trainer
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng
from clashapp.rules.saved_runs import SavedRun
from clashapp.text import isolated, reworded, tr

QML_IMPORT_NAME = "Clash.Pocket"
QML_IMPORT_MAJOR_VERSION = 1

# The pause before a round in which no person has to choose.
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
    # Ready to stand in a sentence.
    challenger = Property(str, lambda self: isolated(self._match.rival), notify=changed)
    setup = Property(bool, lambda self: self._match.setup, notify=changed)
    busy = Property(bool, lambda self: self._match.busy, notify=changed)
    mode = Property(str, lambda self: self._match.mode, notify=changed)
    level = Property(int, lambda self: self._match.level, notify=changed)
    round = Property(int, lambda self: self._seen.round, notify=changed)
    winner = Property(
        str, lambda self: self._seen.seen_from(self._seating.local).winner or "", notify=changed
    )
    log = Property("QStringList", lambda self: self._match.log, notify=logChanged)  # type: ignore[arg-type]

    music = "pocket"

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, parent)
        self._save = context.profile.save(FORMAT)
        self._progress = self._save.progress
        self._seeds = context.seeds()
        self._timeline = Timeline(self, context.pace)
        self._runs = RunKeeper[Encounter](context, self._save)
        self.saved_runs = SavedRuns(self._runs, standing, self._resume, self)
        self._player, self._enemy = Team(self), Team(self)
        self._roster = Rows(views.SpeciesRow, self)
        self._inbox, self._outbox = Inbox(self), Outbox(self)
        self._inbox.linkFound.connect(self.linkFound)
        self._outbox.announced.connect(self.announced)
        self._player.moveRequested.connect(self._choose)
        self._backdrop = Battle.start(0, self._progress.trainer.team, list(SPECIES)[-1:])
        self._show_setup()

    def play(self, match: Match, seating: Seating) -> None:
        """Goes on with a battle between any two seats."""
        self._timeline.cancel()
        self._match, self._seating = match, seating
        teams = {seating.local: self._player, OTHER[seating.local]: self._enemy}
        self._narrator = Narrator(teams, seating.local, self.context.audio, self._note)
        self._show_all()
        for team in teams.values():
            team.happened.emit("switchIn" if team.view.hp else "faint", 0)
        self._timeline.play(self._play_on())

    def watch(self, replay: Replay) -> None:
        self._progress.trainer, rival = (replays.trainer(replay, side) for side in SIDES)
        match = Match(replays.REPLAYS.begin(replay), rival=rival.name, level=replays.level(replay))
        self.play(match, Seating.of_replay(replay))

    @Slot(str)
    @command
    def rename(self, name: str) -> None:
        self._progress.trainer.rename(name)
        self._keep_trainer()

    @Slot(str)
    @command
    def toggle(self, species: str) -> None:
        if species in SPECIES:
            self._progress.trainer.toggle(species)
            self._keep_trainer()

    @Slot(int)
    @command
    def startSolo(self, level: int) -> None:
        self._start(Trainer(RIVALS[level].name, RIVALS[level].team(self._seeds)), "solo", level)

    @Slot()
    @command
    def startChallenge(self) -> None:
        if challenge := self._inbox.challenge:
            self._start(challenge, "challenge", 0)

    @Slot()
    @command
    def rematch(self) -> None:
        match = self._match
        team = [creature.id for creature in match.battle.squad(OTHER[self._seating.local]).team]
        self._start(Trainer(match.rival, team), match.mode, match.level)

    @Slot()
    @command
    def newRun(self) -> None:
        self._runs.make_room()
        self._show_setup()

    @Slot()
    @command
    def share(self) -> None:
        self._progress.trainer.fill_team()
        self._keep_trainer()
        self._outbox.offer(self._progress.trainer)

    @Slot()
    @command
    def skip(self) -> None:
        self._timeline.finish()

    def situation(self) -> str:
        if self._match.setup or self._seen.winner:
            return ""
        you, foe = self._player.view, self._enemy.view
        return views.situation(self._seen.round, you, foe)

    def is_mid_fight(self) -> bool:
        return not (self._match.setup or self._match.battle.winner or self.context.watching)

    def must_ask_first(self, own_link: str) -> bool:
        return self.is_mid_fight() and not own_link  # A challenge waits for the battle.

    def take_link(self, text: str) -> None:
        self._inbox.takeText(text)

    def retranslate(self) -> None:
        self._match.log = reworded(self._match.log)
        self.logChanged.emit()
        if not self._match.busy:  # A round ends by showing everything.
            self._show_all()

    def state(self) -> State:
        return to_state(self._local_match(), self._progress.trainer)

    def adopt(self, state: State) -> None:
        match, trainer = from_state(state, was_over=self._match.battle.winner is not None)
        match.rival_rng = self._match.rival_rng
        if trainer != self._progress.trainer:
            self._progress.trainer = trainer
            self._keep_trainer()
        if match != self._local_match():
            match.busy &= not self._timeline.running  # Nothing would end a cancelled round's wait.
            if not match.setup:
                if self._match.setup:  # A saved battle is not the one that is patched.
                    self._runs.switch_to(None)
                self._runs.patch(match)
                self._runs.keep()
            self._play_rival(match)

    def close(self) -> None:
        self._timeline.cancel()
        self._inbox.stopCamera()

    def _local_match(self) -> Match:
        return replace(self._match, battle=self._match.battle.seen_from(self._seating.local))

    def _show_setup(self) -> None:
        self._play_rival(Match(self._backdrop, setup=True))

    def _play_rival(self, match: Match) -> None:
        self.play(match, Seating.against(RIVALS[match.level], match.rival_rng))

    def _start(self, rival: Trainer, mode: str, level: int) -> None:
        trainer, seed = self._progress.trainer, self._seeds.next()
        trainer.fill_team()
        self._save.write()
        self._runs.make_room()
        battle = Battle.start(seed, trainer.team, rival.team)
        encounter = Encounter(battle, mode, rival.name, level, Rng.seeded(seed, "rival"))
        recording = Replay("pocket", seed, replays.options(trainer, rival, level))
        self._resume(self._runs.begin(encounter, recording))

    def _resume(self, run: SavedRun[Encounter]) -> None:
        saved = run.state
        opening = tr(
            "{trainer} sends out {creature}. Choose an action.",
            trainer=wording.trainer_name(saved.rival),
            creature=saved.battle.enemy.front.species.name,
        )
        # The match plays on the saved battle and dice, and not on copies.
        self._play_rival(
            Match(
                saved.battle, saved.mode, saved.rival, saved.level, saved.rival_rng, log=[opening]
            )
        )
        self.spoken.emit(self.situation())

    @Slot(object)
    @command
    def _choose(self, move: Move) -> None:
        if self._match.busy or self._match.setup:
            return
        try:
            self._match.battle.check(self._seating.local, move)
        except Refused:
            return
        self._seating.offer(move)
        if self._seating.is_ready:
            self._timeline.play(self._script(self._play_round()))

    def _play_round(self) -> list[Event]:
        battle = self._match.battle
        moves = self._seating.take(battle)
        events = battle.play_round(*moves)
        if battle.winner == self._seating.local:
            self._progress.record_win(battle.round, over_champion=self._match.level > 0)
        self._runs.keep(list(map(replays.MOVES.index, moves)))
        return events

    def _play_on(self) -> Script:
        """Plays rounds for as long as both seats have moves without being asked."""
        while self._seating.is_ready and not self._match.battle.winner:
            yield THINKING_MS
            yield from self._script(self._play_round())

    def _script(self, events: list[Event]) -> Script:
        self._match.busy = True
        self.changed.emit()
        yield from self._narrator.tell(self._seen, events)
        self._match.busy = False
        self._show_all()
        self.spoken.emit(self.situation())

    def _note(self, line: str) -> None:
        self._match.note(line)
        self.spoken.emit(line)
        self.logChanged.emit()

    def _keep_trainer(self) -> None:
        self._save.write()
        self._player.update(trainer=self._progress.trainer.name)
        self._roster.show(views.species_rows(self._progress.trainer.team))
        self.changed.emit()

    def _show_all(self) -> None:
        self._seen = deepcopy(self._match.battle)
        seen = self._seen.seen_from(self._seating.local)
        views.show_squad(self._player, seen.player, self._progress.trainer.name)
        views.show_squad(self._enemy, seen.enemy, wording.trainer_name(self._match.rival))
        self._roster.show(views.species_rows(self._progress.trainer.team))
        self.changed.emit()
        self.logChanged.emit()
