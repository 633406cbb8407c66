"""The four fighters of the first tournament rules, and the moves that all fighters share."""

from dataclasses import replace

from clashapp.rules.catalogue import table
from clashapp.rules.fight.content import Rank, Shot
from clashapp.rules.phrases import phrase
from clashapp.rules.street import catalogue as classic
from clashapp.rules.street.tournament.content import (
    Attack,
    Evades,
    TournamentCharacter,
)

# fmt: off
PUNCH = Attack(
    "punch", damage=8, startup=5, active=3, length=17, stun=15, block_stun=11, push=30,
    reach=66, low=98, high=122, name=phrase("Punch"), pose="punch")
KICK = Attack(
    "kick", damage=14, startup=10, active=4, length=34, stun=23, block_stun=15, push=40,
    reach=100, low=54, high=84, name=phrase("Kick"), pose="kick")
UPPERCUT = Attack(
    "uppercut", damage=16, startup=5, active=8, length=36, stun=22, block_stun=12, push=40,
    reach=56, low=90, high=270, knocks_down=True, evades=Evades.AIR_ATTACKS,
    name=phrase("Uppercut"), pose="uppercut")
AIR_KICK = Attack(
    "air_kick", damage=13, startup=6, active=12, length=26, stun=22, block_stun=14, push=20,
    reach=52, low=0, high=56, aerial=True, name=phrase("Flying kick"), pose="airKick")
THROW = Attack(
    "throw", damage=24, startup=6, active=2, length=30, stun=0, push=60,
    reach=34, low=60, high=130, knocks_down=True, name=phrase("Throw"), pose="throw")

_FIREBALL = Attack(
    "special", damage=15, chip=3, startup=13, active=3, length=44, cooldown=80, stun=24,
    block_stun=20, push=60, shot=Shot(17, 9), rank=Rank.SPECIAL,
    name=phrase("Fireball"), pose="special", sound="fire")
_INFERNO = Attack(
    "super", damage=17, chip=4, hits=3, startup=8, active=3, length=56, stun=24, block_stun=18,
    push=70, knocks_down=True, shot=Shot(44, 12), rank=Rank.SUPER, evades=Evades.EVERYTHING,
    name=phrase("Inferno"), pose="special", sound="burst")
_RUSH = Attack(
    "special", damage=15, chip=3, startup=10, active=13, length=42, cooldown=100, stun=22,
    block_stun=12, push=36, reach=40, low=40, high=130, dash=16, knocks_down=True,
    rank=Rank.SPECIAL, evades=Evades.PROJECTILES,
    name=phrase("Lightning Rush"), pose="rush", sound="power")
_THUNDER = Attack(
    "super", damage=14, chip=3, hits=4, startup=5, active=26, length=62, stun=24, block_stun=12,
    push=30, reach=50, low=20, high=150, dash=17, knocks_down=True, rank=Rank.SUPER,
    evades=Evades.EVERYTHING, name=phrase("Thunder Flurry"), pose="rush", sound="burst")
_LANCE = Attack(
    "special", damage=11, chip=3, startup=13, active=3, length=46, cooldown=100, stun=20,
    block_stun=22, push=30, freeze=48, shot=Shot(23, 7), rank=Rank.SPECIAL,
    name=phrase("Ice Lance"), pose="special", sound="frost")
_AVALANCHE = Attack(
    "super", damage=46, chip=11, startup=9, active=8, length=62, stun=24, block_stun=20, push=50,
    reach=230, low=0, high=250, knocks_down=True, rank=Rank.SUPER, evades=Evades.EVERYTHING,
    name=phrase("Avalanche"), pose="slam", sound="burst")

_SCYTHE = replace(KICK, damage=16, startup=12, length=38, stun=25, reach=124, name=phrase("Scythe"))
_QUAKE = Attack(
    "special", damage=17, chip=4, startup=16, active=3, length=46, cooldown=90, stun=22,
    block_stun=20, push=60, knocks_down=True, shot=Shot(34, 8, height=34), rank=Rank.SPECIAL,
    name=phrase("Quake"), pose="slam", sound="doom")
_DIVE = Attack(
    "dive", damage=18, chip=4, startup=9, active=24, length=36, stun=22, block_stun=8, push=30,
    reach=36, low=-10, high=70, dash=11, dive=13, aerial=True, knocks_down=True, rank=Rank.SPECIAL,
    name=phrase("Falling Star"), pose="airKick", sound="power")
_BLACKOUT = Attack(
    "super", damage=13, chip=3, hits=5, startup=20, active=26, length=84, stun=24, block_stun=14,
    push=40, reach=900, low=60, high=124, knocks_down=True, rank=Rank.SUPER,
    name=phrase("Blackout"), pose="special", sound="burst")

BLAZE = TournamentCharacter(
    "blaze", "Blaze", health=180, speed=4, back_speed=3, text=classic.BLAZE.text,
    moves=table(PUNCH, KICK, UPPERCUT, AIR_KICK, THROW, _FIREBALL, _INFERNO))
VOLT = TournamentCharacter(
    "volt", "Volt", health=162, speed=5, back_speed=4, text=classic.VOLT.text,
    moves=table(replace(PUNCH, damage=7, startup=4, length=16), replace(KICK, damage=13),
                UPPERCUT, AIR_KICK, THROW, _RUSH, _THUNDER))
GLACIER = TournamentCharacter(
    "glacier", "Glacier", health=186, speed=3, back_speed=3, text=classic.GLACIER.text,
    moves=table(PUNCH, KICK, UPPERCUT, AIR_KICK, replace(THROW, damage=28, reach=42),
                _LANCE, _AVALANCHE))
ONYX = TournamentCharacter(
    "onyx", "Onyx", health=220, speed=4, back_speed=3, is_playable=False,
    text=phrase("The champion of the rooftops, who strikes from the dark."),
    moves=table(PUNCH, _SCYTHE, UPPERCUT, AIR_KICK, THROW, _QUAKE, _DIVE, _BLACKOUT))
# fmt: on
