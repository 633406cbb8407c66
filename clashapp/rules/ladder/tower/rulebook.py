"""The Tower, as `verify` and the server know it."""

from clashapp.rules.ladder.tower.achievements import ACHIEVEMENTS
from clashapp.rules.ladder.tower.replay import REPLAYS
from clashapp.rules.rulebook import Rulebook

RULEBOOK = Rulebook(REPLAYS, achievements=ACHIEVEMENTS)
