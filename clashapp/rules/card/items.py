"""Gear and pets: what can be equipped in the four slots."""

from dataclasses import dataclass

from clashapp.rules.card.rarity import COMMON, EPIC, LEGENDARY, MYTHIC, RARE, Rarity
from clashapp.rules.card.stats import Stats
from clashapp.rules.phrases import phrase

SLOTS = ("weapon", "armor", "charm", "pet")
SPARES_A_MERGE = 2
# These four have one figure for each rarity.
POWERS = (10, 24, 45, 80, 130)
GEAR_PRICES = (220, 560, 1500, 4000, 9000)
PET_TRAINING_PRICES = (120, 180, 280, 450, 700)
PET_REFUNDS = (100, 150, 250, 400, 700)


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    name: str
    icon: str
    slot: str
    rarity: Rarity
    stats: Stats
    exclusive: bool = False

    @property
    def is_pet(self) -> bool:
        return self.slot == "pet"

    @property
    def highest_level(self) -> int:
        return 5 if self.is_pet else 10

    def power(self, level: int) -> int:
        return POWERS[self.rarity] * (level + 2) // 3


# fmt: off
ITEMS = {item.id: item for item in (
    Item("oak_wand", phrase("Oak Wand"), "🌿", "weapon", COMMON, Stats(attack=1)),
    Item("ember_blade", phrase("Ember Blade"), "🗡️", "weapon", RARE, Stats(attack=2)),
    Item("storm_trident", phrase("Storm Trident"), "🔱", "weapon", EPIC, Stats(attack=4)),
    Item("dragonbone_wand", phrase("Dragonbone Wand"), "🦴", "weapon", LEGENDARY, Stats(attack=7),
         exclusive=True),
    Item("starfall_scepter", phrase("Starfall Scepter"), "🌠", "weapon", MYTHIC, Stats(attack=10)),

    Item("travel_coat", phrase("Travel Coat"), "🧥", "armor", COMMON,
         Stats(max_hp=5, start_block=1)),
    Item("scale_mail", phrase("Scale Mail"), "🥋", "armor", RARE,
         Stats(max_hp=9, start_block=2, block_power=1)),
    Item("runic_plate", phrase("Runic Plate"), "🛡️", "armor", EPIC,
         Stats(max_hp=15, start_block=3, block_power=2)),
    Item("sun_mantle", phrase("Sun Mantle"), "🌞", "armor", LEGENDARY,
         Stats(max_hp=24, start_block=5, block_power=3)),
    Item("astral_aegis", phrase("Astral Aegis"), "🌌", "armor", MYTHIC,
         Stats(max_hp=36, start_block=7, block_power=5), exclusive=True),

    Item("lucky_clover", phrase("Lucky Clover"), "🍀", "charm", COMMON, Stats(gold_percent=10)),
    Item("merchant_ring", phrase("Merchant Ring"), "💍", "charm", RARE, Stats(gold_percent=21)),
    Item("mana_prism", phrase("Mana Prism"), "💎", "charm", EPIC, Stats(energy=1, gold_percent=9)),
    Item("shadow_dice", phrase("Shadow Dice"), "🎲", "charm", LEGENDARY,
         Stats(energy=1, gold_percent=30), exclusive=True),
    Item("eon_glass", phrase("Eon Glass"), "⏳", "charm", MYTHIC, Stats(energy=2, gold_percent=30)),

    Item("spark_cat", phrase("Spark Cat"), "🐱", "pet", COMMON, Stats(attack=1)),
    Item("guard_turtle", phrase("Guard Turtle"), "🐢", "pet", RARE, Stats(max_hp=4, start_block=2)),
    Item("coin_fox", phrase("Coin Fox"), "🦊", "pet", EPIC, Stats(victory_gold=6, gold_percent=15)),
    Item("mana_owl", phrase("Mana Owl"), "🦉", "pet", LEGENDARY, Stats(energy=1, xp_percent=15)),
    Item("void_dragon", phrase("Void Dragon"), "🐉", "pet", MYTHIC,
         Stats(attack=4, max_hp=12, energy=1)),
)}
# fmt: on
