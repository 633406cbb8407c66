"""What a profile's folder holds."""

from pathlib import Path

from clashapp.controllers.frontend import frontend_of
from clashapp.games import GAMES
from clashapp.services.storage.profile import Profile

FIXTURES = Path(__file__).parent / "fixtures"


def progress_in(folder):
    profile = Profile(Path(folder))
    saves = {game.id: profile.save(frontend_of(game.id).save).progress for game in GAMES.values()}
    return saves, {path.name: replay for path, replay, _ in profile.replays.listing()}


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def games_in(player):
    """The history of a Bench or of a window's Player, newest first."""
    shell = player.app.shell if hasattr(player, "app") else player.shell
    shell.profile.worker.finish()
    return shell.keeper.read(lambda history: list(history.newest(list(GAMES))))
