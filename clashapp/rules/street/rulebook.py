"""Street Clash, as `sim`, `verify` and the server know it."""

from clashapp.rules.fight.replay import play
from clashapp.rules.street.players import CLASSIC

RULEBOOK = CLASSIC.rulebook(play)
