"""The Tower's controller: input in, commands to the rules, and a save after each."""

from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.game import State, command
from clashapp.controllers.ladder.tower import gate, save, situation, views, wording
from clashapp.controllers.ladder.tower.narrator import Narrator
from clashapp.controllers.ladder.tower.scene import TowerScene
from clashapp.controllers.period_board import PeriodBoard
from clashapp.controllers.run_controller import RunController
from clashapp.controllers.timeline import Script
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.deck import Deck
from clashapp.models.run import Run
from clashapp.rules.boards import WEEKLY
from clashapp.rules.checks import Refused
from clashapp.rules.deckplay.events import Event, TurnStarted
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.commands import Command, Verb
from clashapp.rules.ladder.tower.dealings import FAVOUR_VERBS
from clashapp.rules.ladder.tower.progress import Progress
from clashapp.rules.ladder.tower.state import Phase
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Tower"
QML_IMPORT_MAJOR_VERSION = 1

# How long a seat that is not a person seems to think about a card, and about any other choice.
THINKING_MS, CHOOSING_MS = 450, 1350


@QmlElement
class TowerController(RunController[Climb]):
    changed = Signal()
    # Another climb has come into play.
    climbChanged = Signal()
    # A card was played. The argument says whether that ended the turn too.
    cardPlayed = Signal(bool, arguments=["endsTurn"])

    run = child(Run, "_scene.run")
    deck = child(Deck, "_scene.deck")
    scene = child(TowerScene, "_scene")
    heroes = child(Rows, "_heroes")
    periodBoard = child(PeriodBoard, "_board")
    record = Property(str, lambda self: save.best_result(self._progress), notify=changed)
    # Neither the week nor a friend has chosen its hero.
    ownRun = Property(
        bool, lambda self: not (self.runs.period or self.runs.is_borrowed), notify=changed
    )

    music = "ladder"

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, parent, save.FORMAT, save.standing)
        self._progress: Progress = self._save.progress
        self._board = PeriodBoard(WEEKLY, self._progress.weekly, self)
        self._scene = TowerScene(self)
        self._narrator = Narrator(self._scene, context.audio)
        self._narrator.spoken.connect(self.spoken)
        self._scene.deck.playRequested.connect(self._play_card)
        self._scene.run.restartRequested.connect(self._restart)
        self._scene.run.skipRequested.connect(self._timeline.finish)
        self._heroes = Rows(gate.HeroRow, self)
        self._scene.deck.list_piles = lambda: views.piles(self._climb)
        if self.runs.current:
            self.play(self.runs.current)
        else:
            self._start_another()

    @property
    def _climb(self) -> Climb:
        return self.runs.state

    @Slot(int)
    def enter(self, door: int) -> None:
        self._give(Verb.ENTER, door)

    @Slot()
    def endTurn(self) -> None:
        self._give(Verb.END_TURN)

    @Slot(int)
    @command
    def aim(self, place: int) -> None:
        """Makes that enemy the target. It is no command: each card names its target itself."""
        if self._is_in_step and place in self._climb.standing and place != self._climb.target:
            self._timeline.finish()
            self._climb.aim(place)
            self._scene.show_all(self._climb, self._scene.run.view.message)
            self.spoken.emit(situation.of_enemy(self._climb, place))

    @Slot()
    def aimAtNext(self) -> None:
        climb = self._climb
        self.aim(min(climb.standing, key=lambda place: place <= climb.target, default=0))

    @Slot(int)
    def drink(self, slot: int) -> None:
        self._give(Verb.DRINK, slot)

    @Slot(int)
    def choose(self, offer: int) -> None:
        """Takes an offer, an option or a ware. At a rest, 0 sleeps and 1 trains."""
        if self._climb.phase is Phase.REST:
            self._give(Verb.TRAIN if offer else Verb.SLEEP)
        else:
            self._give(Verb.TAKE, offer)

    @Slot(str, int)
    def changeCard(self, favour: str, place: int) -> None:
        if favour in FAVOUR_VERBS:
            self._give(FAVOUR_VERBS[favour], place)

    @Slot()
    def leave(self) -> None:
        self._give(Verb.LEAVE)

    @Slot(result=list)
    def ascensions(self) -> list[str]:
        return gate.ascension_texts()

    @Slot()
    def showHeroes(self) -> None:
        self._heroes.show(gate.hero_rows(self._progress, self.context.career.locked("tower")))

    @Slot(str, int)
    @command
    def climbWith(self, hero: str, ascension: int) -> None:
        if hero in CATALOGUES.newest.heroes and 0 <= ascension <= self._progress.open_ascension(
            hero
        ):
            self._progress.hero, self._progress.ascension = hero, ascension
            self._save.write()
            self._start_another()

    def adopt(self, state: State) -> None:
        """The target is both `enemy` and one of `enemies`, and a patch may change either."""
        before, state = self.state(), deepcopy(state)
        with suppress(LookupError, TypeError):  # The rules then refuse it.
            if state["enemy"] == before["enemy"]:
                state["enemy"] = state["enemies"][state["target"]]
            state["enemies"][state["target"]] = state["enemy"]
        super().adopt(state)

    def situation(self) -> str:
        return situation.describe(self._climb)

    def retranslate(self) -> None:
        self._scene.show_map(self._climb)
        if not self._timeline.running:  # A script ends by showing the rest.
            self._scene.show_all(self._climb, self._prompt())
        self.changed.emit()

    @property
    def _is_in_step(self) -> bool:
        """A tap is ignored while the screen still shows an earlier phase or turn than the rules."""
        shown = self._scene.run.view.phase, self._scene.view.turns
        return bool(shown == (self._climb.phase, self._climb.turns))

    @Slot(int)
    def _play_card(self, index: int) -> None:
        self._give(Verb.PLAY, index)

    @command
    def _give(self, verb: Verb, index: int = 0) -> None:
        if not self._is_in_step:
            return
        self._timeline.finish()
        is_fighting = self._climb.phase is Phase.FIGHT
        try:
            self._offer(Command(verb, index, self._climb.target * is_fighting).as_numbers())
        except Refused as refusal:
            if is_fighting:
                self._narrator.refuse(index if verb is Verb.PLAY else -1, wording.refusal(refusal))
            else:  # The message is the room's title.
                self.context.audio.play("refuse")
                self.announced.emit(wording.refusal(refusal))

    @Slot()
    @command
    def _restart(self) -> None:
        self._start_another()

    def _start_another(self) -> None:
        locked = self.context.career.locked("tower")
        self.play(self.runs.start(**gate.options_for(self._progress, locked)))

    def _note_progress(self, run: Climb) -> None:
        if run.is_over:
            self._progress.record(run, self.runs.period)
        self.changed.emit()

    def _prompt(self) -> str:
        dilemma = self._climb.catalogue.dilemmas.get(self._climb.dilemma)
        return tr(dilemma.name) if dilemma else wording.prompt(self._climb.phase)

    def _thinking_ms(self) -> int:
        return THINKING_MS if self._climb.phase is Phase.FIGHT else CHOOSING_MS

    def _tell_opening(self) -> Script:
        self.climbChanged.emit()
        return self._tell([], [])

    def _tell(self, command: Sequence[int], events: list[Event]) -> Script:
        climb, scene = self._climb, self._scene
        starts_turn = any(isinstance(event, TurnStarted) for event in events)
        if command and command[0] == Verb.PLAY:
            self.cardPlayed.emit(starts_turn)
        yield from self._narrator.tell(climb, events)
        is_fighting = climb.phase is Phase.FIGHT and bool(events)
        if not is_fighting:
            scene.show_map(climb)
        scene.show_all(climb, scene.run.view.message if is_fighting else self._prompt())
        self.changed.emit()
        if starts_turn or not is_fighting:
            self.spoken.emit(self.situation())
