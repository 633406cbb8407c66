"""Shadow Clash, as `sim` and the career know it."""

from clashapp.rules.fight.chronicle import chronicle_of
from clashapp.rules.rulebook import Rulebook
from clashapp.rules.shadow.achievements import ACHIEVEMENTS, TALLIES
from clashapp.rules.shadow.players import PLAYERS, simulate

RULEBOOK = Rulebook(
    PLAYERS, simulate, unrecorded=chronicle_of("shadow", TALLIES), achievements=ACHIEVEMENTS
)
