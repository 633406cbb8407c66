"""Pocket Clash, as `sim`, `verify` and the server know it."""

from clashapp.rules.pocket.achievements import ACHIEVEMENTS
from clashapp.rules.pocket.players import LEVELS, PLAYERS, simulate
from clashapp.rules.pocket.replay import REPLAYS
from clashapp.rules.rulebook import Rulebook

RULEBOOK = Rulebook(PLAYERS, simulate, LEVELS, REPLAYS, achievements=ACHIEVEMENTS)
