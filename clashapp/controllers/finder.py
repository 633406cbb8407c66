"""The devices nearby that want to be found, as a list to choose from."""

from collections import deque
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.base32 import CodeFault
from clashapp.rules.checks import Refused
from clashapp.services.online import nearby
from clashapp.services.online.background import Background
from clashapp.services.online.nearby import Neighbours
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

POLL_MS, PATIENCE_MS = 100, 6000


@dataclass(frozen=True, slots=True)
class FinderView:
    searching: bool = False
    # Anyone who is there should have been found by now.
    overdue: bool = False


@dataclass(frozen=True, slots=True)
class NeighbourRow:
    service: str
    name: str


def shown_name(name: str) -> str:
    return name or tr("Player")


@QmlElement
class Finder(ViewModel):
    view: FinderView
    # With a `Neighbour`. The search has then stopped.
    chosen = Signal(object)

    neighbours = child(Rows, "_rows")

    def __init__(self, kind: str, parent: QObject) -> None:
        super().__init__(parent)
        self._kind, self._rows = kind, Rows(NeighbourRow, self)
        self._search: Background | None = None
        self._latest = deque[Neighbours]([{}], maxlen=1)
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._list)
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._lose_patience)

    def start(self) -> None:
        self.stop()
        self._search = nearby.browse(self._kind, self._latest.append)
        self._poll.start()
        self._patience.start()
        self.update(searching=True)

    def stop(self) -> None:
        if self._search:
            self._search.stop()
        self._search, self._latest = None, deque([{}], maxlen=1)
        self._poll.stop()
        self._patience.stop()
        self._list()
        self.show(FinderView())

    @Slot(str)
    def choose(self, service: str) -> None:
        if neighbour := self._latest[0].get(service):
            self.stop()
            self.chosen.emit(neighbour)

    @Slot()
    def _list(self) -> None:
        self._rows.show(NeighbourRow(key, shown_name(n.name)) for key, n in self._latest[0].items())

    @Slot()
    def _lose_patience(self) -> None:
        self.update(overdue=True)


def fault_of_code(fault: Refused) -> str:
    if fault.reason is CodeFault.WRONG_LENGTH:
        return tr("A code has {length} letters and digits.", length=fault.facts["length"])
    return tr("No code has those characters. Check each one.")
