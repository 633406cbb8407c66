"""What a profile's folder holds."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

from clashapp import replays
from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.shell import archive, summaries
from clashapp.games import GAMES
from clashapp.services.storage import history, replay_file
from clashapp.services.storage.profile import Profile

FIXTURES = Path(__file__).parent / "fixtures"
NEW_YEAR = datetime(2026, 1, 1, tzinfo=UTC)


def progress_in(folder):
    """Each game's save, and the replay files that verify."""
    profile, files = Profile(Path(folder)), {}
    saves = {game.id: profile.save(frontend_of(game.id).save).progress for game in GAMES.values()}
    for path in sorted(Path(folder).glob("replays/*.json")):
        with suppress(replays.BadReplay):
            replays.verify(replay := replay_file.load(path))
            files[path.name] = replay
    return saves, files


def career_in(folder):
    """All that an export holds: each save with the career's, and the history."""
    profile = Profile(Path(folder))
    saves = {name: profile.save(each).progress for name, each in archive.formats().items()}
    return saves, list(history.History(profile.folder / history.FILE).newest(list(GAMES)))


@cache
def stored_games():
    """The record of each stored replay: every game that has any, with its long fights."""
    files = sorted(FIXTURES.glob("replay-*-*.json"))
    return [replays.review(replay_file.load(file)).record for file in files]


def many_games(count, first=0):
    """The stored games in turn, an hour apart."""
    games, hours = stored_games(), range(first, first + count)
    return [games[hour % len(games)].dated(NEW_YEAR + timedelta(hours=hour)) for hour in hours]


def files_in(folder):
    """All but the launcher's summaries, which only repeat what the saves hold."""
    found = (path for path in folder.rglob("*") if path.name != summaries.FILE)
    return {path: path.read_bytes() for path in found if path.is_file()}


def games_in(player):
    """The history of a Bench or of a window's Player, newest first."""
    shell = player.app.shell if hasattr(player, "app") else player.shell
    shell.profile.worker.finish()
    return shell.keeper.games.read(lambda history: list(history.newest(list(GAMES))))
