"""The potions. Each is drunk in a fight, for no energy."""

from typing import Any

from clashapp.rules.ladder.rows import Kind
from clashapp.rules.ladder.tower.rows import Card
from clashapp.rules.phrases import phrase


def _potion(key: str, name: str, **figures: Any) -> Card:
    return Card(key, name, "🧪", Kind.SKILL, 0, **figures)


POTIONS = (
    _potion("dragon_spit", phrase("Dragon Spit"), damage=24),
    _potion("bottled_storm", phrase("Bottled Storm"), damage=14, hits_all=True),
    _potion("granite_milk", phrase("Granite Milk"), block=16),
    _potion("troll_broth", phrase("Troll Broth"), heal=12),
    _potion("giant_sweat", phrase("Giant’s Sweat"), strength=3),
    _potion("quicksilver", phrase("Quicksilver"), energy=2),
    _potion("owl_tea", phrase("Owl Tea"), draw=3, energy=1),
    _potion("adder_juice", phrase("Adder Juice"), poison=9),
    _potion("winter_flask", phrase("Winter Flask"), chill=3, hits_all=True),
    _potion("glass_acid", phrase("Glass Acid"), expose=3, hits_all=True),
    _potion("slow_honey", phrase("Slow Honey"), block=8, stored_energy=2),
    _potion("berserk_brew", phrase("Berserk Brew"), hp_cost=4, strength=2, energy=2),
)
