"""The Tower's content, by the version of its rules."""

from clashapp.rules.catalogue import Catalogues
from clashapp.rules.ladder.tower.cards import CARDS, STARTING_DECK
from clashapp.rules.ladder.tower.enemies import ENEMIES
from clashapp.rules.ladder.tower.relics import RELICS
from clashapp.rules.ladder.tower.rows import TowerCatalogue
from clashapp.rules.ladder.tower.statuses import STATUSES
from clashapp.rules.ladder.twists import TWISTS

V1 = TowerCatalogue(1, CARDS, STARTING_DECK, RELICS, STATUSES, ENEMIES, TWISTS)
CATALOGUES = Catalogues(V1)
