"""How one fighter answers its input and moves, before any blow is found."""

from clashapp.rules.fight.body import FULL_METER
from clashapp.rules.fight.content import Rank
from clashapp.rules.fight.inputs import JUMP, KICK, PUNCH, SPECIAL, SPECIAL2, SUPER, THROW, heading
from clashapp.rules.street.tournament.body import HIT_INTERVAL, TournamentBody
from clashapp.rules.street.tournament.content import Attack

# Gravity takes 1 from the speed in each tick.
JUMP_SPEED, AIR_JUMP_SPEED, LEAP_SPEED = 20, 15, 6
# Nearer than this to an opponent in the air, Punch is the uppercut.
UPPERCUT_RANGE = 240
THROW_IMMUNITY_TICKS = 5
# After a move's last hit, it can be cancelled for this long.
CANCEL_TICKS = 8
SPECIAL_METER = 4
WARP_RANGE, WARP_BEHIND = 460, 84
# Of several buttons that are pressed together, the first counts.
_ON_THE_GROUND = {
    SUPER: "super",
    THROW: "throw",
    SPECIAL2: "special2",
    SPECIAL: "special",
    KICK: "kick",
    PUNCH: "punch",
}
_IN_THE_AIR = {SPECIAL2: "dive", SPECIAL: "dive", KICK: "air_kick", PUNCH: "air_kick"}


def count_down(body: TournamentBody) -> None:
    if body.stun or body.frozen:
        if not (body.knocked_down and (body.y or body.vy or not body.health)):
            body.stun = max(0, body.stun - 1)
        body.frozen = max(0, body.frozen - 1)
        if not (body.stun or body.frozen):
            body.guarding = body.knocked_down = body.was_frozen = False
            body.combo, body.combo_damage, body.throw_immunity = 0, 0, THROW_IMMUNITY_TICKS
    elif body.throw_immunity:
        body.throw_immunity -= 1
    if body.cooldowns:
        body.cooldowns = {move: left - 1 for move, left in body.cooldowns.items() if left > 1}
    if body.move:
        body.age += 1
        if body.age >= body.move.length:
            body.move = None


def obey(body: TournamentBody, rival: TournamentBody, bits: int) -> str:
    """Applies the input, and gives the id of the move that begins, or "jump", or ""."""
    body.heading, began = heading(bits), ""
    if body.is_free and not body.y and rival.x != body.x:
        body.facing = 1 if rival.x > body.x else -1
    if body.buffer_ticks:
        body.buffer_ticks -= 1
        if move := _buffered_move(body, rival):
            _begin(body, move)
            began = move.id
    if body.move:
        _follow_move(body, body.move)
    elif body.is_free and not body.y:
        is_forward = body.heading == body.facing
        body.vx = body.heading * (body.character.speed if is_forward else body.character.back_speed)
        if bits & JUMP:
            body.vx, body.vy, began = body.heading * LEAP_SPEED, JUMP_SPEED, "jump"
    elif bits & JUMP and _can_jump_again(body):
        body.vx, body.vy, began = body.heading * LEAP_SPEED, AIR_JUMP_SPEED, "jump"
        body.facing = (rival.x > body.x) - (rival.x < body.x) or body.facing
        body.air_jumps += 1
    body.holds_jump = bool(bits & JUMP)
    return began


def travel(body: TournamentBody, wall: int) -> str:
    """Moves it for one tick, and gives "land" or "fall" if it reaches the ground."""
    slid = (abs(body.slide) + 3) // 4 * (1 if body.slide > 0 else -1)
    body.slide -= slid
    body.x = max(-wall, min(wall, body.x + body.vx + slid))
    if not (body.y or body.vy):
        return ""
    body.y, body.vy = body.y + body.vy, body.vy - 1
    if body.y > 0:
        return ""
    body.y = body.vy = body.vx = body.air_jumps = 0
    if body.move and body.move.dive:  # A dive's landing is its recovery.
        body.age = body.move.startup + body.move.active
    elif body.move and not body.move.rise:
        body.move = None
    return "fall" if body.knocked_down else "land"


def can_begin(body: TournamentBody, move: Attack) -> bool:
    if move.id in body.cooldowns or (move.rank is Rank.SUPER and body.meter < FULL_METER):
        return False
    return body.is_free or can_cancel(body, move)


def can_cancel(body: TournamentBody, into: Attack) -> bool:
    move = body.move
    if not (move and body.hits) or move.aerial or move.is_throw:
        return False
    return into.rank > move.rank and body.age <= body.next_hit - HIT_INTERVAL + CANCEL_TICKS


def warp(body: TournamentBody, rivals_x: int) -> None:
    """Puts it behind an opponent who is near enough, and otherwise only nearer."""
    if abs(rivals_x - body.x) <= WARP_RANGE:
        body.x, body.facing = rivals_x + body.facing * WARP_BEHIND, -body.facing
    else:
        body.x += body.facing * WARP_RANGE // 2


def _can_jump_again(body: TournamentBody) -> bool:
    return body.is_free and not body.holds_jump and body.air_jumps < body.character.air_jumps


def _buffered_move(body: TournamentBody, rival: TournamentBody) -> Attack | None:
    for bit, name in (_IN_THE_AIR if body.y else _ON_THE_GROUND).items():
        if body.buffered & bit:
            is_overhead = (
                rival.y and not rival.knocked_down and abs(rival.x - body.x) < UPPERCUT_RANGE
            )
            move = body.character.moves.get("uppercut" if name == "punch" and is_overhead else name)
            if move and can_begin(body, move):
                return move
    return None


def _begin(body: TournamentBody, move: Attack) -> None:
    body.move, body.age, body.hits, body.next_hit, body.buffer_ticks = move, 0, 0, 0, 0
    body.has_absorbed = False
    if move.cooldown:
        body.cooldowns = body.cooldowns | {move.id: move.cooldown}
    if move.rank is Rank.SUPER:
        body.meter = 0
    elif move.rank is Rank.SPECIAL:
        body.gain(SPECIAL_METER)


def _follow_move(body: TournamentBody, move: Attack) -> None:
    is_dashing = body.is_striking and body.hits < move.hits and body.age >= body.next_hit
    if move.dive and body.y:
        is_diving = body.age >= move.startup
        body.vx, body.vy = body.facing * move.dash * is_dashing, -move.dive * is_diving
    elif move.rise and body.age == move.startup:
        body.vx, body.vy = body.facing * move.dash, move.rise
    elif not body.y:
        body.vx = body.facing * move.dash * is_dashing
