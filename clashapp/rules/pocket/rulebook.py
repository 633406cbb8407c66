"""Pocket Clash, as `verify` and the server know it."""

from clashapp.rules.pocket.achievements import ACHIEVEMENTS
from clashapp.rules.pocket.replay import REPLAYS
from clashapp.rules.rulebook import Rulebook

RULEBOOK = Rulebook(REPLAYS, achievements=ACHIEVEMENTS)
