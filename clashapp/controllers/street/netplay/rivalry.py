"""What two players share between matches: the score of their set, their record, and emotes."""

from dataclasses import dataclass

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.context import GameCareer
from clashapp.controllers.street.netplay.connection import Connection, now
from clashapp.models.view_model import ViewModel
from clashapp.rules.career.statistics import figures_of
from clashapp.rules.netplay.packets import Emote
from clashapp.rules.netplay.peer import Peer
from clashapp.rules.phrases import phrase
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Netplay"
QML_IMPORT_MAJOR_VERSION = 1

# A packet carries only the place in this list, so nobody can write to a stranger.
EMOTES = (
    ("👋", phrase("Hello!")),
    ("👍", phrase("Good game!")),
    ("🔥", phrase("Nice one!")),
    ("😅", phrase("Oops!")),
    ("⏳", phrase("One moment…")),
    ("🙏", phrase("Thanks!")),
)
EMOTE_PAUSE_MS = 400


@dataclass(frozen=True, slots=True)
class RivalryView:
    # It stays after the rival has left, as their last result may still be on screen.
    rival_name: str = ""
    wins: int = 0
    losses: int = 0
    record: str = ""


@QmlElement
class Rivalry(ViewModel):
    view: RivalryView
    retranslated = Signal()
    emoted = Signal(bool, int, arguments=["mine", "choice"])

    emotes = Property(list, lambda _: [[e, tr(text)] for e, text in EMOTES], notify=retranslated)

    def __init__(self, career: GameCareer, connection: Connection, parent: QObject) -> None:
        super().__init__(parent)
        self._career, self._connection = career, connection
        self._last_emote, self._shown_at = Emote(), {True: 0, False: 0}

    def meet(self, peer: Peer) -> None:
        """A rival who comes back after a lost connection carries on with the set."""
        self._last_emote = peer.their_emote
        if not peer.their_name or peer.their_name != self.view.rival_name:
            self.show(RivalryView(peer.their_name))
        self._show_record()

    def forget(self) -> None:
        self.show(RivalryView())

    def count(self, winner: str) -> None:
        """The match is already in the history."""
        view = self.view
        self.update(wins=view.wins + (winner == "player"), losses=view.losses + (winner == "enemy"))
        self._show_record()

    @Slot(int)
    def emote(self, choice: int) -> None:
        if (peer := self._connection.peer) and peer.has_met and self._show_emote(True, choice):
            peer.send_emote(choice)

    def follow(self, peer: Peer) -> None:
        if peer.their_emote != self._last_emote and self._show_emote(
            False, peer.their_emote.choice
        ):
            self._last_emote = peer.their_emote

    def reword(self) -> None:
        super().reword()
        self.retranslated.emit()

    def _show_emote(self, mine: bool, choice: int) -> bool:
        is_due = now() - self._shown_at[mine] >= EMOTE_PAUSE_MS and 0 <= choice < len(EMOTES)
        if is_due:
            self._shown_at[mine] = now()
            self.emoted.emit(mine, choice)
        return is_due

    def _show_record(self) -> None:
        name = self.view.rival_name
        if name and (lines := self._career.rivals().get(name)):
            wins, losses, *_ = figures_of(lines)
            figures = {"wins": wins, "losses": losses}
            self.update(record=tr("All time against {name}: {wins}–{losses}", name=name, **figures))
