"""Arcane Ladder's cards, enemies and upgrades, as version 1 of its rules has them."""

from clashapp.rules.catalogue import table
from clashapp.rules.ladder.rows import Card, EnemyType, Kind, Upgrade
from clashapp.rules.phrases import phrase

# fmt: off
STRIKE = Card("strike", phrase("Strike"), "⚔️", Kind.ATTACK, 1,
              phrase("Deal {damage} damage."), damage=6)
GUARD = Card("guard", phrase("Guard"), "🛡️", Kind.BLOCK, 1, phrase("Gain {block} block."), block=6)
SPARK = Card("spark", phrase("Spark"), "✨", Kind.ATTACK, 0,
             phrase("Deal {damage} damage. Free."), damage=3)
DRAIN = Card("drain", phrase("Drain"), "💚", Kind.SKILL, 1,
             phrase("Deal {damage}. Heal {heal}."), damage=4, heal=3)
FURY = Card("fury", phrase("Fury"), "🔥", Kind.POWER, 2,
            phrase("+{strength} attack this battle, then hit {damage}."), strength=2, damage=5)
BARRIER = Card("barrier", phrase("Barrier"), "🔷", Kind.BLOCK, 2,
               phrase("Gain {block} block and +{stored_energy} max energy next turn."),
               block=10, stored_energy=1)
VENOM = Card("venom", phrase("Venom"), "☠️", Kind.ATTACK, 1,
             phrase("Deal {damage}. Enemy loses {weaken} attack."), damage=4, weaken=2)
FOCUS = Card("focus", phrase("Focus"), "🌀", Kind.SKILL, 0,
             phrase("Gain {block} block. Draw a card."), block=3, draw=1)
HEX = Card("hex", phrase("Hex"), "🕯️", Kind.CURSE, 1,
           phrase("Does nothing. Play it to remove it."))
# fmt: on

CARDS = table(STRIKE, GUARD, SPARK, DRAIN, FURY, BARRIER, VENOM, FOCUS, HEX)
STARTING_DECK = ("strike", "strike", "strike", "guard", "guard", "spark")

ENEMIES = (
    EnemyType("goblin", phrase("Goblin Gambler"), hp=20, attack=5),
    EnemyType("imp", phrase("Shield Imp"), hp=26, attack=7),
    EnemyType("duelist", phrase("Crystal Duelist"), hp=34, attack=9),
    EnemyType("warden", phrase("Ladder Warden"), hp=46, attack=11),
    EnemyType("hydra", phrase("Crown Hydra"), hp=62, attack=13),
)


def offer_of(card: Card, rating: int) -> Upgrade:
    return Upgrade(card.id, phrase("Add {card}"), card.icon, card.text, card=card, rating=rating)


# fmt: off
UPGRADES = table(
    Upgrade("damage", phrase("+{damage} Strike Damage"), STRIKE.icon,
            phrase("All attack cards hit harder."), damage=2, rating=6),
    Upgrade("block", phrase("+{block} Block"), GUARD.icon,
            phrase("All block cards give more armor."), block=3, rating=8),
    Upgrade("max_hp", phrase("+{max_hp} Max HP"), "❤️",
            phrase("Raise max HP by {max_hp} and heal {max_hp}."), max_hp=6, rating=4),
    offer_of(DRAIN, rating=5),
    offer_of(FURY, rating=1),
    offer_of(BARRIER, rating=3),
    offer_of(VENOM, rating=2),
    offer_of(FOCUS, rating=7),
)
# fmt: on
