"""Single matches under tournament rules."""

from functools import partial

from clashapp.controllers.street.flow import ExhibitionFlow
from clashapp.controllers.street.tournament.lobby import tournament_lobby
from clashapp.rules.street.tournament.players import TOURNAMENT

FLOW = partial(ExhibitionFlow, TOURNAMENT, partial(tournament_lobby, has_versus=True))
