"""What the launcher shows: runs to continue, the present challenges, and the games.

It reads only stored summaries, so that a start waits for no game and no history.
"""

import time
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Slot
from PySide6.QtQml import QmlElement

from clashapp import text
from clashapp.controllers import periods
from clashapp.controllers.shell.game_host import GameHost
from clashapp.controllers.shell.summaries import RunSummary, Summaries
from clashapp.controllers.shell.tiles import TileRow, tile_of
from clashapp.games import GAMES, main_games
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.rules.boards import BOARDS, DAILY, LEAGUE, WEEKLY, PeriodicBoard
from clashapp.rules.phrases import phrase
from clashapp.services.storage.profile import Profile
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

# Each board's title and emoji.
CHALLENGES = {
    DAILY: (phrase("Daily Ladder"), "☀️"),
    WEEKLY: (phrase("The week’s Tower"), "🏰"),
    LEAGUE: (phrase("Daily League"), "🏆"),
}


@dataclass(frozen=True, slots=True)
class ContinueRow:
    # The game on whose tile it belongs.
    family: str
    title: str
    standing: str


@dataclass(frozen=True, slots=True)
class ChallengeRow:
    board_id: str
    period: str
    family: str
    title: str
    emoji: str
    dates: str
    # An offer to resume, the player's best, or else the time that is left.
    status: str
    resumes: bool


@QmlElement
class Home(QObject):
    tiles = child(Rows, "_tiles")
    runs = child(Rows, "_runs")
    challenges = child(Rows, "_challenges")

    def __init__(
        self, profile: Profile, summaries: Summaries, host: GameHost, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._profile, self._summaries, self._host = profile, summaries, host
        self._tiles, self._runs = Rows(TileRow, self), Rows(ContinueRow, self)
        self._challenges = Rows(ChallengeRow, self)
        # For each row of `runs`, its game and its place among that game's runs.
        self._unfinished: list[tuple[str, int]] = []
        # It ticks each minute, as a timer set for midnight would be late after a sleep.
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self._follow_clock)
        host.leaving.connect(self._clock.stop)

    @Slot()
    def refresh(self) -> None:
        self._tiles.show(tile_of(GAMES[game], self._summaries) for game in main_games())
        self._follow_clock()

    @Slot(int)
    def resume(self, index: int) -> None:
        if 0 <= index < len(self._unfinished):
            game_id, place = self._unfinished[index]
            runs = self._summaries.runs_of(game_id)[place : place + 1]
            self._host.open(game_id)
            if (game := self._host.controller) and game.saved_runs and runs:
                game.saved_runs.carry_on(*runs)

    @Slot(str, str)
    def play(self, board_id: str, period: str) -> None:
        """Starts that period's run, or carries on with it."""
        self._host.open(BOARDS[board_id].game)
        if game := self._host.controller:
            game.property("periodBoard").play(period)

    def by_last_played(self) -> list[str]:
        """Every game and mode, the latest first."""
        return sorted(GAMES, key=self._last_played, reverse=True)

    @Slot()
    def _follow_clock(self) -> None:
        self._challenges.show(map(self._challenge, CHALLENGES))
        # A present challenge offers its own run.
        present = {row.period for row in self._challenges.rows}
        unfinished = {
            (game, place): _continue_row(game, run)
            for game in self.by_last_played()
            for place, run in enumerate(self._summaries.of(game)["runs"])
            if run["period"] not in present
        }
        self._unfinished = list(unfinished)
        self._runs.show(unfinished.values())
        self._clock.start(60_000 - int(time.time() * 1000) % 60_000)

    def _last_played(self, game: str) -> int:
        try:
            return (self._profile.folder / f"{game}.ini").stat().st_mtime_ns
        except OSError:
            return 0

    def _challenge(self, board: PeriodicBoard) -> ChallengeRow:
        (title, emoji), summary = CHALLENGES[board], self._summaries.of(board.game)
        best = summary["bests"].get(period := board.period_of(periods.today()))
        if resumes := any(run["period"] == period for run in summary["runs"]):
            status = tr("Resume", "a run")
        elif best is not None:
            status = tr("Best {points} pts", points=best)
        else:
            status = periods.time_left(board)
        dates = (text.week if board.days > 1 else text.date)(period, with_year=False)
        family = _family_of(board.game)
        return ChallengeRow(board.id, period, family, tr(title), emoji, dates, status, resumes)


def _family_of(game: str) -> str:
    return GAMES[game].mode_of or game


def _continue_row(game: str, run: RunSummary) -> ContinueRow:
    title = tr("Continue {game}", game=GAMES[game].title)
    return ContinueRow(_family_of(game), title, run["standing"])
