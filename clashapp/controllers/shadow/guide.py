"""Shadow Clash's rules, for the launcher. The game itself has no tips."""

from clashapp.controllers.frontend import Rule
from clashapp.rules.shadow.duel import GUARDED, HEALTH, STRIKE
from clashapp.text import tr


def rules() -> list[Rule]:
    aim = tr("One round, no timer. Knock out Vexa, who has {health} health.", health=HEALTH)
    attack = tr(
        "A hit deals {damage} damage. A swing leaves you open for a moment, so attack from as far"
        " away as you can.",
        damage=STRIKE.damage,
    )
    defend = tr(
        "A guard cuts a hit to {damage}, and works only on the ground. "
        "The top of a jump clears an attack.",
        damage=GUARDED.damage,
    )
    return [
        Rule("🎯", tr("The aim"), aim),
        Rule("👊", tr("Attack"), attack),
        Rule("🛡️", tr("Defend"), defend),
    ]
