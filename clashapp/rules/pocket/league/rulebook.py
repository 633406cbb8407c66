"""The League, as `sim`, `verify` and the server know it."""

from clashapp.rules.pocket.league.achievements import ACHIEVEMENTS
from clashapp.rules.pocket.league.players import LEVELS, PLAYERS, simulate
from clashapp.rules.pocket.league.replay import REPLAYS
from clashapp.rules.rulebook import Rulebook

RULEBOOK = Rulebook(PLAYERS, simulate, LEVELS, REPLAYS, achievements=ACHIEVEMENTS)
