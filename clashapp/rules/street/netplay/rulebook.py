"""Online versus, as `verify` and the career know it: the tournament's fights."""

from dataclasses import replace

from clashapp.rules.street.netplay.achievements import ACHIEVEMENTS
from clashapp.rules.street.tournament.rulebook import RULEBOOK as TOURNAMENT

RULEBOOK = replace(TOURNAMENT, achievements=ACHIEVEMENTS)
