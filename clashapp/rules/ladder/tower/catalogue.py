"""The Tower's content, by the version of its rules."""

from clashapp.rules.catalogue import Catalogues, table
from clashapp.rules.ladder.tower.cards import CARDS, STARTING_DECK
from clashapp.rules.ladder.tower.contents import TowerCatalogue
from clashapp.rules.ladder.tower.enemies import ENEMIES
from clashapp.rules.ladder.tower.relics import RELICS
from clashapp.rules.ladder.tower.rows import Hero
from clashapp.rules.ladder.tower.second import (
    alchemist,
    ascensions,
    bestiary,
    dilemmas,
    lamplighter,
    neutral,
    potions,
    relics,
    spellblade,
    twists,
)
from clashapp.rules.ladder.tower.state import FIRST_HERO
from clashapp.rules.ladder.tower.statuses import STATUSES
from clashapp.rules.ladder.twists import TWISTS

_HERO = Hero(FIRST_HERO, spellblade.HERO.name, spellblade.HERO.title, 50, STARTING_DECK, ())
V1 = TowerCatalogue(1, CARDS, RELICS, STATUSES, ENEMIES, TWISTS, table(_HERO))
V2 = V1.next_version(
    cards=[*spellblade.CARDS, *alchemist.CARDS, *lamplighter.CARDS, *neutral.CARDS],
    relics=relics.RELICS,
    statuses=[alchemist.STATUS, lamplighter.STATUS, *twists.STATUSES],
    enemies=bestiary.ENEMIES,
    twists=twists.TWISTS,
    heroes=[spellblade.HERO, alchemist.HERO, lamplighter.HERO],
    floors_in_act=8,
    hand_size=5,
    collapse_turn=15,
    most_cards=20,
    groups=bestiary.GROUPS,
    potions=potions.POTIONS,
    dilemmas=dilemmas.DILEMMAS,
    ascensions=ascensions.ASCENSIONS,
)
CATALOGUES = Catalogues(V1, V2)
