"""The League's content, by the version of its rules."""

from dataclasses import replace
from itertools import accumulate
from typing import Any

from clashapp.rules.catalogue import Catalogues
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.league.contents import LeagueCatalogue
from clashapp.rules.pocket.league.kinds import AILMENTS, KINDS
from clashapp.rules.pocket.league.rows import Stage, Tier
from clashapp.rules.pocket.league.second import evolutions, items, stops, techniques, trainers
from clashapp.rules.pocket.league.trainers import LEADERS
from clashapp.rules.pocket.species import BLOOM, FLARE, MIST, VOID

V1 = LeagueCatalogue(
    1,
    KINDS,
    AILMENTS,
    LEADERS,
    wheel=(FLARE, BLOOM, VOID, MIST),
    stages=tuple(map(Stage, (0, 1, 2, 2, 2, 3, 3, 3, 4), (1, 2, 2, 5, 9, 14, 18, 22, 25))),
)

# fmt: off
_HARDER: list[dict[str, Any]] = [
    {"text": phrase("One more of each trainer’s creatures holds an item."), "items": 1},
    {"text": phrase("{wounds_kept}% of the damage you take carries over."), "wounds_kept": 75},
    {"text": phrase("Each trainer has one more Heal."), "heals": 1},
    {"text": phrase("A camp offers only two things."), "camp_offers": 2},
    {"text": phrase("The trainers’ creatures are {levels} levels higher."), "levels": 2},
]
V2 = V1.next_version(
    kinds=evolutions.KINDS,
    ailments=[techniques.POISON, techniques.CHILL, techniques.CURSE],
    leaders=trainers.LEADERS,
    stages=(
        Stage(0, 2, 2), Stage(0, 6, 2, 1),
        Stage(1, 6, 3, 1), Stage(1, 9, 3, 1), Stage(1, 14, 3, 1, 1),
        Stage(2, 21, 3, 1, 1), Stage(2, 25, 3, 2, 1), Stage(2, 28, 3, 2, 2),
        Stage(3, 29, 3, 2, 2),
    ),
    tiers=tuple(accumulate(_HARDER, lambda tier, rule: replace(tier, **rule),
                           initial=Tier(wounds_kept=55))),
    levels_for_a_win=2,
    level_lead=4,
    techniques=techniques.TECHNIQUES,
    items=items.ITEMS,
    dilemmas=stops.DILEMMAS,
    camp=stops.CAMP,
    trader=stops.TRADER,
    healer=stops.HEALER,
)
# fmt: on
CATALOGUES = Catalogues(V1, V2)
