"""What an attack deals."""

from clashapp.rules.pocket.battle import damage_range
from clashapp.rules.pocket.league.kinds import AILMENTS
from clashapp.rules.pocket.league.party import Entrant
from clashapp.rules.pocket.league.wheel import EVEN, PERCENTS, edge


def edge_of(attacker: Entrant, target: Entrant, move: str = "strike") -> int:
    if move == "signature" and attacker.signature.cut:
        return EVEN
    return edge(attacker.species.type, target.species.type)


def rolls(attacker: Entrant, target: Entrant, move: str) -> list[int]:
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
        percent -= percent * AILMENTS[attacker.ailment].weakness // 100
    return [max(1, (roll * percent + 50) // 100) for roll in damage_range(attacker.species, move)]
