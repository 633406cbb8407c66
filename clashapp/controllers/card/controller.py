"""Card Clash's controller: input in, commands to the rules, and a save after each."""

from dataclasses import fields
from datetime import date
from itertools import islice
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.card import summary, views, wording
from clashapp.controllers.card.hud import CardHud
from clashapp.controllers.card.menu import Menu
from clashapp.controllers.card.narrator import Narrator
from clashapp.controllers.card.opening import Opening
from clashapp.controllers.card.save import FORMAT, standing
from clashapp.controllers.context import Context
from clashapp.controllers.game import GameController, State, command
from clashapp.controllers.runs import RunLifecycle
from clashapp.controllers.saved_runs import SavedRuns
from clashapp.controllers.timeline import Script, Timeline
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.deck import Deck
from clashapp.models.gear import Gear
from clashapp.models.rank import RankRow
from clashapp.models.run import Run
from clashapp.rules.card import replay, shop
from clashapp.rules.card.events import Found, RoundStarted
from clashapp.rules.card.game import Game, follow_deck
from clashapp.rules.card.hero import Hero
from clashapp.rules.card.items import ITEMS
from clashapp.rules.card.packs import PACKS
from clashapp.rules.card.progress import Owned
from clashapp.rules.card.replay import Step
from clashapp.rules.card.run import Run as CardRun
from clashapp.rules.checks import Refused
from clashapp.rules.deckplay.events import Event, TurnStarted
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.phrases import phrase
from clashapp.rules.replay import Command, Replay
from clashapp.rules.rng import Rng
from clashapp.rules.saved_runs import SavedRun
from clashapp.text import sentences, tr

if TYPE_CHECKING:
    from clashapp.controllers.shell.online import Online

QML_IMPORT_NAME = "Clash.Card"
QML_IMPORT_MAJOR_VERSION = 1

PROMPT = phrase("Play your cards, then end the turn.")
PETS = {item.id for item in ITEMS.values() if item.is_pet}
# How long a replay's player seems to think about each move.
THINKING_MS = 450
HERO_KEYS = {field.name for field in fields(Hero)}


@QmlElement
class CardController(GameController):
    run = child(Run, "_shown")
    deck = child(Deck, "_deck")
    gear = child(Gear, "_gear")
    hud = child(CardHud, "_hud")
    menu = child(Menu, "_menu")
    opening = child(Opening, "_opening")
    online = child("Online", "context.online")
    ranks = child(Rows, "_ranks")

    music = "anthem"

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, parent)
        self._audio = context.audio
        self._runs = RunLifecycle[CardRun](context, FORMAT, whole=lambda _: self._game)
        self._save = self._runs.save
        self._online: Online | None = None
        self._patched = False
        # The game as the last recorded command has left it.
        self._recorded: replay.Snapshot = {}
        self._timeline = Timeline(self, context.pace)
        self._shown, self._deck, self._gear = Run(self), Deck(self), Gear(self)
        self._deck.list_piles = lambda: views.piles(self._game)
        self._hud, self._menu = CardHud(self), Menu(self)
        self._hud.changed.connect(self._follow_enemy)
        self._opening = Opening(context, self)
        self._opening.spoken.connect(self.spoken)
        self._ranks = Rows(RankRow, self)
        self._narrator = Narrator(self._shown, self._deck, self._hud, context.audio)
        self._narrator.announced.connect(self.announced)
        self._narrator.spoken.connect(self.spoken)
        self._deck.playRequested.connect(self._play_card)
        self._shown.restartRequested.connect(self._restart)
        self._shown.skipRequested.connect(self._timeline.finish)
        self._gear.requested.connect(self._perform)
        self._menu.requested.connect(self._perform)

        self.saved_runs = SavedRuns(self._runs, standing, self._resume, self)
        owned, seed = self._save.progress.game, self._runs.seeds.next()
        if owned and self._runs.current:
            self._game = Game.resumed(owned.hero, self._runs.current.state)
        elif owned and context.seed is None:
            self._game = Game.at_round_one(owned.hero, Rng.seeded(seed))
        else:
            self._game = Game.start(seed, owned.hero if owned else None)
        if not self._runs.current:
            self._begin()
        self._show_all(tr(PROMPT))

    def watch(self, recording: Replay, skipped: int) -> None:
        game = self._game = replay.REPLAYS.begin(recording)
        steps = replay.REPLAYS.steps(game, recording)
        for _ in islice(steps, skipped):
            pass

        def script() -> Script:
            for order in recording.commands[skipped:]:
                yield THINKING_MS * (order[0] != Step.CHANGE)
                self._shown.update(message="")
                yield from self._script(next(steps))
                self.context.replay_player.reach(game.run.round)

        self._show_all("")
        self.context.replay_player.reach(game.run.round)
        self._timeline.play(script())

    @Slot()
    @command
    def endTurn(self) -> None:
        # A press during the victory must not waste the next round's first turn.
        was_between_rounds = self._is_between_rounds()
        self._timeline.finish()
        if not was_between_rounds and not self._game.run.is_over:
            self._shown.update(message="")
            self._give([Step.END_TURN])

    @Slot(int)
    @command
    def startAt(self, first_round: int) -> None:
        if first_round in self._game.hero.starts():
            self._timeline.cancel()
            self._shown.update(message=tr(PROMPT))
            run = self._game.run
            if run.round > run.first_round and not run.is_over:
                self._obey([Step.GIVE_UP])
                self._runs.finish()  # The ranks enter a run that is given up, too.
            self._runs.make_room()
            self._begin()
            self._play_out(self._game.new_run(first_round))

    @Slot()
    def playAgain(self) -> None:
        self.startAt(1)

    @Slot(result=list)
    def laterStarts(self) -> list[dict[str, int]]:
        return summary.later_starts(self._game)

    @Slot(result="QVariantMap")
    def runSummary(self) -> State:
        return summary.of_run(self._game)

    def situation(self) -> str:
        return sentences(self._narrator.situation(), self._hud.view.move_text)

    def retranslate(self) -> None:
        self._timeline.finish()
        self._show_all("" if self._game.run.is_over else tr(PROMPT))

    def state(self) -> State:
        return to_data(self._game.run) | to_data(self._game.hero)

    def adopt(self, state: State) -> None:
        hero = {key: value for key, value in state.items() if key in HERO_KEYS}
        run = {key: value for key, value in state.items() if key not in HERO_KEYS}
        game = from_data({"hero": hero, "run": run}, Game)
        if game != self._game:
            self._timeline.cancel()
            self._game = game
            self._patched = True
            self._follow_hero()
            self._runs.patch(game.run)
            self._show_all(tr(PROMPT))

    def close(self) -> None:
        self._timeline.cancel()
        self._opening.skip()
        self._menu.close()
        if self._online:
            self._online.joined.disconnect(self._offer_power)

    def settle(self) -> None:
        self._online = self.context.online
        self._online.joined.connect(self._offer_power)
        self._offer_power()

    @Slot()
    def _offer_power(self) -> None:
        hero = self._game.hero
        if self._online and self._online.view.server and not self._patched:
            self._online.offer_power({item: hero.items[item] for item in hero.equipped})

    def _is_between_rounds(self) -> bool:
        """The rules have begun the next round, while the screen still shows the victory."""
        return bool(self._shown.view.battle != self._game.run.round)

    @Slot()
    def _follow_enemy(self) -> None:
        self.music = "anthem-boss" if self._hud.view.boss else "anthem"
        self.musicChanged.emit(self.music)

    @Slot(int)
    @command
    def _play_card(self, index: int) -> None:
        # Once the enemy has fallen, the card that was tapped is no longer in the hand.
        if self._is_between_rounds() or self._game.run.is_over:
            return
        self._timeline.finish()  # A quick player never waits for the last card to land.
        try:
            self._give([Step.PLAY, index])
        except Refused as refusal:
            self._narrator.refuse(index, wording.refusal(refusal))

    @Slot()
    def _restart(self) -> None:
        self.startAt(1)

    @Slot(str, str)
    @command
    def _perform(self, order: str, subject: str) -> None:
        self._timeline.finish()
        try:
            events = shop.COMMANDS[order](self._game, subject)
        except Refused:
            self._audio.play("refuse")
            return
        power = self._gear.view.power
        self._play_out(events)
        if self._game.hero.power() != power:
            self._offer_power()
        if finds := [event for event in events if isinstance(event, Found)]:
            self._opening.begin(self._game, PACKS[subject], finds)
        elif order in ("merge_card", "improve", "learn_skill"):
            self._menu.improved.emit(order != "learn_skill" and subject not in PETS)
            self._audio.play("treasure")
        elif order not in ("add_card", "store_card", "unequip", "unlearn_skill"):
            self._audio.play("power")

    def _begin(self) -> None:
        run, self._recorded = self._runs.begin(self._game.run), {}
        run.is_patched = self._patched
        if not self._patched:
            run.recording = Replay(FORMAT.name, 0, rules=replay.CATALOGUES.newest.version)

    def _give(self, order: Command) -> None:
        self._play_out(self._obey(order))

    def _obey(self, order: Command) -> list[Event]:
        """Records it, after whatever else has changed the game since the last command."""
        self._game.run.day = date.today().isoformat()
        changes = replay.changes_since(self._recorded, self._game)
        events = replay.obey(self._game, order)
        if self._runs.current and (recording := self._runs.current.recording):
            recording.commands += [*changes, [*map(int, order)]]
        self._recorded = to_data(self._game)
        return events

    def _play_out(self, events: list[Event]) -> None:
        self._follow_hero()
        self._runs.keep(events)
        self._timeline.play(self._script(events))

    def _follow_hero(self) -> None:
        hero = self._game.hero
        self._save.progress.game = Owned(hero)
        for waiting in self._runs.waiting:
            follow_deck(hero, waiting.state)

    def _resume(self, run: SavedRun[CardRun]) -> None:
        self._timeline.cancel()
        self._game, self._recorded = Game.resumed(self._game.hero, run.state), {}
        self._shown.update(message=tr(PROMPT))
        self._timeline.play(self._script([RoundStarted(run.state.round)]))

    def _script(self, events: list[Event]) -> Script:
        yield from self._narrator.tell(self._game, events)
        self._show_all(self._shown.view.message)
        if any(isinstance(event, TurnStarted | RoundStarted) for event in events):
            self.spoken.emit(self.situation())

    def _show_all(self, message: str) -> None:
        game = self._game
        self._deck.hand_rows.show(views.hand_rows(game))
        self._deck.content_rows.show(views.deck_rows(game.hero))
        self._deck.show_piles(len(game.run.draw_pile), len(game.run.discard_pile))
        self._gear.show(views.gear_view(game.hero))
        self._gear.slot_rows.show(views.slot_rows(game.hero))
        self._ranks.show(views.rank_rows(game))
        views.show_hud(self._hud, game)
        self._shown.show(views.run_view(game, message))
        self._menu.refresh(game)
