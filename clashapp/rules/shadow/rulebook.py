"""Shadow Clash, as `sim`, `verify` and the career know it."""

from clashapp.rules.rulebook import Rulebook
from clashapp.rules.shadow.achievements import ACHIEVEMENTS
from clashapp.rules.shadow.players import PLAYERS, simulate
from clashapp.rules.shadow.replay import REPLAYS

RULEBOOK = Rulebook(PLAYERS, simulate, replays=REPLAYS, achievements=ACHIEVEMENTS)
