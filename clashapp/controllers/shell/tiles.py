"""What the launcher says of each game and its modes."""

from dataclasses import dataclass
from typing import TypedDict

from clashapp.controllers.shell.summaries import GameSummary, Summaries
from clashapp.games import GAMES, Game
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


def tile_of(game: Game, summaries: Summaries) -> TileRow:
    own, *modes = (_mode(GAMES[key], summaries.of(key)) for key in (game.id, *game.modes))
    best = next((each for each in (own, *modes) if each["best"]), own)
    return TileRow(own, modes, best["best"], best["emoji"])


def _mode(game: Game, summary: GameSummary) -> Mode:
    return Mode(
        gameId=game.id,
        title=game.title,
        emoji=game.emoji,
        blurb=tr(game.blurb),
        best=summary["best"],
        ongoing=summary["ongoing"],
    )
