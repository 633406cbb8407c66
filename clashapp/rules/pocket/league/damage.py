"""What an attack deals."""

from clashapp.rules.pocket.battle import damage_range
from clashapp.rules.pocket.league.party import LeagueCreature

STRONG, EVEN, WEAK = 1, 0, -1
# The damage of an attack, by its edge.
PERCENTS = {STRONG: 150, EVEN: 100, WEAK: 70}


def edge_of(attacker: LeagueCreature, target: LeagueCreature, move: str = "strike") -> int:
    if move == "signature" and attacker.signature.cut:
        return EVEN
    prey_of, own, other = attacker.catalogue.prey_of, attacker.species.type, target.species.type
    return STRONG if prey_of[own.id] is other else WEAK if prey_of[other.id] is own else EVEN


def rolls(attacker: LeagueCreature, target: LeagueCreature, move: str) -> list[int]:
    """What the move can deal to a target that does not guard, each as likely as the next."""
    signature, trait = attacker.signature, attacker.trait
    if move == "signature" and signature.cut:
        return [max(1, target.hp * signature.cut // 100)]
    percent = PERCENTS[edge_of(attacker, target)]
    if move == "signature":
        percent = percent * signature.power // 100
    elif move == "counter":
        percent += percent * trait.counter // 100
    elif move == "burst":
        percent -= percent * target.trait.padding // 100
    if attacker.hp <= attacker.wounds:
        percent += percent * trait.fury // 100
    if attacker.ailment:
        percent -= percent * attacker.catalogue.ailments[attacker.ailment].weakness // 100
    return [max(1, (roll * percent + 50) // 100) for roll in damage_range(attacker.species, move)]
