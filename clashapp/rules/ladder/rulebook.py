"""Arcane Ladder, as `sim`, `verify` and the server know it."""

from clashapp.rules.ladder.achievements import ACHIEVEMENTS
from clashapp.rules.ladder.players import LEVELS, PLAYERS, simulate
from clashapp.rules.ladder.replay import REPLAYS
from clashapp.rules.rulebook import Rulebook

RULEBOOK = Rulebook(PLAYERS, simulate, LEVELS, REPLAYS, achievements=ACHIEVEMENTS)
