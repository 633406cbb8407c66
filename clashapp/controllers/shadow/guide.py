"""Shadow Clash's rules, for the launcher. The game itself has no tips."""

from clashapp.rules.shadow.duel import GUARDED, HEALTH, STRIKE

GLOSSARY: dict[str, str] = {}

RULES = (
    ("🎯", "The aim", f"One round, and no clock. Take all of Vexa’s {HEALTH} health first."),
    (
        "👊",
        "Attack",
        f"A hit removes {STRIKE.damage}. After a swing you can neither attack nor guard for a "
        "moment, so strike from the tip of your range.",
    ),
    (
        "🛡️",
        "Defend",
        f"A guard cuts a hit to {GUARDED.damage}, and works only on the ground. "
        "The top of a jump clears an attack.",
    ),
)
