"""Street Clash, as `verify` and the server know it."""

from clashapp.rules.fight.chronicle import chronicle_of
from clashapp.rules.street.achievements import ACHIEVEMENTS, TALLIES
from clashapp.rules.street.players import CLASSIC

RULEBOOK = CLASSIC.rulebook(chronicle_of("street", TALLIES), ACHIEVEMENTS)
