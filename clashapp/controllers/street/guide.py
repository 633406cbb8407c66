"""Street Clash explained: its rules for the launcher, and its terms for the tips."""

from clashapp.controllers.frontend import Rule
from clashapp.rules.fight.body import TICKS_A_SECOND
from clashapp.rules.fight.content import Character
from clashapp.rules.fight.duel import ROUND_TICKS
from clashapp.rules.fight.replay import CPU_LEVELS
from clashapp.rules.street.catalogue import CATALOGUES
from clashapp.text import tr


def describe(fighter: Character) -> str:
    special = fighter.moves["special"]
    return tr(
        "{fighter}: punch {punch}, kick {kick}, {special} {damage} every {seconds} s",
        fighter=fighter.name,
        punch=fighter.moves["punch"].damage,
        kick=fighter.moves["kick"].damage,
        special=tr(special.name),
        damage=special.damage,
        seconds=special.cooldown / TICKS_A_SECOND,
    )


def _special(fighter: Character) -> str:
    move = fighter.moves["special"]
    facts: dict[str, str | float] = {
        "fighter": fighter.name,
        "special": tr(move.name),
        "damage": move.damage,
    }
    if not move.shot:
        return tr("{fighter}’s {special} dashes forward for {damage} damage.", **facts)
    if not move.freeze:
        return tr("{fighter}’s {special} flies across the street for {damage} damage.", **facts)
    return tr(
        "{fighter}’s {special} flies across the street for {damage} damage, "
        "and freezes for {seconds} s.",
        seconds=move.freeze / TICKS_A_SECOND,
        **facts,
    )


def glossary() -> dict[str, str]:
    return {key: _special(fighter) for key, fighter in CATALOGUES.newest.fighters.items()}


def rules() -> list[Rule]:
    aim = tr(
        "Knock your opponent out. After {n} seconds, the fighter with more health wins.",
        "",
        ROUND_TICKS // TICKS_A_SECOND,
    )
    blows = tr(
        "A punch is quick. A kick reaches further and hits harder. There is no guard: "
        "step back, or jump."
    )
    opponents = tr(
        "The CPU has {n} levels, and a match is one round or the best of three. "
        "Two players share the keyboard, or take a gamepad each.",
        "",
        len(CPU_LEVELS),
    )
    return [
        Rule("🎯", tr("The aim"), aim),
        Rule("👊", tr("Punch and kick"), blows),
        Rule("⚡", tr("Specials"), " ".join(glossary().values())),
        Rule("🎮", tr("Opponents"), opponents),
    ]
