"""What the launcher shows: runs to continue, the present challenges, and the games.

It reads only the saves, so that the start never waits for the history.
"""

import time
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QTimer, Slot
from PySide6.QtQml import QmlElement

from clashapp import text
from clashapp.controllers import periods
from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.saved_runs import label_of
from clashapp.controllers.shell.game_host import GameHost
from clashapp.controllers.shell.tiles import TileRow, progress_of, tile_of
from clashapp.games import GAMES, main_games
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.rules.boards import BOARDS, DAILY, LEAGUE, WEEKLY, PeriodicBoard
from clashapp.rules.phrases import phrase
from clashapp.rules.saved_runs import SavedRun
from clashapp.services.storage.profile import Profile
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

# Each board's title and emoji, and the field of its game's save that has the best scores.
CHALLENGES = {
    DAILY: (phrase("Daily Ladder"), "☀️", "daily"),
    WEEKLY: (phrase("The week’s Tower"), "🏰", "weekly"),
    LEAGUE: (phrase("Daily League"), "🏆", "daily"),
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

    def __init__(self, profile: Profile, host: GameHost, parent: QObject) -> None:
        super().__init__(parent)
        self._profile, self._host = profile, host
        self._tiles, self._runs = Rows(TileRow, self), Rows(ContinueRow, self)
        self._challenges = Rows(ChallengeRow, self)
        self._unfinished: list[tuple[str, SavedRun[Any]]] = []
        # It ticks each minute, as a timer set for midnight would be late after a sleep.
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self._follow_clock)
        host.leaving.connect(self._clock.stop)

    @Slot()
    def refresh(self) -> None:
        self._tiles.show(tile_of(GAMES[game], self._profile) for game in main_games())
        self._follow_clock()

    @Slot(int)
    def resume(self, index: int) -> None:
        if 0 <= index < len(self._unfinished):
            game_id, run = self._unfinished[index]
            self._host.open(game_id)
            if (game := self._host.controller) and game.saved_runs:
                game.saved_runs.carry_on(run)

    @Slot(str, str)
    def play(self, board_id: str, period: str) -> None:
        """Starts that period's run, or carries on with it."""
        self._host.open(BOARDS[board_id].game)
        if game := self._host.controller:
            game.property("periodBoard").play(period)

    @Slot()
    def _follow_clock(self) -> None:
        self._challenges.show(map(self._challenge, CHALLENGES))
        # A present challenge offers its own run.
        present = {row.period for row in self._challenges.rows}
        self._unfinished = [
            (game, run)
            for game in sorted(GAMES, key=self._last_played, reverse=True)
            for run in self._runs_of(game)
            if run.period not in present
        ]
        self._runs.show(_continue_row(game, run) for game, run in self._unfinished)
        self._clock.start(60_000 - int(time.time() * 1000) % 60_000)

    def _runs_of(self, game: str) -> list[SavedRun[Any]]:
        return progress_of(game, self._profile).runs if frontend_of(game).standing else []

    def _last_played(self, game: str) -> int:
        file = self._profile.folder / self._profile.save(frontend_of(game).save).file
        try:
            return file.stat().st_mtime_ns
        except OSError:
            return 0

    def _challenge(self, board: PeriodicBoard) -> ChallengeRow:
        title, emoji, bests = CHALLENGES[board]
        period = board.period_of(periods.today())
        best = getattr(progress_of(board.game, self._profile), bests).get(period)
        if resumes := any(run.period == period for run in self._runs_of(board.game)):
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


def _continue_row(game: str, run: SavedRun[Any]) -> ContinueRow:
    standing = frontend_of(game).standing
    assert standing
    parts = [standing(run.state)] if run.is_ordinary else [label_of(run)[0], standing(run.state)]
    title = tr("Continue {game}", game=GAMES[game].title)
    return ContinueRow(_family_of(game), title, " · ".join(parts))
