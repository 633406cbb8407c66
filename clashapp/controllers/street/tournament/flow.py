"""Single matches under tournament rules."""

from functools import partial

from clashapp.controllers.street.flow import ExhibitionFlow
from clashapp.controllers.street.tournament.guide import describe
from clashapp.rules.street.tournament.players import TOURNAMENT

FLOW = partial(ExhibitionFlow, TOURNAMENT, describe)
