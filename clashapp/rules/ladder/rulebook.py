"""Arcane Ladder, as `verify` and the server know it."""

from clashapp.rules.ladder.achievements import ACHIEVEMENTS
from clashapp.rules.ladder.replay import REPLAYS
from clashapp.rules.rulebook import Rulebook

RULEBOOK = Rulebook(REPLAYS, achievements=ACHIEVEMENTS)
