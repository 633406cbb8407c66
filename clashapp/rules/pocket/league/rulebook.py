"""The League, as `verify` and the server know it."""

from clashapp.rules.pocket.league.achievements import ACHIEVEMENTS
from clashapp.rules.pocket.league.replay import REPLAYS
from clashapp.rules.rulebook import Rulebook

RULEBOOK = Rulebook(REPLAYS, achievements=ACHIEVEMENTS)
