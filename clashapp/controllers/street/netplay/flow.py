"""The flow of online versus. It keeps its own time, as a hidden window draws no frames."""

from time import perf_counter

from PySide6.QtCore import Qt, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.fight.flow import STALL_SECONDS, Flow
from clashapp.controllers.fight.lobby import Lobby
from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.game import State
from clashapp.controllers.street.netplay.match import OnlineMatch
from clashapp.controllers.street.netplay.room import Room
from clashapp.controllers.street.netplay.save import AUTO_DELAY, Progress
from clashapp.controllers.street.tournament.lobby import tournament_lobby
from clashapp.models.child import child
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.events import Event
from clashapp.rules.fight.replay import RIVAL
from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.peer import DisconnectReason, Peer
from clashapp.rules.street.netplay.terms import ROUNDS, delay_for
from clashapp.rules.street.tournament.duel import TournamentDuel
from clashapp.rules.street.tournament.players import TOURNAMENT

QML_IMPORT_NAME = "Clash.Netplay"
QML_IMPORT_MAJOR_VERSION = 1

# When no frame has come for this long, a timer does a frame's work.
FRAMELESS_MS = 20


@QmlElement
class OnlineFlow(Flow):
    matchBegan = Signal()

    room = child(Room, "_room")

    lobby: Lobby

    def __init__(self, context: Context, frontend: Frontend[Progress]) -> None:
        super().__init__(context, frontend)
        self.lobby = tournament_lobby(context, self)
        self.can_pause = context.watching
        self._room = Room(context, self.lobby.catalogue, self.save, self)
        self._room.announced.connect(self.announced)
        self._room.spoken.connect(self.spoken)
        self._room.linkFound.connect(self.linkFound)
        self._connection = self._room.connection
        self._connection.ended.connect(self._disconnect)
        # The last match, and whether it still exchanges inputs with the rival.
        self._match: OnlineMatch | None = None
        self._is_linked = False
        self._advanced_at = perf_counter()
        self._frameless = QTimer(self, interval=FRAMELESS_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frameless.timeout.connect(self._run_frame)
        self._connection.opened.connect(self._frameless.start)

    @Slot()
    def withdraw(self) -> None:
        """Takes Ready back."""
        if peer := self._connection.peer:
            peer.set_ready(False)
            self._room.follow()

    def open(self) -> None:
        if not self._is_linked:
            self._show_lobby()

    def begin(self) -> None:
        """Says that this side is ready. The match begins once both have."""
        if peer := self._connection.peer:
            self._negotiate(peer)
            peer.propose(seed=self.seeds.next())
            peer.set_ready(True)
        if not (peer and peer.has_met):
            self._show_lobby()

    def advance(self, seconds: float) -> None:
        if self.context.watching:
            self.elapsed.emit(seconds)
        else:
            self._run_frame()

    def tick(self) -> list[Event]:
        return self._match.tick() if self._match and self._is_linked else super().tick()

    def finish(self) -> None:
        if self._is_linked and self._connection.peer:
            self._connection.peer.finish_match()
        self._is_linked = False
        self.keep_win()
        self.keep_record(self._room.series.view.rival_name)
        self._room.series.count(self.session.winner or "")

    def check_patch(self, state: State, duel: Duel) -> None:
        raise ValueError("an online match cannot be set")

    def state(self) -> State:
        peer, match = self._connection.peer, self._match
        if not match:
            return {}
        ping, rollbacks = round(peer.ping) if peer else 0, match.session.rollback.rollbacks
        return {"online": {"seat": self.session.local, "ping_ms": ping, "rollbacks": rollbacks}}

    def is_busy(self) -> bool:
        return bool(self._connection.peer and self._connection.peer.is_connected)

    def must_ask_first(self, own_link: str) -> bool:
        """A host who is still alone may follow an invitation instead, and an answer never asks."""
        if self._room.is_named_by(own_link):
            return False
        peer = self._connection.peer
        return self.is_mid_fight() or bool(peer and (peer.is_connected or not own_link))

    def take_link(self, text: str) -> None:
        self._room.takeText(text)
        if self._room.view.phase == "invited":
            self._show_lobby()

    def host(self, port: int, relay: Address | None) -> str:
        if not self._room.open(port, relay):
            raise ValueError(self._room.view.problem)
        return self._room.as_host.invitation.view.link

    def close(self) -> None:
        self._frameless.stop()
        self._room.leave()
        self._is_linked = False

    @Slot()
    def _run_frame(self) -> None:
        before, self._advanced_at = self._advanced_at, perf_counter()
        self._connection.receive()
        if peer := self._connection.peer:
            self._negotiate(peer)
            self._frameless.start()
        else:
            self._frameless.stop()
        self.elapsed.emit(min(self._advanced_at - before, STALL_SECONDS))
        self._connection.send(self._is_linked)
        self._room.follow()
        if not self.session.seats and self._room.view.rival != self._shown_rival:
            self._show_lobby()

    def _negotiate(self, peer: Peer) -> None:
        catalogue, delay = self.lobby.catalogue, self._room.view.delay
        fighter = catalogue.playable.index(self.lobby.view.first)
        peer.propose(fighter=fighter, width=self.stage_width(TournamentDuel))
        if peer.has_agreed:
            delay = delay_for(peer.ping) if delay == AUTO_DELAY else delay
            self._match, self._is_linked = OnlineMatch(catalogue, peer, FightPerson(), delay), True
            self.play(self._match.fight)
            self.matchBegan.emit()

    def _show_lobby(self) -> None:
        self._match, self._is_linked = None, False
        mine, rival = self.lobby.view.first, self._room.view.rival
        duel = TOURNAMENT.start(mine, rival or mine, self.stage_width(TournamentDuel), ROUNDS)
        self._shown_rival = rival
        self.play(FightSession(duel, opponent=RIVAL, knows_rival=bool(rival)))

    @Slot(DisconnectReason)
    def _disconnect(self, reason: DisconnectReason) -> None:
        """A match whose last round has been called is played out, and any other is dropped."""
        is_linked, self._is_linked = self._is_linked, False
        if is_linked and (
            reason is DisconnectReason.DIVERGED or not _is_decided(self.session.duel)
        ):
            self._show_lobby()


def _is_decided(duel: TournamentDuel) -> bool:
    future = duel.clone()
    while future.finish_ticks and not duel.awaits_call:
        future.tick((0, 0))
    return bool(future.winner)


FLOW = OnlineFlow
