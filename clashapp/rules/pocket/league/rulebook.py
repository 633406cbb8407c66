"""The League, as `sim` and `verify` know it."""

from clashapp.rules.pocket.league.achievements import ACHIEVEMENTS
from clashapp.rules.pocket.league.players import PLAYERS, simulate
from clashapp.rules.pocket.league.replay import REPLAYS
from clashapp.rules.rulebook import Rulebook

RULEBOOK = Rulebook(PLAYERS, simulate, replays=REPLAYS, achievements=ACHIEVEMENTS)
