"""The achievements of online versus."""

from clashapp.rules.career.achievement import Achievement
from clashapp.rules.fight.tallies import won_by_knockout
from clashapp.rules.phrases import phrase
from clashapp.rules.street.tournament.achievements import ANY_FIGHT

# fmt: off
ACHIEVEMENTS = (
    *ANY_FIGHT,
    Achievement("netplay_win", phrase("Long-Distance Call"),
                phrase("Win an online match by a knockout."), won_by_knockout),
)
# fmt: on
