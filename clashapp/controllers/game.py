"""What every game's controller has in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QJSValue, QmlElement

from clashapp.controllers.career.ghost_bar import GhostBar
from clashapp.controllers.context import Context
from clashapp.controllers.saved_runs import SavedRuns
from clashapp.models.child import child
from clashapp.rules.boards import PeriodicBoard
from clashapp.rules.career.record import Ghost
from clashapp.rules.documents import merged
from clashapp.rules.netplay.address import Address
from clashapp.rules.replay import Replay

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

State = dict[str, Any]
Arguments = ParamSpec("Arguments")


class _HasContext(Protocol):
    context: Context


Controller = TypeVar("Controller", bound=_HasContext)


def command(
    method: Callable[Concatenate[Controller, Arguments], None],
) -> Callable[Concatenate[Controller, Arguments], None]:
    """Marks what a player can do, and someone who watches a replay cannot."""

    @wraps(method)
    def unless_watching(
        self: Controller, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> None:
        if not self.context.watching:
            method(self, *args, **kwargs)

    return unless_watching


@QmlElement
class GameController(QObject):
    announced = Signal(str, arguments=["text"])
    # For screen readers.
    spoken = Signal(str)
    # The game has switched to another of its key schemes.
    schemeChanged = Signal(object)
    musicChanged = Signal(str)

    # A link for another game has been pasted, dropped or scanned.
    linkFound = Signal(str)

    savedRuns = child(SavedRuns, "saved_runs")

    # None in a game that saves no runs.
    saved_runs: SavedRuns | None = None
    ghost = child(GhostBar, "ghost_bar")
    # None in a game that cannot be raced.
    ghost_bar: GhostBar | None = None
    # The piece that plays under the game, if it has one.
    music = ""

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self.context = context

    def settle(self) -> None:
        """Does what could wait until its first frame has been drawn."""

    def watch(self, replay: Replay, skipped: int) -> None:
        """Seats a replay's recorded sides, and plays it from after that many of its steps."""
        raise NotImplementedError

    def race(self, setup: Replay, ghost: Ghost | None) -> None:
        """Plays a friend's seed in a side slot."""
        raise NotImplementedError

    def play_period(self, board: PeriodicBoard) -> None:
        """Starts or resumes the present day's or week's run."""
        raise NotImplementedError

    @Slot()
    def playAgain(self) -> None:
        """Follows a game that has ended with another of its kind."""

    def situation(self) -> str:
        """Where the game stands, for a player who cannot see it."""
        return ""

    def retranslate(self) -> None:
        """Rebuilds, in the new language, the texts that its models cannot translate."""

    def take_button(self, pad: int, button: str, down: bool) -> bool:
        """Whether the game has used a gamepad's button, which otherwise works the menus."""
        return False

    def state(self) -> State:
        raise NotImplementedError

    def adopt(self, state: State) -> None:
        """Shows a whole state, or raises ValueError. The current state must change nothing."""
        raise NotImplementedError

    def is_mid_fight(self) -> bool:
        return False

    def must_ask_first(self, own_link: str) -> bool:
        """Whether a second start or a link would interrupt something.

        The link is given if it is for this game.
        """
        return self.is_mid_fight()

    def is_busy(self) -> bool:
        """Whether it needs every frame, even with no input."""
        return False

    def take_link(self, text: str) -> None:
        raise NotImplementedError

    def host(self, port: int, relay: Address | None) -> str:
        """Opens an online lobby, and gives its link. Raises ValueError if it cannot."""
        raise NotImplementedError

    def close(self) -> None:
        """Stops all timers. The controller is not used afterwards."""
        raise NotImplementedError

    @Slot(result="QVariant")
    def getGameState(self) -> State:
        return self.state()

    @Slot("QVariant", result=bool)
    def setGameState(self, patch: object) -> bool:
        if isinstance(patch, QJSValue):
            patch = patch.toVariant()
        if self.context.watching or not isinstance(patch, dict):
            return False
        try:
            self.adopt(merged(self.state(), patch))
        except ValueError:
            return False
        return True


ControllerFactory = Callable[[Context, QObject], GameController]
