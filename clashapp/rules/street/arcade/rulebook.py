"""Arcade, as `verify` and the career know it. A replay is one fight of a run."""

from clashapp.rules.fight.replay import steps
from clashapp.rules.rulebook import ReplayRules, Rulebook
from clashapp.rules.street.arcade import chronicle
from clashapp.rules.street.arcade.achievements import ACHIEVEMENTS
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.rules.street.tournament.players import TOURNAMENT

REPLAYS = ReplayRules(CATALOGUES, TOURNAMENT.begin, steps, chronicle.FIGHT)
RULEBOOK = Rulebook(REPLAYS, chronicle.RUN, ACHIEVEMENTS)
