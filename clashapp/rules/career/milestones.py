"""The achievements that belong to no single game."""

from clashapp.rules.career.achievement import Achievement
from clashapp.rules.career.record import Record
from clashapp.rules.phrases import phrase

GROUP = "career"


def _is_win(game: Record) -> bool:
    return game.won and game.counts


def _game_won(game: Record) -> list[str]:
    return [game.game] if _is_win(game) else []


# fmt: off
ACHIEVEMENTS = (
    Achievement("career_first_win", phrase("On the Board"), phrase("Win any game."), _is_win),
    Achievement("career_sampler", phrase("A Pocketful of Tokens"),
                phrase("Win in {goal} different games or modes."), _game_won, 3),
    Achievement("career_ghost", phrase("Ghost Hunter"),
                phrase("Take on a friend’s run, and beat its score."),
                lambda game: bool(game.ghost and game.score > game.ghost.verdict.score)),
    Achievement("career_cast", phrase("Casting Call"),
                phrase("Win with {goal} different creatures and fighters."),
                lambda game: game.cast if _is_win(game) else [], 10),
    Achievement("career_rivals", phrase("Rogues’ Gallery"),
                phrase("Beat {goal} different rivals, in any games."),
                lambda game: [rival for rival, fell in game.journal.faced.items() if fell], 40),
    Achievement("career_tour", phrase("The Grand Tour"),
                phrase("Win in {goal} different games or modes."), _game_won, 9),
)
# fmt: on
