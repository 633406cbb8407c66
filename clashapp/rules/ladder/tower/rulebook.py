"""The Tower, as `sim`, `verify` and the server know it."""

from clashapp.rules.ladder.tower.achievements import ACHIEVEMENTS
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.players import LEVELS, PLAYERS, heroes_for, simulate
from clashapp.rules.ladder.tower.replay import REPLAYS
from clashapp.rules.rulebook import Rulebook

RULEBOOK = Rulebook(
    PLAYERS,
    simulate,
    LEVELS,
    REPLAYS,
    achievements=ACHIEVEMENTS,
    heroes=heroes_for,
    ascensions=range(len(CATALOGUES.newest.ascensions) + 1),
)
