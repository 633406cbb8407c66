"""What a blow does to its target: a block, a hit, a counter-hit or a knockdown."""

from typing import NamedTuple

from clashapp.rules.fight.content import Rank
from clashapp.rules.fight.events import Struck
from clashapp.rules.street.tournament.body import HALF_WIDTH, TournamentBody
from clashapp.rules.street.tournament.content import Attack, Evades

# The damage of a combo's first hit, second hit and so on, in percent. Later hits do as the last.
SCALING = (100, 85, 70, 60, 50)
COUNTER_PERCENT, COUNTER_STUN = 125, 9
# A combo of this many hits ends in a knockdown, so that none is endless.
LONGEST_COMBO = 5
KNOCKDOWN_TICKS, LAUNCH_SPEED, FLIGHT_SPEED = 36, 11, 4
# The push of each hit of a move but its last.
NUDGE = 8
# The meter gained by hitting, being hit, being blocked and blocking.
HIT_METER, HURT_METER, BLOCKED_METER, BLOCK_METER = 9, 6, 4, 3


class Blow(NamedTuple):
    # The seat of the fighter who is hit.
    seat: int
    move: Attack
    direction: int
    y: int
    is_last: bool
    # What the target was doing, before any blow of this tick landed.
    blocked: bool = False
    counter: bool = False
    absorbed: bool = False
    parried: bool = False


def blow_on(target: TournamentBody, seat: int, move: Attack, way: int, y: int, hit: int) -> Blow:
    """The move's `hit`th blow, counted from 1, which travels `way`."""
    holds_back = target.is_free and not target.y and target.heading == -target.facing
    blocked = target.guarding or holds_back
    blow = Blow(seat, move, way, y, hit == move.hits, blocked, target.is_attacking)
    if target.move and blow.counter and move.rank is not Rank.SUPER:
        if target.move.has_armour and not target.has_absorbed:
            return blow._replace(counter=False, absorbed=True)
        return blow._replace(parried=target.move.parries and target.is_striking)
    return blow


def can_be_hit(target: TournamentBody, move: Attack) -> bool:
    match target.evades:
        case Evades.EVERYTHING:
            return False
        case Evades.PROJECTILES:
            return not move.shot or move.rank is Rank.SUPER
        case Evades.AIR_ATTACKS:
            return not move.aerial
    return True


def can_be_thrown(target: TournamentBody, move: Attack) -> bool:
    is_reeling = target.stun or target.frozen
    is_exempt = (
        target.y or target.throw_immunity or (is_reeling and (target.guarding or not move.grabs))
    )
    return not is_exempt and target.evades is not Evades.EVERYTHING


def land(blow: Blow, attacker: TournamentBody, target: TournamentBody, wall: int) -> Struck:
    move = blow.move
    damage = (_block if blow.blocked else _absorb if blow.absorbed else _hit)(blow, target)
    target.health = max(0, target.health - damage)
    if not target.health:
        _knock_down(target, blow.direction)
    target.gain(BLOCK_METER if blow.blocked else HURT_METER)
    if move.rank is not Rank.SUPER:
        attacker.gain(BLOCKED_METER if blow.blocked else HIT_METER)

    push, room = move.push if blow.is_last else NUDGE, wall - target.x * blow.direction
    push *= not blow.absorbed
    target.slide = blow.direction * min(room, push)
    if push > room and not move.shot:  # At a wall, the attacker takes the rest of the push.
        attacker.slide = -blow.direction * (push - room)
    x = target.x - blow.direction * HALF_WIDTH
    return Struck(blow.seat, move.id, damage, blow.blocked, x, blow.y, blow.counter, target.combo)


def _block(blow: Blow, target: TournamentBody) -> int:
    target.guarding, target.stun, target.vx = True, blow.move.block_stun, 0
    return blow.move.chip


def _absorb(blow: Blow, target: TournamentBody) -> int:
    target.has_absorbed = True
    return blow.move.damage // 2


def _hit(blow: Blow, target: TournamentBody) -> int:
    move, percent = blow.move, SCALING[min(target.combo, len(SCALING) - 1)]
    damage = move.damage * (COUNTER_PERCENT if blow.counter else percent) // 100
    target.combo, target.combo_damage = target.combo + 1, target.combo_damage + damage
    target.move, target.vx, target.frozen = None, 0, 0
    target.stun = move.stun + COUNTER_STUN * blow.counter
    if blow.is_last and (move.knocks_down or target.y or target.combo >= LONGEST_COMBO):
        _knock_down(target, blow.direction)
    elif target.y:
        target.vy = 3  # It hangs there for the next hit.
    elif move.freeze and not target.was_frozen:
        target.frozen, target.was_frozen = move.freeze, True
    return damage


def _knock_down(target: TournamentBody, direction: int) -> None:
    target.knocked_down, target.guarding, target.move = True, False, None
    target.frozen, target.stun = 0, KNOCKDOWN_TICKS
    target.facing, target.vx, target.vy = -direction, direction * FLIGHT_SPEED, LAUNCH_SPEED
