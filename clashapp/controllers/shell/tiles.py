"""What the launcher says of each game and mode."""

from dataclasses import dataclass

from clashapp.controllers.frontend import frontend_of
from clashapp.games import Game
from clashapp.services.storage.profile import Profile
from clashapp.text import tr


@dataclass(frozen=True, slots=True)
class TileRow:
    game_id: str
    family: str
    title: str
    emoji: str
    blurb: str
    best: str
    # Where a saved run stands, if there is one to resume.
    ongoing: str


def tile_of(game: Game, profile: Profile) -> TileRow:
    frontend = frontend_of(game.id)
    progress = profile.save(frontend.save).progress
    return TileRow(
        game.id,
        game.mode_of or game.id,
        game.title,
        frontend.emoji,
        tr(frontend.blurb),
        frontend.best_result(progress),
        frontend.ongoing(progress),
    )
