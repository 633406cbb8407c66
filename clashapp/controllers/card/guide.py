"""Card Clash explained: its rules for the launcher, and its terms for the tips."""

from clashapp.rules.card import enemies
from clashapp.rules.card.cards import DOOM_DAMAGE, HAND_SIZE, SMALLEST_DECK, Card

GLOSSARY = {
    "hp": f"At 0 HP the run ends. Each win heals {enemies.VICTORY_HEAL_PERCENT}% of your maximum.",
    "energy": "Cards cost energy. It refills when you end the turn.",
    "block": "Block absorbs the enemy’s next attack, and is then cleared.",
    "burn": "Burn deals its stacks when you end the turn, then falls by 1.",
    "chill": "Chill takes its stacks off the enemy’s next attack, then falls by 1.",
    "doom": f"Doom deals {DOOM_DAMAGE} for each stack when you end the turn, then falls by 1.",
    "attack": "What the enemy deals when you end the turn, before your block. "
    f"From turn {enemies.ENRAGE_TURN} it enrages, and hits harder each turn.",
    "round": f"Each win makes the enemies {enemies.THREAT_PERCENT_A_WIN}% more of a threat. "
    f"Every {enemies.BOSS_EVERY}th round is a boss.",
    "gold": "Gold buys packs, gear, eggs and upgrades. You keep it when a run ends.",
    "wins": "Wins from all your runs. They unlock new cards.",
    "xp": "Winning and spending gold earn XP. Each level gives a skill point.",
    "piles": "You draw from the draw pile. When it is empty, the discards are shuffled into it.",
}

RULES = (
    ("🎯", "The aim", f"Beat an endless line of mages. {GLOSSARY['hp']} {GLOSSARY['round']}"),
    (
        "🃏",
        "Your turn",
        f"Spend energy on the {HAND_SIZE} cards in your hand. Each one played is replaced at once. "
        f"Then end the turn, and the enemy attacks. {GLOSSARY['block']}",
    ),
    ("🔥", "Statuses", " ".join(GLOSSARY[status] for status in ("burn", "chill", "doom"))),
    (
        "🛒",
        "What you keep",
        "Gold, cards, gear, pets and XP outlast every run. Open packs, merge two copies of a card "
        f"to level it up, learn skills, and keep a deck of at least {SMALLEST_DECK}.",
    ),
)


def explain_card(card: Card, level: int) -> str:
    terms = (GLOSSARY[term] for term in ("block", "burn", "chill", "doom") if getattr(card, term))
    rests = ["It sits out the rest of the turn."] if card.energy else []
    lead = f"{card.rarity.word.title()}, level {level}. Its figures include your gear and skills."
    return "\n".join([lead, *terms, *rests])
