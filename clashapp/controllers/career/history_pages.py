"""The history, a page at a time, with the statistics of the chosen games."""

from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.career import wording
from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.controllers.career.statistics import Statistics, statistics_of
from clashapp.controllers.frontend import frontend_of
from clashapp.games import GAMES, ONLINE_GAME, main_games
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.replays import Review
from clashapp.rules.career.record import RIVAL_OPTION, Record
from clashapp.rules.names import as_name
from clashapp.services.storage.profile import Profile
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

PAGE_GAMES = 8
# The statistics of more games than this would hold up the opening of the list.
QUICKLY_COUNTED = 1000


@dataclass(frozen=True, slots=True)
class GameRow:
    record_id: str
    title: str
    headline: str
    when: str
    result: str
    result_name: str
    remark: str
    has_replay: bool


@dataclass(frozen=True, slots=True)
class HistoryView:
    # The filter: a game, and one of its modes or itself. Empty stands for all.
    family: str = ""
    mode: str = ""
    # The options of both, each an id and a name.
    families: list[list[str]] = field(default_factory=list)
    modes: list[list[str]] = field(default_factory=list)
    count: int = 0
    page: int = 0
    pages: int = 1
    catching_up: bool = False
    # The list is shown, and `statistics` waits for `countUp`.
    counting: bool = False
    statistics: Statistics = field(default_factory=lambda: statistics_of([], {}, False, {}))


def games_of(family: str) -> list[str]:
    return [family, *GAMES[family].modes] if family else list(GAMES)


def _row(record: Record) -> GameRow:
    ghost = record.ghost
    raced = tr("Against {name}", name=ghost.name) if ghost and ghost.name else ""
    rival = as_name(record.setup.options.get(RIVAL_OPTION, ""))
    return GameRow(
        record.id,
        GAMES[record.game].title,
        wording.headline(record),
        wording.when(record),
        record.result.value,
        tr(wording.RESULTS[record.result]),
        wording.origin_name(record) or raced or (rival and tr("Against {name}", name=rival)),
        bool(record.packed),
    )


def _short_name(game: str) -> str:
    return tr(frontend_of(game).schemes[0].title)


@QmlElement
class HistoryPages(ViewModel):
    view: HistoryView
    # Each carries a `Record`.
    chosen = Signal(object)
    watchRequested = Signal(object)
    # The player is back from a replay that the open list had led to.
    returned = Signal()
    games = child(Rows, "_games")

    def __init__(self, profile: Profile, keeper: CareerKeeper, parent: QObject) -> None:
        super().__init__(parent)
        self._profile, self._keeper, self._games = profile, keeper, Rows(GameRow, self)
        self._is_open, self._shown_revision = False, 0
        self._picked: Record | None = None
        keeper.changed.connect(self._follow)

    @Slot()
    def open(self) -> None:
        self.filter(self.view.family, self.view.mode)
        self._is_open = True
        self._keeper.games.catch_up()

    @Slot()
    def countUp(self) -> None:
        """Call it once the list is on the screen."""
        if self.view.counting:
            self._show_statistics()

    @Slot()
    def close(self) -> None:
        self._is_open = False

    @Slot(str, str)
    def filter(self, family: str, mode: str) -> None:
        rulebooks = {game: GAMES[game].rulebook for game in games_of(family) if family}
        finishing = [game for game, rules in rulebooks.items() if rules.replays or rules.unrecorded]
        classic = tr("Classic", "the plain rules")
        modes = [[game, classic if game == family else _short_name(game)] for game in finishing]
        self.update(
            family=family,
            mode=mode,
            families=[["", tr("All")], *([game, _short_name(game)] for game in main_games())],
            modes=[["", tr("All")], *modes] if len(modes) > 1 else [],
        )
        self._show(0)

    @Slot(int)
    def turnTo(self, page: int) -> None:
        page, games = max(0, min(page, self.view.pages - 1)), self._chosen_games()
        records = self._keeper.games.read(
            lambda h: list(h.newest(games, PAGE_GAMES, page * PAGE_GAMES))
        )
        self._games.show(map(_row, records))
        self.update(page=page)

    @Slot(str)
    def choose(self, record_id: str) -> None:
        self.chosen.emit(self._pick(record_id))

    @Slot(str)
    def watch(self, record_id: str) -> None:
        if record := self._pick(record_id):
            self.watchRequested.emit(record)

    @Slot(object)
    def return_from(self, watched: Review) -> None:
        picked, self._picked = self._picked, None
        if picked and picked.packed and picked.replay() == watched.record.replay():
            self.returned.emit()

    def _pick(self, record_id: str) -> Record | None:
        self._picked = self._keeper.games.read(lambda history: history.get(record_id))
        return self._picked

    def _chosen_games(self) -> list[str]:
        return [self.view.mode] if self.view.mode else games_of(self.view.family)

    @Slot()
    def _follow(self) -> None:
        if self._is_open:
            is_behind = self._shown_revision != self._keeper.games.revision
            self.update(catching_up=self._keeper.games.is_catching_up and is_behind)
            if is_behind:
                self._show(self.view.page)

    def _show(self, page: int) -> None:
        count = self._keeper.games.read(lambda history: history.count(self._chosen_games()))
        self._shown_revision = self._keeper.games.revision
        if self._is_open or count <= QUICKLY_COUNTED:
            self._show_statistics()
        else:
            self.update(counting=True)
        self.update(count=count, pages=max(1, -(-count // PAGE_GAMES)))
        self.turnTo(page)

    def _show_statistics(self) -> None:
        games = self._chosen_games()
        lines = self._keeper.games.read(lambda history: history.lines(games))
        frontends = {game: frontend_of(game) for game in games}
        counted = {
            game: frontend.wins_in(self._profile.save(frontend.save).progress)
            for game, frontend in frontends.items()
        }
        rivals = self._keeper.rivals() if ONLINE_GAME in games else {}
        statistics = statistics_of(lines, counted, bool(self.view.family), rivals)
        self.update(statistics=statistics, counting=False)
