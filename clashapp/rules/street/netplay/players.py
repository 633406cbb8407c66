"""Online versus, as `sim` knows it: the tournament's fights."""

from clashapp.rules.street.tournament.players import TOURNAMENT

SIMULATOR = TOURNAMENT.simulator()
