"""Arcane Ladder explained: its rules for the launcher, and its terms for the tips."""

from clashapp.rules.ladder.content import ENEMIES, HAND_SIZE, MAX_ENERGY, STARTING_HP, Card
from clashapp.rules.ladder.twists import HIGHEST_LEVEL

GLOSSARY = {
    "hp": "At 0 HP the run ends. Wounds carry over to the next battle.",
    "attack": "Your attack bonus is added to every card that deals damage.",
    "block": "Block absorbs the enemy’s next attack, and is then cleared.",
    "energy": "Cards cost energy. When you can afford none, the enemy attacks.",
    "intent": "What the enemy will do when your turn ends.",
    "enemy_block": "The enemy’s block absorbs your damage until its next turn.",
    "score": "A card scores its damage and block, and each victory adds more.",
}

RULES = (
    (
        "👑",
        "The aim",
        f"Win {len(ENEMIES)} battles in a row with {STARTING_HP} HP to claim the crown. "
        f"{GLOSSARY['hp']}",
    ),
    (
        "🃏",
        "Your turn",
        f"You get {MAX_ENERGY} energy and {HAND_SIZE} new cards. {GLOSSARY['energy']} "
        f"{GLOSSARY['block']}",
    ),
    ("🎁", "Upgrades", "After each victory, take one of three: a new card, or a lasting bonus."),
    (
        "🪜",
        "Higher ladders",
        f"Each crown opens the next of {HIGHEST_LEVEL} higher ladders. "
        "Each gives the enemies one more twist, such as guarding, charging or cursing.",
    ),
)


def explain_card(card: Card) -> str:
    lines = (
        (card.damage, f"{card.damage} damage, plus your attack bonus."),
        (card.block, GLOSSARY["block"]),
        (card.heal, "Healing stops at your maximum HP."),
        (card.strength, "Its attack bonus lasts for this battle, and counts for this hit too."),
        (card.weaken, "The enemy stays weaker for this battle, and attacks for at least 1."),
        (card.stored_energy, "The extra energy is for the next turn only."),
        (card.draw, "Play it before your energy runs out."),
    )
    meanings = [line for applies, line in lines if applies] or ["It leaves after this battle."]
    return "\n".join([f"{card.kind.title()} card. Costs {card.cost} energy.", *meanings])
