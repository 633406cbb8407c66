"""The enemies, twelve to an act, and the groups in which they are met."""

from dataclasses import replace

from clashapp.rules.ladder.tower import enemies
from clashapp.rules.ladder.tower.rows import EnemyType, Move, Rank
from clashapp.rules.phrases import phrase

_COMMON, _ELITE, _BOSS = Rank


def _kept(key: str, hp: int, *pattern: Move, **twists: int) -> EnemyType:
    """An enemy of version 1, with new figures."""
    return replace(enemies.ENEMIES[key], hp=hp, pattern=pattern, twists=twists)


# fmt: off
ENEMIES = (
    _kept("ooze", 34, Move(10), Move(8, block=5), regrowth=14),
    _kept("rat", 40, Move(3, blows=2), Move(11), Move(block=6, might=2), thief=6),
    _kept("sporeling", 44, Move(7, dazes=1), Move(10, might=1), Move(12), curse=2),
    EnemyType("bat", phrase("Belfry Bat"), 0, _COMMON, 19, (Move(4), Move(2, blows=2), Move(8)),
              {"leech": 2}),
    EnemyType("snail", phrase("Helmet Snail"), 0, _COMMON, 34, (Move(7, cracks=1), Move(11)),
              {"curl": 2}),
    EnemyType("spiderling", phrase("Spiderling"), 0, _COMMON, 13, (Move(3), Move(7))),
    EnemyType("keg", phrase("Angry Keg"), 0, _COMMON, 26, (Move(might=3), Move(8)), {"burst": 5}),
    _kept("mimic", 92, Move(block=9, might=1), Move(18), Move(6, blows=2), leech=4),
    _kept("goblin", 96, Move(5, blows=2), Move(16, hexes=1), Move(10, block=6), rage=3),
    EnemyType("jailer", phrase("Troll Jailer"), 0, _ELITE, 74,
              (Move(9, cracks=2), Move(6, blows=2), Move(16)), {"mourn": 3}),
    _kept("bone_king", 150, Move(12, block=6), Move(7, blows=3), Move(hexes=1, might=2), Move(22),
          regrowth=45),
    EnemyType("broodmother", phrase("Broodmother"), 0, _BOSS, 195,
              (Move(8, summons="spiderling"), Move(4, blows=2, dazes=1), Move(14, might=1)),
              {"brood": 1}),

    _kept("tome", 105, Move(5, blows=2), Move(9, hexes=2), Move(16, might=1)),
    _kept("wraith", 99, Move(9), Move(13, might=2), siphon=1),
    _kept("owl", 96, Move(block=10, might=1), Move(3, blows=3), Move(13), pierce=1),
    EnemyType("quill", phrase("Flying Quill"), 1, _COMMON, 47,
              (Move(2, blows=2), Move(8), Move(5, might=1))),
    EnemyType("bookworm", phrase("Bookworm"), 1, _COMMON, 75,
              (Move(6, dazes=1), Move(heal=9, block=6, for_all=True), Move(10))),
    EnemyType("bust", phrase("Marble Bust"), 1, _COMMON, 79,
              (Move(might=2, for_all=True), Move(9, cracks=1), Move(6, block=9))),
    EnemyType("inkling", phrase("Ink Sprite"), 1, _COMMON, 44, (Move(5, hexes=1), Move(9)),
              {"burst": 4}),
    _kept("imp", 230, Move(15), Move(9, blows=2, might=2), guard=12, thorns=1),
    _kept("duelist", 270, Move(17), charge=4, pierce=2),
    EnemyType("librarian", phrase("Head Librarian"), 1, _ELITE, 195,
              (Move(10, dazes=2), Move(9, summons="quill"), Move(18)), {"mourn": 2}),
    _kept("golem", 590, Move(15, block=14), Move(7, blows=3), Move(block=22, might=3), Move(31),
          plated=1),
    EnemyType("kraken", phrase("Ink Kraken"), 1, _BOSS, 610,
              (Move(4, blows=4), Move(18, cracks=2), Move(12, might=2), Move(25)), {"blot": 1}),

    _kept("watcher", 280, Move(12, hexes=1), Move(16), Move(6, blows=3, might=2), ambush=1),
    _kept("djinn", 265, Move(4, blows=3), Move(15, might=2), rage=2),
    _kept("gargoyle", 240, Move(11, block=16), Move(19), thorns=1),
    EnemyType("comet", phrase("Comet Pup"), 2, _COMMON, 120, (Move(7, might=2), Move(4, blows=2)),
              {"burst": 6}),
    EnemyType("harpy", phrase("Gale Harpy"), 2, _COMMON, 155,
              (Move(8, dazes=1), Move(2, blows=3), Move(12)), {"thief": 10}),
    EnemyType("acolyte", phrase("Moon Acolyte"), 2, _COMMON, 170,
              (Move(block=12, might=2, for_all=True), Move(9, cracks=1),
               Move(7, heal=12, for_all=True))),
    EnemyType("vane", phrase("Weathervane"), 2, _COMMON, 180, (Move(6, blows=2), Move(9, block=10)),
              {"mourn": 4}),
    _kept("warden", 660, Move(22), charge=4, guard=18, leech=8),
    _kept("hydra", 480, Move(8, blows=3), Move(22, might=2), regrowth=80, curse=2),
    EnemyType("griffin", phrase("Thunder Griffin"), 2, _ELITE, 630,
              (Move(21, cracks=2), Move(8, blows=3, might=2), Move(34)), {"curl": 2}),
    _kept("archmage", 1470, Move(16, hexes=2), Move(7, blows=4), Move(block=30, might=2), Move(31),
          nova=4),
    EnemyType("bell", phrase("Hollow Bell"), 2, _BOSS, 1520,
              (Move(16, dazes=1), Move(7, blows=3), Move(11, block=26), Move(28)), {"toll": 6}),
)
# fmt: on

GROUPS = tuple(
    tuple(group.split("+"))
    for group in """
    ooze  rat  sporeling  bat+bat  bat+bat+spiderling  snail+bat  keg+keg
    spiderling+spiderling+spiderling
    rat+spiderling  ooze+spiderling  keg+bat  snail+spiderling
    mimic  goblin  jailer+bat
    bone_king  broodmother

    tome+quill  wraith+inkling  owl+quill  quill+quill+quill  bookworm+bust  bust+quill+quill
    inkling+inkling+quill
    bookworm+inkling+quill  wraith+quill  tome+inkling  owl+inkling  bookworm+owl
    imp  duelist  librarian+quill
    golem  kraken

    watcher+comet  djinn+comet  gargoyle+harpy  comet+comet+comet  harpy+harpy  acolyte+vane
    vane+comet+comet
    acolyte+harpy+comet  djinn+acolyte  watcher+acolyte  gargoyle+comet  vane+harpy
    warden  hydra  griffin
    archmage  bell
    """.split()  # noqa: SIM905
)
