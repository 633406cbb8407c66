"""Street Clash explained: its rules for the launcher, and its terms for the tips."""

from clashapp.rules.fight.body import TICKS_A_SECOND
from clashapp.rules.fight.inputs import SPECIAL
from clashapp.rules.street.duel import ROUND_TICKS
from clashapp.rules.street.players import CPUS
from clashapp.rules.street.roster import FIGHTERS, Fighter


def _special(fighter: Fighter) -> str:
    move, missile = fighter.moves[SPECIAL], fighter.missile
    how = "flies across the street" if missile else "dashes forward"
    freeze = (
        f", and freezes for {missile.freeze / TICKS_A_SECOND:g} s"
        if missile and missile.freeze
        else ""
    )
    return f"{fighter.name}’s {fighter.special} {how} for {move.damage} damage{freeze}."


GLOSSARY = {fighter.id: _special(fighter) for fighter in FIGHTERS.values()}

RULES = (
    (
        "🎯",
        "The aim",
        f"Knock your opponent out. After {ROUND_TICKS // TICKS_A_SECOND} seconds, "
        "the fighter with more health wins.",
    ),
    (
        "👊",
        "Punch and kick",
        "A punch is quick. A kick reaches further and hits harder. There is no guard: "
        "step back, or jump.",
    ),
    ("⚡", "Specials", " ".join(GLOSSARY.values())),
    (
        "🎮",
        "Opponents",
        f"The CPU has {len(CPUS)} levels, and a match is one round or the best of three. "
        "Two players share the keyboard, or take a gamepad each.",
    ),
)
