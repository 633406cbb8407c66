"""The controller of online versus. It keeps its own time, as a hidden window draws no frames."""

from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.fight.controller import STALL_SECONDS
from clashapp.controllers.fight.person import FightPerson
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.game import State
from clashapp.controllers.street.netplay.guide import SCHEME
from clashapp.controllers.street.netplay.match import OnlineMatch
from clashapp.controllers.street.netplay.room import Room
from clashapp.controllers.street.netplay.save import AUTO_DELAY, FORMAT
from clashapp.controllers.street.tournament.match import TournamentMatch
from clashapp.models.child import child
from clashapp.rules.fight.events import Event
from clashapp.rules.netplay.address import Address
from clashapp.rules.netplay.peer import DisconnectReason, Peer
from clashapp.rules.street.netplay.terms import ROUNDS, delay_for
from clashapp.rules.street.replay import RIVAL
from clashapp.rules.street.tournament.duel import WIDEST, TournamentDuel
from clashapp.rules.street.tournament.roster import PLAYABLE

QML_IMPORT_NAME = "Clash.Netplay"
QML_IMPORT_MAJOR_VERSION = 1

# When no frame has come for this long, a timer does a frame's work.
FRAMELESS_MS = 20


@QmlElement
class NetplayController(TournamentMatch):
    matchBegan = Signal()

    room = child(Room, "_room")

    _schemes = (SCHEME,)
    _format = FORMAT

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, parent)
        self._room = Room(self._save, self)
        self._room.announced.connect(self.announced)
        self._room.spoken.connect(self.spoken)
        self._room.linkFound.connect(self.linkFound)
        self._connection = self._room.connection
        self._connection.ended.connect(self._disconnect)
        # The last match, and whether it still goes by the line.
        self._match: OnlineMatch | None = None
        self._is_linked = False
        self._advanced_at = perf_counter()
        self._frameless = QTimer(self, interval=FRAMELESS_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frameless.timeout.connect(self._keep_going)
        self._show_lobby()

    def host(self, port: int, relay: Address | None) -> str:
        if not self._room.open(port, relay):
            raise ValueError(self._room.view.problem)
        self._frameless.start()
        return self._room.view.link

    def take_link(self, text: str) -> None:
        self._room.takeText(text)
        if self._room.view.phase == "invited":
            self._show_lobby()

    @Slot(float)
    def advance(self, seconds: float) -> None:
        if self.context.watching:
            super().advance(seconds)
        else:
            self._keep_going()

    @Slot()
    def select(self) -> None:
        if not self._is_linked:
            super().select()

    @Slot()
    def withdraw(self) -> None:
        """Takes Ready back."""
        if peer := self._connection.peer:
            peer.set_ready(False)
            self._room.follow()

    def must_ask_first(self, own_link: str) -> bool:
        """A host who is still alone may follow an invitation instead."""
        if self._room.is_named_by(own_link):
            return False
        peer = self._connection.peer
        return self.is_mid_fight() or bool(peer and (peer.is_connected or not own_link))

    def is_busy(self) -> bool:
        peer = self._connection.peer
        return bool(peer and peer.is_connected) or super().is_busy()

    def state(self) -> State:
        peer, match = self._connection.peer, self._match
        if not match:
            return super().state()
        ping, rollbacks = round(peer.ping) if peer else 0, match.session.rollback.rollbacks
        online = {"seat": self._session.local, "ping_ms": ping, "rollbacks": rollbacks}
        return super().state() | {"online": online}

    def adopt(self, state: State) -> None:
        raise ValueError("an online match cannot be set")

    def close(self) -> None:
        self._frameless.stop()
        self._connection.close()
        self._is_linked = False
        super().close()

    @Slot()
    def _keep_going(self) -> None:
        before, self._advanced_at = self._advanced_at, perf_counter()
        self._connection.receive()
        if peer := self._connection.peer:
            self._negotiate(peer)
            self._frameless.start()
        else:
            self._frameless.stop()
        super().advance(min(self._advanced_at - before, STALL_SECONDS))
        self._connection.send(self._is_linked)
        self._room.follow()
        if not self._session.seats and self._room.view.rival != self._shown_rival:
            self._show_lobby()

    def _knows_rival(self) -> bool:
        return bool(self._session.seats or self._shown_rival)

    def _negotiate(self, peer: Peer) -> None:
        width = min(WIDEST, round(self._stage_width()))
        peer.propose(fighter=PLAYABLE.index(self._lobby.view.first), width=width)
        if peer.has_agreed:
            delay = self._room.view.delay
            match = OnlineMatch(
                peer, FightPerson(), delay_for(peer.ping) if delay == AUTO_DELAY else delay
            )
            self._match, self._is_linked = match, True
            self.play(match.fight, RIVAL, match.stage)
            self.matchBegan.emit()

    def _begin(self) -> None:
        """Says that this side is ready. The match begins once both have."""
        if peer := self._connection.peer:
            self._negotiate(peer)
            peer.propose(seed=self._seeds.next())
            peer.set_ready(True)
        if not (peer and peer.is_connected):
            self._show_lobby()

    def _show_lobby(self) -> None:
        self._match, self._is_linked = None, False
        mine, self._shown_rival = self._lobby.view.first, self._room.view.rival
        fighters = mine, self._shown_rival or mine
        self.play(FightSession(TournamentDuel.start(*fighters, self._stage_width(), ROUNDS)), RIVAL)

    def _run_tick(self) -> list[Event]:
        return self._match.tick() if self._match and self._is_linked else super()._run_tick()

    def _stands_still(self) -> bool:
        return self.context.watching and self._paused

    def _keep_result(self) -> None:
        if self._is_linked and self._connection.peer:
            self._connection.peer.finish_match()
        self._is_linked = False
        super()._keep_result()

    @Slot(DisconnectReason)
    def _disconnect(self, reason: DisconnectReason) -> None:
        """A match whose last round has been called is played out, and any other is dropped."""
        is_linked, self._is_linked = self._is_linked, False
        if is_linked and (
            reason is DisconnectReason.DIVERGED or not _is_as_good_as_over(self._session.duel)
        ):
            self._show_lobby()


def _is_as_good_as_over(duel: TournamentDuel) -> bool:
    future = duel.clone()
    while future.finish_ticks and not duel.awaits_call:
        future.tick((0, 0))
    return bool(future.winner)
