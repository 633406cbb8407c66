"""Card packs, gear packs and eggs. The odds that are shown come from the table that is rolled."""

from dataclasses import dataclass
from fractions import Fraction

from clashapp.rules.card.rarity import COMMON, EPIC, LEGENDARY, RARE, Rarity
from clashapp.rules.phrases import phrase
from clashapp.rules.rng import Rng


@dataclass(frozen=True, slots=True)
class Pack:
    id: str
    name: str
    icon: str
    holds: str
    price: int
    # One weight a rarity, and the lowest rarity of each piece.
    weights: tuple[int, int, int, int, int]
    floors: tuple[Rarity, ...]

    def odds(self) -> dict[Rarity, Fraction]:
        """Each rarity's share of all pieces, guarantees included."""
        shares = dict.fromkeys(Rarity, Fraction())
        for floor in self.floors:
            for rarity in list(Rarity)[floor:]:
                shares[rarity] += Fraction(self.weights[rarity], sum(self.weights[floor:]))
        return {rarity: share / len(self.floors) for rarity, share in shares.items() if share}

    def roll(self, rng: Rng) -> list[Rarity]:
        return [Rarity(floor + rng.weighted(self.weights[floor:])) for floor in self.floors]


# fmt: off
PACKS = {pack.id: pack for pack in (
    Pack("starter_pack", phrase("Starter Pack"), "🎴", "card", 180, (660, 290, 40, 8, 2),
         (COMMON, COMMON, RARE)),
    Pack("rare_pack", phrase("Rare Pack"), "🎁", "card", 360, (420, 400, 140, 32, 8),
         (COMMON, RARE, RARE)),
    Pack("mythic_pack", phrase("Mythic Pack"), "🌟", "card", 640, (300, 400, 200, 75, 25),
         (COMMON, COMMON, EPIC, LEGENDARY)),

    Pack("gear_pack", phrase("Gear Pack"), "🧰", "gear", 650, (520, 340, 110, 25, 5),
         (COMMON, COMMON)),
    Pack("relic_pack", phrase("Relic Gear Pack"), "🏺", "gear", 1200, (150, 420, 320, 90, 20),
         (COMMON, RARE)),
    Pack("cosmic_pack", phrase("Cosmic Gear Pack"), "🚀", "gear", 2000, (0, 330, 450, 180, 40),
         (RARE, LEGENDARY)),

    Pack("small_egg", phrase("Small Egg"), "🥚", "pet", 300, (58, 30, 10, 2, 0), (COMMON,)),
    Pack("glowing_egg", phrase("Glowing Egg"), "🐣", "pet", 750, (15, 33, 33, 16, 3), (COMMON,)),
    Pack("void_egg", phrase("Void Egg"), "🌑", "pet", 1600, (0, 10, 30, 38, 22), (COMMON,)),
)}
# fmt: on
