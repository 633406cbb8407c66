"""The achievements that belong to no single game."""

from clashapp.rules.career.achievement import Achievement
from clashapp.rules.phrases import phrase

GROUP = "career"

ACHIEVEMENTS = (
    Achievement(
        "career_first_win",
        phrase("On the Board"),
        phrase("Win any game."),
        lambda game: game.won and game.counts,
    ),
    Achievement(
        "career_sampler",
        phrase("Pocketful of Tokens"),
        phrase("Win in {goal} different games or modes."),
        lambda game: [game.game] * (game.won and game.counts),
        goal=3,
    ),
)
