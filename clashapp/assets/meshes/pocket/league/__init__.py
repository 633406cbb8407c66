"""The League's own species, each beside its evolved form, and its trainers' arenas."""

from clashapp.assets.meshes.pocket.league import (
    arenas,
    bee,
    crab,
    fox,
    hare,
    jelly,
    moth,
    penguin,
    ram,
    serpent,
    toadstool,
    tortoise,
    whale,
)

FAMILIES = (
    (tortoise.cindershell, tortoise.calderock),
    (fox.flickerfox, fox.blazebrush),
    (ram.coalram, ram.smeltram),
    (toadstool.puffcap, toadstool.sporegent),
    (hare.thornhop, hare.briarbuck),
    (bee.bumblebud, bee.rosequeen),
    (whale.drizzlefin, whale.stormfluke),
    (crab.pearlclaw, crab.reefking),
    (penguin.snowaddle, penguin.floemperor),
    (serpent.umbracoil, serpent.voidviper),
    (moth.moonmoth, moth.lunarch),
    (jelly.starjelly, jelly.nebulord),
)
FIGURES = arenas.FIGURES | {form.__name__: form for family in FAMILIES for form in family}
