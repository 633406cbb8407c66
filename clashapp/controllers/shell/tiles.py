"""What the launcher says of each game and its modes."""

from dataclasses import dataclass
from typing import Any, TypedDict

from clashapp.controllers.frontend import frontend_of
from clashapp.games import GAMES, Game
from clashapp.services.storage.profile import Profile
from clashapp.text import tr


class Mode(TypedDict):
    gameId: str
    title: str
    emoji: str
    blurb: str
    best: str
    # Where a saved run stands, if there is one to resume.
    ongoing: str


@dataclass(frozen=True, slots=True)
class TileRow:
    game: Mode
    modes: list[Mode]
    # The game's own best result, or else that of the first mode which has one, with its emoji.
    best: str
    best_emoji: str


def progress_of(game_id: str, profile: Profile) -> Any:
    return profile.save(frontend_of(game_id).save).progress


def tile_of(game: Game, profile: Profile) -> TileRow:
    own, *modes = (_mode(GAMES[key], profile) for key in (game.id, *game.modes))
    best = next((each for each in (own, *modes) if each["best"]), own)
    return TileRow(own, modes, best["best"], best["emoji"])


def _mode(game: Game, profile: Profile) -> Mode:
    frontend, progress = frontend_of(game.id), progress_of(game.id, profile)
    return Mode(
        gameId=game.id,
        title=game.title,
        emoji=frontend.emoji,
        blurb=tr(frontend.blurb),
        best=frontend.best_result(progress),
        ongoing=frontend.ongoing(progress),
    )
