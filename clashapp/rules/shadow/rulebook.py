"""Shadow Clash, as `verify` and the career know it."""

from clashapp.rules.rulebook import Rulebook
from clashapp.rules.shadow.achievements import ACHIEVEMENTS
from clashapp.rules.shadow.replay import REPLAYS

RULEBOOK = Rulebook(REPLAYS, achievements=ACHIEVEMENTS)
