"""Card Clash's cards. `element` picks a card's colour and its particles."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from clashapp.rules.card.rarity import COMMON, EPIC, LEGENDARY, MYTHIC, RARE, Rarity
from clashapp.rules.card.stats import Stats
from clashapp.rules.card.statuses import STATUSES
from clashapp.rules.phrases import phrase

HAND_SIZE = 3
SMALLEST_DECK, LARGEST_DECK = 6, 60
HIGHEST_CARD_LEVEL = 20
BONUS_PERCENT_A_LEVEL = 5
# The source of a payoff that is no status.
BLOCK = "block"


@dataclass(frozen=True, slots=True)
class Payoff:
    """Turns a share of the enemy's stacks of a status, or of the player's block, into more."""

    source: str
    percent: int
    # "damage" or "heal".
    gives: str = "damage"
    consumes: bool = False


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    name: str
    icon: str
    element: str
    rarity: Rarity
    cost: int
    damage: int = 0
    block: int = 0
    heal: int = 0
    gold: int = 0
    energy: int = 0
    # The stacks of each status that it leaves on the enemy.
    inflicts: Mapping[str, int] = field(default_factory=dict)
    unlock_wins: int = 0
    exclusive: bool = False
    payoff: Payoff | None = None
    breaks_shield: bool = False

    @property
    def is_attack(self) -> bool:
        return self.damage > 0 or (self.payoff is not None and self.payoff.gives == "damage")

    @property
    def hits_enemy(self) -> bool:
        return self.is_attack or bool(self.inflicts and not self.block)

    @property
    def rests(self) -> bool:
        """Whether it sits out the rest of the turn. A small deck would repeat it without end."""
        return self.energy > 0 or self.payoff is not None


# fmt: off
CARDS = {card.id: card for card in (
    Card("strike", phrase("Strike"), "⚔️", "strike", COMMON, 1, damage=5),
    Card("guard", phrase("Guard"), "🛡️", "guard", COMMON, 1, block=4),
    Card("mend", phrase("Mend"), "💚", "heal", COMMON, 1, heal=3),
    Card("spark", phrase("Spark"), "✨", "spark", RARE, 1, damage=7),
    Card("fireball", phrase("Fireball"), "🔥", "fire", RARE, 2, damage=9,
         inflicts={"burn": 3}, unlock_wins=2),
    Card("frost_hex", phrase("Frost Hex"), "❄️", "frost", RARE, 1, damage=3,
         inflicts={"chill": 2}, unlock_wins=3),
    Card("loot", phrase("Loot"), "💰", "gold", RARE, 1, gold=12, unlock_wins=4),
    Card("meteor", phrase("Meteor"), "☄️", "fire", EPIC, 4, damage=22,
         inflicts={"burn": 4}, unlock_wins=6),
    Card("aegis_titan", phrase("Aegis Titan"), "🏰", "guard", EPIC, 2, block=15, exclusive=True),
    Card("goldstorm", phrase("Goldstorm"), "🌪️", "gold", EPIC, 2, damage=14, gold=25,
         exclusive=True),
    Card("phoenix_nova", phrase("Phoenix Nova"), "🦅", "fire", LEGENDARY, 3, damage=18, heal=8,
         inflicts={"burn": 3}, exclusive=True),
    Card("oracle_surge", phrase("Oracle Surge"), "🔮", "oracle", LEGENDARY, 1, energy=3, block=3,
         exclusive=True),
    Card("void_king", phrase("Void King"), "👑", "void", MYTHIC, 5, damage=24,
         inflicts={"doom": 4}, exclusive=True),
    Card("warhammer", phrase("Warhammer"), "🔨", "strike", RARE, 3, damage=24, breaks_shield=True),

    Card("kindle", phrase("Kindle"), "🕯️", "fire", COMMON, 1, damage=2, inflicts={"burn": 2}),
    Card("ember_ward", phrase("Ember Ward"), "🏮", "fire", RARE, 1, block=4, inflicts={"burn": 2}),
    Card("flashfire", phrase("Flashfire"), "💥", "fire", RARE, 1, damage=3,
         payoff=Payoff("burn", 70)),
    Card("wildfire", phrase("Wildfire"), "🌋", "fire", EPIC, 3, inflicts={"burn": 18}),
    Card("combust", phrase("Combust"), "🧨", "fire", EPIC, 2,
         payoff=Payoff("burn", 300, consumes=True)),

    Card("rime_wall", phrase("Rime Wall"), "⛄", "frost", COMMON, 1, block=2,
         inflicts={"chill": 1}),
    Card("shield_bash", phrase("Shield Bash"), "🥊", "guard", RARE, 1, damage=2,
         payoff=Payoff(BLOCK, 60)),
    Card("ice_lance", phrase("Ice Lance"), "🏹", "frost", RARE, 2, damage=8,
         payoff=Payoff("chill", 100)),
    Card("glacier", phrase("Glacier"), "🏔️", "frost", EPIC, 3, block=14, inflicts={"chill": 4}),
    Card("shatter", phrase("Shatter"), "💠", "frost", EPIC, 2,
         payoff=Payoff("chill", 400, consumes=True)),
    Card("absolute_zero", phrase("Absolute Zero"), "🌨️", "frost", MYTHIC, 4, damage=20, block=12,
         inflicts={"chill": 6}, exclusive=True),

    Card("omen", phrase("Omen"), "👁️", "void", COMMON, 2, damage=3, inflicts={"doom": 1}),
    Card("night_veil", phrase("Night Veil"), "🌘", "void", RARE, 2, block=9, inflicts={"doom": 1}),
    Card("soul_siphon", phrase("Soul Siphon"), "🦇", "void", RARE, 1, damage=3,
         payoff=Payoff("doom", 50, gives="heal")),
    Card("death_knell", phrase("Death Knell"), "🔔", "void", EPIC, 3, inflicts={"doom": 5}),
    Card("reaper", phrase("Reaper"), "💀", "void", LEGENDARY, 2,
         payoff=Payoff("doom", 1600, consumes=True), exclusive=True),
)}
# fmt: on

STARTING_DECK = ("strike",) * 4 + ("guard",) * 3 + ("mend",)


@lru_cache(maxsize=512)
def empowered(card_id: str, level: int, stats: Stats) -> Card:
    """The card as it plays. A flat bonus counts once for each energy, so costly cards keep up."""
    card = CARDS[card_id]

    def grown(amount: int, bonus: int = 0, percent: int = 0) -> int:
        flat = amount + (level - 1) * max(1, amount // 4)
        flat += bonus * card.cost * (100 + BONUS_PERCENT_A_LEVEL * (level - 1)) // 100
        return amount and flat * (100 + percent) // 100

    def stacks(status: str, amount: int) -> int:
        might = 100 + STATUSES[status].percent_an_attack * stats.attack
        quarters = amount * (level + 3) * might // 100
        return (quarters * (100 + stats.percent_on(status)) // 100 + 1) // 4

    payoff = card.payoff
    return replace(
        card,
        damage=grown(card.damage, stats.attack, stats.damage_percent),
        block=grown(card.block, stats.block_power, stats.block_percent),
        heal=grown(card.heal),
        gold=grown(card.gold),
        inflicts={status: stacks(status, amount) for status, amount in card.inflicts.items()},
        payoff=payoff and replace(payoff, percent=payoff.percent * (level + 9) // 10),
    )
