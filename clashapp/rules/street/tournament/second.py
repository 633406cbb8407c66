"""Version 2 of the tournament's rules: seven fighters, each with two specials and a super."""

from collections.abc import Mapping
from dataclasses import replace

from clashapp.rules.catalogue import table
from clashapp.rules.fight.content import Rank, Shot
from clashapp.rules.phrases import phrase
from clashapp.rules.street.tournament import first
from clashapp.rules.street.tournament.content import Attack, Evades, TournamentCharacter
from clashapp.rules.street.tournament.first import AIR_KICK, KICK, PUNCH, THROW, UPPERCUT

_SPECIAL, _SUPER = Rank.SPECIAL, Rank.SUPER

# fmt: off
_RISING_FLAME = Attack(
    "special2", damage=18, chip=3, startup=4, active=8, length=58, cooldown=110, stun=22,
    block_stun=14, push=30, reach=58, low=40, high=190, rise=16, dash=3, knocks_down=True,
    rank=_SPECIAL, evades=Evades.EVERYTHING, spacing=range(105), zeal=5,
    name=phrase("Rising Flame"), pose="soar", sound="fire")
_FLASH_STEP = Attack(
    "special2", damage=12, chip=2, startup=28, active=3, length=50, cooldown=150, stun=28,
    block_stun=10, push=14, reach=84, low=70, high=124, warps=14, rank=_SPECIAL,
    evades=Evades.PROJECTILES, spacing=range(200, 440), zeal=4,
    name=phrase("Flash Step"), pose="warp", sound="reveal")
_ICE_MIRROR = Attack(
    "special2", damage=8, startup=3, active=22, length=46, cooldown=130, stun=20, push=10,
    freeze=34, parries=True, rank=_SPECIAL, spacing=range(160), zeal=8,
    name=phrase("Ice Mirror"), pose="parry", sound="frost")
_SHADOW_HOOK = Attack(
    "special2", damage=8, chip=2, startup=17, active=4, length=44, cooldown=130, stun=40,
    block_stun=12, push=-170, reach=250, low=84, high=120, rank=_SPECIAL,
    spacing=range(210, 300), zeal=14, name=phrase("Shadow Hook"), pose="hook", sound="doom")

_BEAR_HUG = Attack(
    "special", damage=25, startup=9, active=4, length=48, cooldown=110, stun=0, push=60, reach=76,
    low=60, high=130, dash=6, grabs=True, knocks_down=True, rank=_SPECIAL, spacing=range(140),
    zeal=22, name=phrase("Bear Hug"), pose="hug", sound="power")
_BULL_RUSH = Attack(
    "special2", damage=14, chip=3, startup=18, active=18, length=52, cooldown=110, stun=22,
    block_stun=14, push=30, reach=36, low=30, high=140, dash=11, has_armour=True,
    knocks_down=True, rank=_SPECIAL, spacing=range(150, 280), zeal=16,
    name=phrase("Bull Rush"), pose="charge", sound="thud")
_MOUNTAIN_DROP = Attack(
    "super", damage=52, startup=6, active=8, length=60, stun=0, push=90, reach=70, low=60,
    high=130, dash=10, grabs=True, knocks_down=True, rank=_SUPER, evades=Evades.EVERYTHING,
    name=phrase("Mountain Drop"), pose="hug", sound="burst")

_VINE_LASH = Attack(
    "special", damage=12, chip=2, startup=13, active=4, length=44, cooldown=90, stun=24,
    block_stun=16, push=70, reach=215, low=60, high=100, rank=_SPECIAL, spacing=range(170, 270),
    zeal=22, name=phrase("Vine Lash"), pose="lash", sound="whoosh")
_SEED_TRAP = Attack(
    "special2", damage=13, chip=3, startup=12, active=2, length=30, cooldown=140, stun=46,
    block_stun=26, push=0, shot=Shot(26, 0, height=20, life=400, lead=140, fuse=24, look="seed"),
    rank=_SPECIAL, spacing=range(260, 2000), zeal=60,
    name=phrase("Seed Trap"), pose="plant", sound="poison")
_BRAMBLE_WHEEL = Attack(
    "super", damage=13, chip=3, hits=4, startup=8, active=3, length=40, stun=24, block_stun=18,
    push=50, knocks_down=True, shot=Shot(62, 6, height=64, look="wheel"), rank=_SUPER,
    evades=Evades.EVERYTHING, name=phrase("Bramble Wheel"), pose="special", sound="burst")

_GUST = Attack(
    "special", damage=14, chip=3, startup=11, active=3, length=36, cooldown=70, stun=22,
    block_stun=18, push=110, shot=Shot(34, 11, life=22, look="gust"), rank=_SPECIAL,
    name=phrase("Gust"), pose="special", sound="whoosh")
_UPDRAFT = Attack(
    "special2", damage=16, chip=2, startup=7, active=10, length=22, cooldown=100, stun=22,
    block_stun=12, push=30, reach=54, low=20, high=170, rise=21, dash=5, knocks_down=True,
    rank=_SPECIAL, evades=Evades.PROJECTILES, spacing=range(130, 330), zeal=10,
    name=phrase("Updraft"), pose="soar", sound="jump")
_SWOOP = Attack(
    "dive", damage=13, chip=2, startup=7, active=24, length=36, stun=22, block_stun=13, push=24,
    reach=36, low=-10, high=70, dash=12, dive=12, aerial=True, rank=_SPECIAL,
    evades=Evades.PROJECTILES,
    name=phrase("Swoop"), pose="airKick", sound="whoosh")
_CYCLONE = Attack(
    "super", damage=11, chip=2, hits=5, startup=5, active=32, length=66, stun=24, block_stun=12,
    push=40, reach=64, low=0, high=250, dash=11, knocks_down=True, rank=_SUPER,
    evades=Evades.EVERYTHING, name=phrase("Cyclone"), pose="spin", sound="burst")
_BLACKOUT = replace(first.ONYX.moves["super"], damage=11)


def _with(fighter: TournamentCharacter, *moves: Attack) -> Mapping[str, Attack]:
    """Its moves and these, which take the place of any with their ids. The super comes last."""
    return table(*sorted([*fighter.moves.values(), *moves], key=lambda move: move.rank))


FIGHTERS = (
    replace(first.BLAZE, moves=_with(first.BLAZE, _RISING_FLAME),
            text=phrase("All-rounder with a fireball and a flaming uppercut."),
            taunt=phrase("Hope you dressed for the heat."),
            ending=phrase("The prize buys the old gym its roof back. Every evening, Blaze shows "
                          "the street’s children how to keep their guard up. Nobody pays.")),
    replace(first.VOLT, moves=_with(first.VOLT, _FLASH_STEP), health=174,
            text=phrase("Rushes through projectiles, and strikes from behind."),
            taunt=phrase("Blink, and you will miss your own defeat."),
            ending=phrase("The storm has put out every light in town. Volt runs one lap of the "
                          "power lines, and is home before the kettle has boiled.")),
    replace(first.GLACIER, moves=_with(first.GLACIER, _ICE_MIRROR),
            text=phrase("Patient fighter who freezes whoever attacks first."),
            taunt=phrase("Come on, then. I have all winter."),
            ending=phrase("Glacier carries the trophy up to Aurora Pass, and sets it in the snow. "
                          "It makes a fine feeder for the birds.")),
    replace(first.ONYX, moves=_with(first.ONYX, _SHADOW_HOOK, _BLACKOUT), health=203,
            is_playable=True,
            taunt=phrase("You have climbed a long way, only to fall."),
            ending=phrase("No challenger is left. For the first time in years, Onyx takes the "
                          "stairs down, and finds that the noodle stall is still open.")),
    TournamentCharacter(
        "granite", "Granite", health=183, speed=3, back_speed=2,
        moves=table(replace(PUNCH, damage=9, startup=6, length=19, stun=16),
                    replace(KICK, damage=15, startup=11, length=36, stun=25),
                    UPPERCUT, AIR_KICK, replace(THROW, damage=26, reach=42),
                    _BEAR_HUG, _BULL_RUSH, _MOUNTAIN_DROP),
        text=phrase("Slow grappler whose grabs cannot be blocked or broken."),
        taunt=phrase("Come here. You look like you need a hug."),
        ending=phrase("Granite spends the prize on a bakery. The dough has never been so well "
                      "kneaded, and no customer has ever complained.")),
    TournamentCharacter(
        "thistle", "Thistle", health=162, speed=4, back_speed=3,
        moves=table(PUNCH, replace(KICK, damage=13, reach=106), UPPERCUT, AIR_KICK, THROW,
                    _VINE_LASH, _SEED_TRAP, _BRAMBLE_WHEEL),
        text=phrase("Trapper who sows the ground, and lashes from afar."),
        taunt=phrase("Mind where you step. I have been gardening."),
        ending=phrase("The seeds that missed come up in spring. By summer the rooftops are one "
                      "garden, and Thistle has a hammock in the middle of it.")),
    TournamentCharacter(
        "gale", "Gale", health=172, speed=5, back_speed=4, air_jumps=1,
        moves=table(replace(PUNCH, damage=7, startup=4, length=16), replace(KICK, damage=13),
                    UPPERCUT, replace(AIR_KICK, reach=64), THROW, _GUST, _SWOOP, _UPDRAFT,
                    _CYCLONE),
        text=phrase("Lives in the air, with a second jump and a dive."),
        taunt=phrase("Look up. No, higher."),
        ending=phrase("From the highest roof, Gale can see another city, with higher ones. "
                      "The trophy is found on the ledge, with a note: “Too heavy.”")),
)
# fmt: on
