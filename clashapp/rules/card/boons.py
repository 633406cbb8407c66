"""The boons of Card Clash. Every fifth win offers three, and the one taken lasts for the run."""

from clashapp.rules.card import moments, perks
from clashapp.rules.card.perks import Perk, PerkFight
from clashapp.rules.card.stats import Stats
from clashapp.rules.deckplay.events import Event
from clashapp.rules.deckplay.moments import (
    BlockFades,
    FightBegins,
    FightIsWon,
    TurnBegins,
    TurnEnds,
)
from clashapp.rules.phrases import phrase
from clashapp.rules.rng import Rng

WINS_A_BOON, OFFERED = 5, 3
# A boon that is a rule comes once, and a bonus twice. These never run out.
ENDLESS = ("whetstone", "iron_skin", "midas_touch")


def _thorns(fight: PerkFight, percent: int, moment: BlockFades) -> list[Event]:
    return fight.harm_enemy("thorns", moment.blocked * percent // 100)


def _frostbite(fight: PerkFight, percent: int, _moment: object) -> list[Event]:
    return fight.harm_enemy("frostbite", fight.stacks("chill") * percent // 100)


def _execute(fight: PerkFight, percent: int, _moment: object) -> list[Event]:
    hp, most = fight.enemy_health()
    return fight.harm_enemy("headsman", hp) if hp * 100 <= most * percent else []


def _spread(fight: PerkFight, percent: int, moment: FightBegins) -> list[Event]:
    spread = (fight.inflict(status, n * percent // 100) for status, n in moment.statuses.items())
    return [event for events in spread for event in events]


def _heal_more(_fight: PerkFight, percent: int, moment: FightIsWon) -> None:
    moment.heal_percent += percent


def _heal_by_damage(fight: PerkFight, percent: int, moment: moments.CardIsPaid) -> list[Event]:
    healed = moment.card.damage * percent // 100
    return fight.heal(healed) if healed else []


def _bonus(boon_id: str, name: str, icon: str, stats: Stats, element: str = "strike") -> Perk:
    return Perk(boon_id, name, icon, "", {}, element=element, stats=stats)


# Their hooks run in this order.
# fmt: off
BOONS = {boon.id: boon for boon in (
    _bonus("whetstone", phrase("Whetstone"), "🗡️", Stats(damage_percent=25)),
    _bonus("iron_skin", phrase("Iron Skin"), "🛡️", Stats(block_percent=25), "guard"),
    _bonus("bellows", phrase("Bellows"), "🔥", Stats(burn_percent=100), "fire"),
    _bonus("deep_winter", phrase("Deep Winter"), "❄️", Stats(chill_percent=50), "frost"),
    _bonus("dark_star", phrase("Dark Star"), "🌑", Stats(doom_percent=80), "void"),
    _bonus("wellspring", phrase("Wellspring"), "⚡", Stats(energy=1), "oracle"),
    _bonus("midas_touch", phrase("Midas Touch"), "💰", Stats(gold_percent=30)),
    Perk("heat_haze", phrase("Heat Haze"), "♨️",
         phrase("At End Turn, gain block worth {amount}% of the enemy’s Burn."),
         {TurnEnds: perks.block_from("burn")}, 50, "fire"),
    Perk("dread", phrase("Dread"), "😱",
         phrase("At End Turn, gain block worth {amount}% of the enemy’s Doom."),
         {TurnEnds: perks.block_from("doom")}, 200, "void"),
    Perk("frostbite", phrase("Frostbite"), "🥶",
         phrase("At End Turn, Chill deals {amount}% of its stacks."),
         {TurnEnds: _frostbite}, 100, "frost"),
    Perk("headsman", phrase("Headsman"), "☠️",
         phrase("At End Turn, finish off an enemy with {amount}% HP or less."),
         {TurnEnds: _execute}, 15, "spark"),
    Perk("thorns", phrase("Thorns"), "🌵",
         phrase("The enemy takes {amount}% of the damage that you block."),
         {BlockFades: _thorns}, 100, "guard"),
    Perk("stonewall", phrase("Stonewall"), "🧱",
         phrase("Keep {amount}% of your unused block."),
         {BlockFades: perks.keep_block}, 40, "guard"),
    Perk("contagion", phrase("Contagion"), "🦠",
         phrase("Each enemy starts with {amount}% of the last one’s statuses."),
         {FightBegins: _spread}, 40, "spark"),
    Perk("ambush", phrase("Ambush"), "🐆",
         phrase("Each battle starts with {amount} extra energy."),
         {TurnBegins: perks.open_with_energy}, 3, "oracle"),
    Perk("momentum", phrase("Momentum"), "🎳",
         phrase("A card that costs 3 or more gives {amount} energy back."),
         {moments.CardIsPaid: perks.refund_costly_card}, 1, "oracle"),
    Perk("leech", phrase("Leech"), "🧛",
         phrase("Each card heals you for {amount}% of its base damage."),
         {moments.CardIsPaid: _heal_by_damage}, 5, "heal"),
    Perk("troll_blood", phrase("Troll Blood"), "🧪",
         phrase("A win heals {amount}% more of your max HP."),
         {FightIsWon: _heal_more}, 25, "heal"),
)}
# fmt: on


def offer(seed: int, taken: list[str]) -> list[str]:
    """The boons on offer. They have their own generator, so choosing late changes nothing."""
    left = [
        key for key, boon in BOONS.items() if key in ENDLESS or taken.count(key) < 2 - bool(boon.on)
    ]
    return Rng.seeded(seed, f"boon {len(taken)}").shuffled(left)[:OFFERED]


def share_of_skipped(first_round: int, outgrown: int) -> int:
    """A later start gets all boons of the outgrown rounds, and two in three of the others."""
    skipped = (first_round - 1) // WINS_A_BOON
    whole = min(skipped, outgrown // WINS_A_BOON)
    return whole + ((skipped - whole) * 2 + 2) // 3
