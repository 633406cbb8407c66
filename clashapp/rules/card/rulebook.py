"""Card Clash, as `sim`, `verify` and the career know it."""

from clashapp.rules.card.achievements import ACHIEVEMENTS
from clashapp.rules.card.players import PLAYERS, simulate
from clashapp.rules.card.replay import REPLAYS
from clashapp.rules.rulebook import Rulebook

RULEBOOK = Rulebook(PLAYERS, simulate, replays=REPLAYS, achievements=ACHIEVEMENTS)
