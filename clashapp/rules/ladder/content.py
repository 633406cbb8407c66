"""Arcane Ladder's cards, enemies and upgrades."""

from dataclasses import dataclass
from enum import StrEnum

STARTING_HP = 30
MAX_ENERGY = 3
HAND_SIZE = 4
OFFER_COUNT = 3


class Kind(StrEnum):
    ATTACK = "attack"
    BLOCK = "block"
    SKILL = "skill"
    POWER = "power"
    CURSE = "curse"


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    name: str
    icon: str
    kind: Kind
    cost: int
    text: str
    damage: int = 0
    block: int = 0
    heal: int = 0
    strength: int = 0
    weaken: int = 0
    stored_energy: int = 0
    draw: int = 0

    def describe(self, damage: int, block: int) -> str:
        return self.text.format(damage=damage, block=block, card=self)


@dataclass(frozen=True, slots=True)
class EnemyType:
    id: str
    name: str
    hp: int
    attack: int


@dataclass(frozen=True, slots=True)
class Upgrade:
    id: str
    name: str
    icon: str
    text: str
    damage: int = 0
    block: int = 0
    max_hp: int = 0
    card: Card | None = None


# fmt: off
STRIKE = Card("strike", "Strike", "⚔️", Kind.ATTACK, 1, "Deal {damage} damage.", damage=6)
GUARD = Card("guard", "Guard", "🛡️", Kind.BLOCK, 1, "Gain {block} block.", block=6)
SPARK = Card("spark", "Spark", "✨", Kind.ATTACK, 0, "Deal {damage} damage. Free.", damage=3)
DRAIN = Card("drain", "Drain", "💚", Kind.SKILL, 1, "Deal {damage}. Heal {card.heal}.",
             damage=4, heal=3)
FURY = Card("fury", "Fury", "🔥", Kind.POWER, 2,
            "+{card.strength} attack this battle, then hit {damage}.", strength=2, damage=5)
BARRIER = Card("barrier", "Barrier", "🔷", Kind.BLOCK, 2,
               "Gain {block} block and +{card.stored_energy} max energy next turn.",
               block=10, stored_energy=1)
VENOM = Card("venom", "Venom", "☠️", Kind.ATTACK, 1,
             "Deal {damage}. Enemy loses {card.weaken} attack.", damage=4, weaken=2)
FOCUS = Card("focus", "Focus", "🌀", Kind.SKILL, 0, "Gain {block} block. Draw a card.",
             block=3, draw=1)
HEX = Card("hex", "Hex", "🕯️", Kind.CURSE, 1, "Does nothing. Play it to be rid of it.")
# fmt: on

CARDS = {card.id: card for card in (STRIKE, GUARD, SPARK, DRAIN, FURY, BARRIER, VENOM, FOCUS, HEX)}
STARTING_DECK = (STRIKE, STRIKE, STRIKE, GUARD, GUARD, SPARK)

ENEMIES = (
    EnemyType("goblin", "Goblin Gambler", hp=20, attack=5),
    EnemyType("imp", "Shield Imp", hp=26, attack=7),
    EnemyType("duelist", "Crystal Duelist", hp=34, attack=9),
    EnemyType("warden", "Ladder Warden", hp=46, attack=11),
    EnemyType("hydra", "Crown Hydra", hp=62, attack=13),
)


def _more_damage(amount: int) -> Upgrade:
    text = "All attack cards hit harder."
    return Upgrade("damage", f"+{amount} Strike Damage", STRIKE.icon, text, damage=amount)


def _more_block(amount: int) -> Upgrade:
    text = "All block cards give more armor."
    return Upgrade("block", f"+{amount} Block", GUARD.icon, text, block=amount)


def _more_hp(amount: int) -> Upgrade:
    text = f"Raise max HP by {amount} and heal {amount}."
    return Upgrade("max_hp", f"+{amount} Max HP", "❤️", text, max_hp=amount)


def _add(card: Card) -> Upgrade:
    return Upgrade(card.id, f"Add {card.name}", card.icon, "Joins your deck.", card=card)


UPGRADES = {
    upgrade.id: upgrade
    for upgrade in (
        _more_damage(2),
        _more_block(3),
        _more_hp(6),
        *map(_add, (DRAIN, FURY, BARRIER, VENOM, FOCUS)),
    )
}


def victory_points(battle: int) -> int:
    return 50 + battle * 25
