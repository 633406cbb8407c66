"""What a fighting mode decides: its screens, who fights by which rules, and what a result does."""

from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import Context
from clashapp.controllers.fight.lobby import Lobby
from clashapp.controllers.fight.session import FightSession
from clashapp.controllers.frontend import Frontend
from clashapp.controllers.game import State
from clashapp.controllers.saved_runs import SavedRuns
from clashapp.games import GAMES
from clashapp.rules.career.record import RIVAL_OPTION, Origin, Record, setup_of
from clashapp.rules.fight.duel import Duel
from clashapp.rules.fight.events import Event
from clashapp.rules.fight.replay import can_be_kept
from clashapp.rules.netplay.address import Address
from clashapp.rules.replay import Replay
from clashapp.services.input.schemes import Scheme

QML_IMPORT_NAME = "Clash.Fight"
QML_IMPORT_MAJOR_VERSION = 1

# A frame that took longer than this was a stall, and the fight does not make up for it.
STALL_SECONDS = 0.2


@QmlElement
class Flow(QObject):
    """Each mode derives from it directly, and needs only `open` and `begin`.

    The methods from `state` on answer for those of `GameController`.
    """

    sessionChanged = Signal()
    # The fight is to move on by this many seconds.
    elapsed = Signal(float)
    bannered = Signal(str, bool)
    announced = Signal(str)
    spoken = Signal(str)
    linkFound = Signal(str)

    session: FightSession[Any]
    lobby: Lobby | None = None
    saved_runs: SavedRuns | None = None
    music = "street"
    can_pause = True
    # Without a menu, a tap anywhere on the result starts the rematch.
    has_result_menu = True

    def __init__(self, context: Context, frontend: Frontend[Any]) -> None:
        super().__init__()
        self.context, self.seeds, self.window = context, context.seeds(), (1280.0, 720.0)
        self.save, self._frontend = context.profile.save(frontend.save), frontend

    @property
    def scheme(self) -> Scheme:
        """A mode that two can play at this device lists their keys last."""
        return self._frontend.schemes[-1 if self.session.is_versus else 0]

    def stage_width(self, kind: type[Duel]) -> int:
        return kind.physics.stage_width(*self.window)

    def play(self, session: FightSession[Any]) -> None:
        """Hands a session to the controller."""
        self.session, rulebook = session, GAMES[self._frontend.save.name].rulebook
        if session.seats and not self.context.watching:
            replays = rulebook.replays
            session.chronicle = replays.chronicle if replays else rulebook.unrecorded
        self.sessionChanged.emit()

    def keep_win(self) -> None:
        if self.session.is_own_win:
            self.save.progress.add_win(self.session.fighters[0].health)
            self.save.write()

    def keep_record(self, rival: str = "", **options: str) -> Replay | None:
        """Hands the match to the career, and gives its replay if it has one."""
        session, rulebook = self.session, GAMES[self._frontend.save.name].rulebook
        if not (session.chronicle and session.seats):
            return None
        replay = session.replay(self._frontend.save.name)
        replay.options |= options
        session.note([])
        duel, setup = session.seen_from_here([])[0], setup_of(replay)
        mine, theirs = (body.id for body in duel.fighters)
        setup.options = replay.options | {"player": mine, "enemy": theirs}
        setup.options |= {RIVAL_OPTION: rival} if rival else {}
        finished = Record(
            setup,
            session.chronicle.judge(duel, setup.options),
            session.journal.closed(),
            origin=Origin.PATCHED if session.is_patched else Origin.PLAYED,
            is_neutral=session.is_versus,
            is_part=bool(rulebook.replays and rulebook.unrecorded),
        )
        if not session.is_patched:
            self.context.career.meet(session.chronicle.in_view(duel))
        is_sound = not session.is_patched and can_be_kept(duel, len(session.history))
        kept = replay if rulebook.replays and is_sound else None
        self.context.career.keep(finished, kept)
        return kept

    def open(self) -> None:
        """Shows the mode's first screen, by playing a session with no seats behind it."""
        raise NotImplementedError

    def begin(self) -> None:
        """Answers Start or Rematch."""
        raise NotImplementedError

    def advance(self, seconds: float) -> None:
        """Called for each frame."""
        self.elapsed.emit(seconds)

    def tick(self) -> list[Event]:
        return self.session.advance(self.session.take_inputs())

    def act(self, action: str) -> None:
        """Answers the press of a key or button that only this mode has."""

    def finish(self) -> None:
        """The rules have ended the match."""
        self.keep_win()
        self.keep_record()

    def finish_by_patch(self) -> None:
        """`setGameState` has named a winner."""
        self.keep_record()

    def check_patch(self, state: State, duel: Duel) -> None:
        """Raises ValueError if the mode refuses that state, which would lead to that duel."""

    def offers_rematch(self) -> bool:
        return bool(self.session.winner)

    def stage_follows_window(self) -> bool:
        return not self.session.seats

    def state(self) -> State:
        return {}

    def situation(self) -> str:
        return ""

    def is_busy(self) -> bool:
        return False

    def is_mid_fight(self) -> bool:
        return bool(self.session.people) and not self.session.winner

    def must_ask_first(self, own_link: str) -> bool:
        return self.is_mid_fight()

    def take_link(self, text: str) -> None:
        raise NotImplementedError

    def host(self, port: int, relay: Address | None) -> str:
        raise NotImplementedError

    def close(self) -> None:
        """Stops its timers and sockets."""
