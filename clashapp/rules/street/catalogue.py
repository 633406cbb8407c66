"""The classic game's three fighters and its street. Distances are pixels of a 1280×720 window."""

from dataclasses import replace

from clashapp.rules.catalogue import Catalogues, table
from clashapp.rules.fight.body import ticks
from clashapp.rules.fight.content import Character, FightCatalogue, Move, Rank, Shot, Stage
from clashapp.rules.phrases import phrase

# fmt: off
_PUNCH = Move(
    "punch", damage=7, startup=4, active=4, length=13, cooldown=ticks(0.28), stun=ticks(0.16),
    push=34, reach=72, low=98, high=122, name=phrase("Punch"), pose="punch")
_KICK = Move(
    "kick", damage=12, startup=7, active=5, length=21, cooldown=ticks(0.45), stun=ticks(0.22),
    push=62, reach=94, low=54, high=84, name=phrase("Kick"), pose="kick")
_FIREBALL = Move(
    "special", damage=18, startup=9, active=4, length=22, cooldown=ticks(1.1), stun=ticks(0.28),
    push=70, shot=Shot(17, 640, life=ticks(1.5)), rank=Rank.SPECIAL,
    name=phrase("Fireball"), pose="special", sound="fire")
_RUSH = replace(
    _FIREBALL, damage=20, startup=6, active=ticks(0.22), length=30, cooldown=ticks(1.5), shot=None,
    reach=46, low=40, high=130, dash=980, name=phrase("Lightning Rush"), pose="rush", sound="power")
_LANCE = replace(
    _FIREBALL, damage=16, cooldown=ticks(1.65), shot=Shot(23, 520, life=ticks(1.7)),
    freeze=ticks(0.7), name=phrase("Ice Lance"), sound="frost")

BLAZE = Character(
    "blaze", "Blaze", health=110, speed=255, text=phrase("Balanced brawler with a fast fireball."),
    moves=table(_FIREBALL, replace(_KICK, damage=13), replace(_PUNCH, damage=8)))
VOLT = Character(
    "volt", "Volt", health=98, speed=285, text=phrase("Quick striker with a lightning rush dash."),
    moves=table(_RUSH, replace(_KICK, damage=11), _PUNCH))
GLACIER = Character(
    "glacier", "Glacier", health=120, speed=235, moves=table(_LANCE, _KICK, _PUNCH),
    text=phrase("Tankier fighter who freezes with an ice lance."))
# fmt: on
DOWNTOWN = Stage("downtown", phrase("Downtown"))

V1 = FightCatalogue(
    1, table(BLAZE, VOLT, GLACIER), table(DOWNTOWN), most_rounds=1, shares_rng_until=2
)
V2 = V1.next_version(most_rounds=3)
CATALOGUES = Catalogues(V1, V2)
