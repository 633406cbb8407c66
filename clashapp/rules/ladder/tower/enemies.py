"""The Tower's enemies. Each repeats a pattern of moves, and has some of the Ladder's twists."""

from clashapp.rules.catalogue import table
from clashapp.rules.ladder import content as ladder
from clashapp.rules.ladder.tower.rows import EnemyType, Move, Rank
from clashapp.rules.phrases import phrase

_LADDER_NAMES = {enemy.id: enemy.name for enemy in ladder.ENEMIES}


def _ladder_elite(enemy: str, act: int, hp: int, *pattern: Move, **twists: int) -> EnemyType:
    """One of the Ladder's five, who come back as elites."""
    return EnemyType(enemy, _LADDER_NAMES[enemy], act, Rank.ELITE, hp, pattern, twists)


_COMMON, _ELITE, _BOSS = Rank

# fmt: off
ENEMIES = table(
    EnemyType("ooze", phrase("Cellar Ooze"), 0, _COMMON, 26,
              (Move(8), Move(6, block=5)), {"regrowth": 14}),
    EnemyType("rat", phrase("Rat Brigand"), 0, _COMMON, 38,
              (Move(3, blows=2), Move(10), Move(block=6, might=2)), {"ambush": 1}),
    EnemyType("sporeling", phrase("Sporeling"), 0, _COMMON, 42,
              (Move(5), Move(8, might=1), Move(11)), {"curse": 2}),
    EnemyType("mimic", phrase("Grinning Mimic"), 0, _ELITE, 54,
              (Move(block=9, might=1), Move(15), Move(5, blows=2)), {"leech": 4}),
    _ladder_elite("goblin", 0, 56, Move(4, blows=2), Move(12, hexes=1), Move(8, block=6), rage=2),
    EnemyType("bone_king", phrase("Bone King"), 0, _BOSS, 84,
              (Move(9, block=6), Move(4, blows=3), Move(hexes=1, might=2), Move(16)),
              {"regrowth": 30}),

    EnemyType("tome", phrase("Biting Tome"), 1, _COMMON, 62,
              (Move(5, blows=2), Move(9, hexes=2), Move(16, might=1))),
    EnemyType("wraith", phrase("Candle Wraith"), 1, _COMMON, 58,
              (Move(9), Move(12, might=2)), {"siphon": 1}),
    EnemyType("owl", phrase("Owl Scholar"), 1, _COMMON, 56,
              (Move(block=10, might=1), Move(4, blows=3), Move(12)), {"pierce": 1}),
    _ladder_elite("imp", 1, 72, Move(11), Move(6, blows=2, might=1), guard=8, thorns=1),
    _ladder_elite("duelist", 1, 88, Move(11), charge=2, pierce=2),
    EnemyType("golem", phrase("Clockwork Golem"), 1, _BOSS, 180,
              (Move(11, block=10), Move(5, blows=3), Move(block=14, might=2), Move(24))),

    EnemyType("watcher", phrase("Void Watcher"), 2, _COMMON, 88,
              (Move(11, hexes=1), Move(16), Move(6, blows=3, might=1)), {"ambush": 1}),
    EnemyType("djinn", phrase("Storm Djinn"), 2, _COMMON, 86,
              (Move(4, blows=3), Move(15, might=1)), {"rage": 1}),
    EnemyType("gargoyle", phrase("Gargoyle"), 2, _COMMON, 76,
              (Move(10, block=12), Move(19)), {"thorns": 1}),
    _ladder_elite("warden", 2, 120, Move(14), charge=2, guard=10, leech=4),
    _ladder_elite("hydra", 2, 90, Move(5, blows=3), Move(16, might=1), regrowth=40, curse=2),
    EnemyType("archmage", phrase("Star Archmage"), 2, _BOSS, 205,
              (Move(13, hexes=2), Move(5, blows=4), Move(block=18, might=2), Move(27)),
              {"regrowth": 80}),
)
# fmt: on
