"""Card Clash, as `verify` and the career know it."""

from clashapp.rules.card.achievements import ACHIEVEMENTS
from clashapp.rules.card.replay import REPLAYS
from clashapp.rules.rulebook import Rulebook

RULEBOOK = Rulebook(REPLAYS, achievements=ACHIEVEMENTS)
