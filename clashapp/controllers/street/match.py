"""What all of Street Clash's modes do: character select, who sits where, and the match's replay."""

from typing import Any, ClassVar

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.fight.controller import FightController
from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.game import State, command
from clashapp.controllers.seats import Computer, Recorded, Seat
from clashapp.controllers.street.lobby import Lobby, opponent_name
from clashapp.controllers.street.presenter import MatchPresenter
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.replays import rules_of
from clashapp.rules.checks import require
from clashapp.rules.documents import from_data
from clashapp.rules.fight.body import TICKS_A_SECOND, ticks
from clashapp.rules.fight.events import RoundBegan
from clashapp.rules.replay import Replay
from clashapp.rules.rng import Rng
from clashapp.rules.street import replay as replays
from clashapp.rules.street.match import PHYSICS, ROUND_TICKS
from clashapp.rules.street.roster import FIGHTERS
from clashapp.rules.street.sparring import Sparring, other_fighter
from clashapp.services.input.schemes import Scheme
from clashapp.services.storage.formats import SaveFormat

QML_IMPORT_NAME = "Clash.Street"
QML_IMPORT_MAJOR_VERSION = 1

FIRST_STAGE = "downtown"


@QmlElement
class MatchController(FightController):
    stepChanged = Signal()
    clockChanged = Signal()
    bannered = Signal(str, bool, arguments=["text", "grand"])

    lobby = child(Lobby, "_lobby")
    shots = child(Rows, "_presenter.shots")
    selecting = Property(bool, lambda self: not self._session.seats, notify=stepChanged)
    versus = Property(bool, lambda self: self._presenter.versus, notify=stepChanged)
    opponent = Property(str, lambda self: opponent_name(self._opponent), notify=stepChanged)
    # On character select, the rival's fighter may be only a stand-in.
    knowsRival = Property(bool, lambda self: self._knows_rival(), notify=stepChanged)
    rounds = Property(int, lambda self: self._session.duel.rounds, notify=stepChanged)
    round = Property(int, lambda self: self._round(), notify=stepChanged)
    # The rounds won by each seat, from the left.
    tally = Property(list, lambda self: list(self._session.duel.tally), notify=stepChanged)
    roundWinner = Property(str, lambda self: self._round_winner(), notify=stepChanged)
    seconds = Property(int, lambda self: self._presenter.seconds, notify=clockChanged)
    stage = Property(str, lambda self: self._stage, notify=stepChanged)

    # For one player at this device, and then for two.
    _schemes: ClassVar[tuple[Scheme, ...]]
    _sparring: ClassVar[Sparring[Any]]

    music = "street"

    def __init__(
        self,
        context: Context,
        presenter: MatchPresenter[Any],
        save_format: SaveFormat[Any],
        lobby: Lobby,
        parent: QObject,
    ) -> None:
        """A mode calls `_show_lobby` once it has set itself up."""
        super().__init__(context, presenter, save_format, parent)
        presenter.clockChanged.connect(self.clockChanged)
        presenter.bannered.connect(self.bannered)
        self._lobby, self._stage = lobby, FIRST_STAGE
        lobby.setParent(self)
        lobby.take_over(context.handover.pop("street", None), has_versus=len(self._schemes) > 1)
        self.changed.connect(self.stepChanged)
        self._lobby.changed.connect(self.select)

    def play(self, session: FightSession[Any], opponent: str, stage: str = FIRST_STAGE) -> None:
        """`opponent` is the id by which a replay names the other side."""
        self._opponent, self._stage, self._is_patched = opponent, stage, False
        self._presenter.versus = versus = opponent == replays.SECOND_PLAYER
        self.enter(session, self._schemes[-1 if versus else 0])
        if session.seats:
            self._follow([RoundBegan(1)])

    def watch(self, replay: Replay) -> None:
        first, second = zip(*replays.inputs(replay), strict=True)
        session = FightSession(
            rules_of(replay.game).begin(replay), (Recorded(first), Recorded(second))
        )
        self.play(session, replay.options.get("opponent", replays.CPU), self._stage_of(replay))

    @Slot()
    @command
    def start(self) -> None:
        if not self._session.seats:
            self._begin()

    @Slot()
    @command
    def select(self) -> None:
        self._show_lobby()

    @Slot()
    def handOver(self) -> None:
        """Leaves the player's choices for the mode that opens next."""
        self.context.handover["street"] = self._lobby.view

    def retranslate(self) -> None:
        self._lobby.retranslate()
        self.stepChanged.emit()

    def state(self) -> State:
        return super().state() | {"time_left": self._session.duel.ticks_left / TICKS_A_SECOND}

    def _patch(self, session: FightSession[Any], state: State) -> None:
        super()._patch(session, state)
        duel, seconds = session.duel, from_data(state["time_left"], float)
        require(0 <= seconds <= ROUND_TICKS / TICKS_A_SECOND, "time_left is out of range")
        duel.ticks_left = ticks(seconds)
        if not duel.winner:
            del duel.results[duel.rounds - 1 :]
        self._is_patched |= session != self._session

    def _show_lobby(self) -> None:
        choice = self._lobby.view
        stand_in = next(key for key in FIGHTERS if key != choice.first)
        duel = self._new_duel(choice.first, choice.second if choice.versus else stand_in)
        self.play(FightSession(duel), self._lobby.opponent)

    def _begin(self) -> None:
        rng, choice, mine = Rng(self._seeds.next()), self._lobby.view, self._session.fighters[0].id
        theirs = choice.second if choice.versus else other_fighter(mine, rng)
        cpu = self._sparring.cpus[choice.level](1, rng)
        second: Seat[Any, int] = FightPerson() if choice.versus else Computer(cpu)
        session = FightSession(self._new_duel(mine, theirs), (FightPerson(), second))
        self.play(session, self._lobby.opponent, self._pick_stage(rng))

    def _knows_rival(self) -> bool:
        return bool(self._session.seats) or self._presenter.versus

    def _new_duel(self, first: str, second: str) -> Any:
        return self._sparring.start(first, second, self._stage_width(), self._lobby.view.rounds)

    def _stage_width(self) -> float:
        return PHYSICS.stage_width(*self._window)

    def _pick_stage(self, rng: Rng) -> str:
        return FIRST_STAGE

    def _stage_of(self, replay: Replay) -> str:
        return FIRST_STAGE

    def _replay(self) -> Replay:
        return replays.record(self._session.duel, self._opponent, self._session.history)

    def _stage_follows_window(self) -> bool:
        return not self._session.seats

    def _shows_menu(self) -> bool:
        return self._is_well_over()

    def _keep_result(self) -> None:
        super()._keep_result()
        self._keep_replay()

    def _keep_replay(self) -> None:
        if not self._is_patched:
            self.context.profile.keep_replay(self._replay(), may_be_best=self._is_own_win())

    def _round(self) -> int:
        duel = self._session.duel
        return len(duel.results) + (not (duel.winner or duel.intermission))

    def _round_winner(self) -> str:
        duel = self._session.duel
        return self._session.seen_locally(
            duel.results[-1] if duel.intermission else duel.winner or ""
        )
