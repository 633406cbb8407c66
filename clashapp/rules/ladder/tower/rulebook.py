"""The Tower, as `sim`, `verify` and the server know it."""

from clashapp.rules.ladder.tower.achievements import ACHIEVEMENTS
from clashapp.rules.ladder.tower.players import LEVELS, PLAYERS, simulate
from clashapp.rules.ladder.tower.replay import REPLAYS
from clashapp.rules.rulebook import Rulebook

RULEBOOK = Rulebook(PLAYERS, simulate, LEVELS, REPLAYS, achievements=ACHIEVEMENTS)
