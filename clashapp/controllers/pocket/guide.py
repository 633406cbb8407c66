"""Pocket Clash explained: its rules for the launcher, and its terms for the tips."""

from clashapp.rules.pocket.battle import BURST_MISS_PERCENT, BURST_SPREAD, STRIKE_SPREAD
from clashapp.rules.pocket.species import SPECIES, SQUAD_SIZE

GLOSSARY = {
    "strike": f"Strike deals ATK, give or take {STRIKE_SPREAD}. It never misses.",
    "burst": f"Burst deals BURST, give or take {BURST_SPREAD}. "
    f"It misses {BURST_MISS_PERCENT}% of the time.",
    "guard": "Guard acts before any attack, and halves the next hit of this round.",
    "heal": "Heal acts before any attack, and stops at full HP.",
    "switch": "A switch comes first, and takes your whole round.",
    "ready": "This creature can act, and has no guard up.",
    "hp": "At 0 HP a creature faints, and the next in its squad steps in.",
    "speed": "Of two attacks, that of the creature with more SPD lands first.",
    "champion": "The Champion brings its own squad, and thinks two rounds ahead. "
    "It sees neither your choice nor the dice.",
} | {
    s.id: f"{s.name}’s Strike deals about {s.attack}, and its Burst about {s.burst}. "
    f"It heals {s.heal}. With SPD {s.speed}, it attacks before any slower creature."
    for s in SPECIES.values()
}

RULES = (
    ("🎯", "The aim", f"Pick {SQUAD_SIZE} creatures, and outlast the rival’s. {GLOSSARY['hp']}"),
    (
        "⏱️",
        "A round",
        f"Both sides choose at once. {GLOSSARY['switch']} {GLOSSARY['speed']}",
    ),
    ("⚔️", "Actions", " ".join(GLOSSARY[move] for move in ("strike", "burst", "guard", "heal"))),
    (
        "👑",
        "Rivals",
        f"A solo run meets a random squad, and a QR challenge a friend’s. {GLOSSARY['champion']}",
    ),
)
