"""What an attack deals."""

from clashapp.rules.pocket.battle import damage_range
from clashapp.rules.pocket.league.creature import LeagueCreature
from clashapp.rules.pocket.league.rows import Moment, Quirk, Technique
from clashapp.rules.pocket.league.side import Blow, Side

STRONG, EVEN, WEAK = 1, 0, -1
# The damage of an attack, by its edge.
PERCENTS = {STRONG: 150, EVEN: 100, WEAK: 70}
SHIELD_PERCENT = 50


def edge_of(
    attacker: LeagueCreature, target: LeagueCreature, technique: Technique | None = None
) -> int:
    if technique and not technique.power:
        return EVEN
    own, other = (technique and technique.type) or attacker.species.type, target.species.type
    prey_of = attacker.powers.catalogue.prey_of
    if prey_of[own.id] is other:
        return EVEN if Quirk.HAS_NO_WEAKNESS in target.powers.quirks else STRONG
    if prey_of[other.id] is own:
        return EVEN if Quirk.NEVER_WEAK in attacker.powers.quirks else WEAK
    return EVEN


def rolls(side: Side, blow: Blow, edge: int) -> list[int]:
    """What the blow can deal to a target that does not guard, each as likely as the next."""
    attacker, target, technique = side.front, side.rival.front, blow.technique
    if technique and technique.cut:
        return [max(1, target.hp * technique.cut // 100)]
    percent, ailments = PERCENTS[edge], attacker.powers.catalogue.ailments
    if technique:
        percent = percent * technique.power // 100
        if own := technique.on.get(Moment.DEALS):
            percent += percent * (own(side, technique, blow) or 0) // 100
    for hook, effect in target.powers.hooks[Moment.TAKES]:
        percent -= percent * (hook(side.rival, effect, blow) or 0) // 100
    for hook, effect in attacker.powers.hooks[Moment.DEALS]:
        percent += percent * (hook(side, effect, blow) or 0) // 100
    percent += percent * attacker.boost // 100
    if attacker.ailment:
        percent -= percent * ailments[attacker.ailment].weakness // 100
    if target.ailment:
        percent += percent * ailments[target.ailment].frailty // 100
    if target.shields:
        percent -= percent * SHIELD_PERCENT // 100
    dice = damage_range(attacker.species, blow.move)
    return [max(1, (roll * percent + 50) // 100) for roll in dice]
