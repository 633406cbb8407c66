"""The ways to pass a finished game on: a link, a QR code, a seed code, a file, or a line."""

from dataclasses import dataclass
from datetime import datetime

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement

from clashapp import replays
from clashapp.controllers.career import wording
from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.controllers.outbox import Outbox, saved_text
from clashapp.games import GAMES
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.replays import rules_of
from clashapp.rules.career import run_links
from clashapp.rules.career.record import Record
from clashapp.rules.career.seed_codes import to_code
from clashapp.services.storage import files
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class ShareView:
    name: str = ""
    # The run is the player's own, and a friend can race it.
    can_sign: bool = False
    code: str = ""
    line: str = ""
    # Empty for a game without a replay.
    file_name: str = ""


@QmlElement
class Share(ViewModel):
    view: ShareView
    announced = Signal(str, arguments=["text"])
    outbox = child(Outbox, "_outbox")

    def __init__(self, keeper: CareerKeeper, parent: QObject) -> None:
        super().__init__(parent)
        self._keeper, self._outbox = keeper, Outbox(self)
        self._outbox.announced.connect(self.announced)
        self._record: Record | None = None

    def take(self, record: Record) -> None:
        self._record = record

    @Slot()
    def open(self) -> None:
        if not (record := self._record):
            return
        name, code = (
            self._keeper.name,
            to_code(record.setup, rules_of) if record.packed else "",
        )
        link = run_links.link_of(record, name)
        self._outbox.offer(link, has_code=0 < len(link) <= run_links.LONGEST_IN_QR)
        line = tr(
            "{game}: {result}", game=GAMES[record.game].title, result=wording.headline(record)
        )
        ended = datetime.fromisoformat(record.finished) if record.finished else datetime.now()
        file_name = (
            f"{record.game}-{ended.astimezone():%Y-%m-%d-%H%M}.json" if record.packed else ""
        )
        self.show(ShareView(name, bool(code) and record.is_own, code, line, file_name))

    @Slot(str)
    def sign(self, name: str) -> None:
        before = self._keeper.name
        self._keeper.rename(name)
        if self._keeper.name != before:
            self.open()

    @Slot(str)
    def copy(self, words: str) -> None:
        QGuiApplication.clipboard().setText(words)
        self.announced.emit(tr("Copied."))

    @Slot(QUrl)
    def saveReplay(self, file: QUrl) -> None:
        if (record := self._record) and record.packed:
            data = replays.dump(run_links.shared_replay(record, self._keeper.name))
            self.announced.emit(saved_text(file, files.write(files.path_of(file), data)))
