"""Arcade's achievements. It leaves a record of each fight, and one of the whole run."""

from clashapp.rules.career.achievement import Achievement
from clashapp.rules.career.record import Record
from clashapp.rules.phrases import phrase
from clashapp.rules.street.arcade.run import CONTINUES, FIGHTS
from clashapp.rules.street.tournament.achievements import ANY_FIGHT


def _fights_won(run: Record) -> int:
    return 0 if run.is_part else run.verdict.figures["fights_won"]


def _fights_on_one_coin(run: Record) -> int:
    """A run's stop has the continues that are left as its HP."""
    stages = [stop.stage for stop in run.journal.stops if stop.hp == CONTINUES]
    return min(_fights_won(run), max(stages, default=0))


def _swept_the_boss(fight: Record) -> bool:
    figures = fight.verdict.figures
    return fight.is_part and fight.won and figures["fight"] == FIGHTS and not figures["losses"]


# fmt: off
ACHIEVEMENTS = (
    *ANY_FIGHT,
    Achievement("arcade_clear", phrase("Roll the Credits"),
                phrase("Win all {goal} fights of Arcade."), _fights_won, FIGHTS),
    Achievement("arcade_boss", phrase("Who’s the Boss?"),
                phrase("Beat Arcade’s boss without losing a round."), _swept_the_boss),
    Achievement("arcade_roster", phrase("High Score Table"),
                phrase("Clear Arcade with {goal} different fighters."),
                lambda run: run.cast if _fights_won(run) == FIGHTS else [], 3),
    Achievement("arcade_one_coin", phrase("One Coin"),
                phrase("Win all {goal} fights without a continue."), _fights_on_one_coin, FIGHTS),
)
# fmt: on
