"""The cards that any hero may find."""

from clashapp.rules.ladder.tower.rows import Card
from clashapp.rules.ladder.tower.second.making import (
    ATTACK,
    BLOCK,
    COMMON,
    RARE,
    SKILL,
    UNCOMMON,
    pair,
)
from clashapp.rules.phrases import phrase

# fmt: off
CARDS = (
    *pair(5, COMMON, Card("sweep", phrase("Sweep"), "🧹", ATTACK, 1, damage=10, hits_all=True),
          damage=14),
    *pair(5, COMMON, Card("lunge", phrase("Lunge"), "🏹", ATTACK, 1, damage=9, draw=1), damage=14),
    *pair(7.5, COMMON, Card("cloak", phrase("Cloak"), "🧥", BLOCK, 1, block=6, chill=1), block=9,
          chill=2),
    *pair(5.5, COMMON, Card("gather", phrase("Gather"), "🧘", SKILL, 1, block=4, stored_energy=2),
          block=8),
    *pair(5, UNCOMMON, Card("pilfer", phrase("Pilfer"), "👛", ATTACK, 1, damage=12, gold=15,
                            once=True), damage=17, gold=22),
    *pair(7.5, UNCOMMON, Card("poultice", phrase("Poultice"), "🌿", SKILL, 1, heal=4, once=True),
          heal=7),
    *pair(5.5, UNCOMMON, Card("glare", phrase("Glare"), "👁️", SKILL, 0, expose=1, chill=1,
                              hits_all=True, once=True), expose=2, chill=2),
    *pair(6, UNCOMMON, Card("hail", phrase("Hail"), "🌨️", ATTACK, 2, damage=11, chill=2,
                            hits_all=True), damage=16),
    *pair(6, RARE, Card("boulder", phrase("Boulder"), "🎱", ATTACK, 3, damage=40), damage=54),
    *pair(7.5, RARE, Card("windfall", phrase("Tailwind"), "🍃", SKILL, 0, energy=2, draw=1,
                          once=True), energy=3),
)
# fmt: on
