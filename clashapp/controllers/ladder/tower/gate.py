"""The choice at the Tower's gate: a hero, and one of the ascensions that the hero has opened."""

from collections.abc import Mapping
from dataclasses import dataclass

from clashapp.controllers.ladder.tower import wording
from clashapp.rules.career.achievement import Achievement
from clashapp.rules.ladder.tower.catalogue import CATALOGUES
from clashapp.rules.ladder.tower.progress import Progress
from clashapp.rules.ladder.tower.rows import School
from clashapp.rules.phrases import phrase
from clashapp.text import tr

BUILDS = {
    School.BLADE: phrase("Blades"),
    School.WALL: phrase("Walls"),
    School.FLOW: phrase("Echoes"),
    School.POISON: phrase("Poison"),
    School.BOMB: phrase("Bombs"),
    School.BLOOD: phrase("Blood"),
    School.SWARM: phrase("Wisps"),
    School.FLARE: phrase("Flares"),
    School.HEX: phrase("Hexes"),
}


@dataclass(frozen=True, slots=True)
class HeroRow:
    hero_id: str
    name: str
    hp: int
    gift: str
    builds: str
    # What unlocks it, while it is locked.
    lock: str
    highest: int


def hero_rows(progress: Progress, locked: Mapping[str, Achievement]) -> list[HeroRow]:
    return [
        HeroRow(
            hero.id,
            wording.hero_name(hero),
            hero.hp,
            wording.effect_text(hero.gift, hero.gift.amount) if hero.gift else "",
            " · ".join(tr(BUILDS[school]) for school in hero.schools),
            tr(lock.text) if (lock := locked.get(f"tower/hero/{hero.id}")) else "",
            progress.open_ascension(hero.id),
        )
        for hero in CATALOGUES.newest.heroes.values()
    ]


def ascension_texts() -> list[str]:
    return [wording.effect_text(row, row.amount) for row in CATALOGUES.newest.ascensions.values()]


def options_for(progress: Progress, locked: Mapping[str, Achievement]) -> dict[str, str]:
    """Of the next run's replay. A hero that is locked gives way to the first."""
    catalogue, hero = CATALOGUES.newest, progress.hero
    hero = next(iter(catalogue.heroes)) if f"tower/hero/{hero}" in locked else hero
    ascension = min(progress.ascension, progress.open_ascension(hero))
    locks = " ".join(key for key in catalogue.locks if key in {row.id for row in locked.values()})
    options = {"hero": hero, "ascension": str(ascension) if ascension else "", "locks": locks}
    return {key: value for key, value in options.items() if value}
