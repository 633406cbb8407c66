"""Card Clash, as `sim` and the career know it."""

from clashapp.rules.card.achievements import ACHIEVEMENTS
from clashapp.rules.card.chronicle import CHRONICLE
from clashapp.rules.card.players import PLAYERS, simulate
from clashapp.rules.rulebook import Rulebook

RULEBOOK = Rulebook(PLAYERS, simulate, unrecorded=CHRONICLE, achievements=ACHIEVEMENTS)
