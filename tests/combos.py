"""A search through all that an attacker can do while its opponent cannot move."""

from itertools import product
from typing import NamedTuple

from clashapp.rules.fight.body import FULL_METER, values_of
from clashapp.rules.fight.events import Struck
from clashapp.rules.fight.inputs import JUMP, KICK, PUNCH, SPECIAL, SPECIAL2, SUPER, THROW, toward
from clashapp.rules.rng import Rng
from clashapp.rules.street.tournament.catalogue import V2
from clashapp.rules.street.tournament.duel import LEAST_GAP
from clashapp.rules.street.tournament.players import TOURNAMENT

BUTTONS = PUNCH, KICK, SPECIAL, SPECIAL2, THROW, SUPER
# A combo that is still going after this many ticks counts as endless.
ENDLESS = 900


class Combo(NamedTuple):
    damage: int
    hits: int
    ticks: int
    moves: tuple[str, ...]


def openings(attacker, victim, random_ones=20):
    """Fights in the tick of a first hit: from each distance and from the air, mid-stage and in the
    corner, as a plain hit and as a counter-hit. Then some that random play has led to."""
    for gap, cornered, counter, button, leap in product(
        (LEAST_GAP, 100, 150, 260), (0, 1), (0, 1), BUTTONS, (0, 22, 26, 30, 34)
    ):
        duel = _ready(attacker, victim)
        first, second = duel.fighters
        second.x = duel.wall * cornered
        first.x = second.x - gap
        for tick in range(leap + 70):
            if counter and second.is_free:  # It stays in a wind-up for as long as it takes.
                second.move = second.character.moves["kick"]
            second.age = 0
            bits = button if tick == leap else JUMP | toward(1) if tick == 0 else 0
            if (moves := _hits(duel.tick((bits, 0)))) and second.combo:
                yield duel, moves
                break
    for seed in range(random_ones):
        duel, rng, held = _ready(attacker, victim), Rng(seed), [0, 0]
        for _ in range(3000):
            held = [rng.below(8) if rng.percent(8) else bits for bits in held]
            pressed = [bits | rng.pick(BUTTONS) * rng.percent(6) for bits in held]
            duel.fighters[0].meter = FULL_METER
            for body in duel.fighters:
                body.health = body.character.health
            if (moves := _hits(duel.tick(tuple(pressed)))) and duel.fighters[1].combo == 1:
                yield duel.clone(), moves


def combos(attacker, victim, random_ones=20, grain=1):
    """Every way in which a combo can end. The victim blocks as soon as it can.

    A quick search takes places within `grain` pixels of each other for the same.
    """
    frontier = [(duel, 0, moves) for duel, moves in openings(attacker, victim, random_ones)]
    seen = set()
    while frontier:
        duel, ticks, moves = frontier.pop()
        for bits in _choices(duel):
            later = duel.clone()
            later.fighters[0].buffer_ticks = later.fighters[1].buffer_ticks = 0
            later.fighters[1].health, later.ticks_left = V2.fighters[victim].health, 100
            hits = _hits(later.tick((bits, toward(-later.fighters[1].facing))))
            before, target = duel.fighters[1], later.fighters[1]
            if target.combo < before.combo + len(hits) or ticks > ENDLESS or not target.combo:
                yield Combo(before.combo_damage, before.combo, ticks, moves)
            elif (key := _key(later, grain)) not in seen:
                seen.add(key)
                frontier.append((later, ticks + 1, moves + hits))


def _ready(attacker, victim):
    duel = TOURNAMENT.start(attacker, victim)
    duel.countdown, duel.fighters[0].meter = 0, FULL_METER
    return duel


def _hits(events):
    return tuple(e.move for e in events if isinstance(e, Struck) and e.seat and not e.guarded)


def _choices(duel):
    me, target = duel.fighters
    if duel.is_frozen or target.knocked_down:
        return (0,)
    forward = toward(me.facing)
    return (0, *BUTTONS, forward, JUMP | forward) if me.is_free else (0, SPECIAL, SPECIAL2, SUPER)


def _key(duel, grain):
    """Two fights that differ only in their past, or in where mid-stage they are, go on alike."""
    me, target = (body.clone() for body in duel.fighters)
    if target.knocked_down:
        return target.combo_damage, target.combo, target.stun, target.y, target.vy, duel.hit_stop
    for body in (me, target):
        body.buffered = body.buffer_ticks = body.heading = body.pressed = body.holds_jump = 0
        body.character = body.id
        body.meter //= FULL_METER
        body.age, body.hits, body.next_hit = (
            (body.age, body.hits, body.next_hit) if body.move else (0, 0, 0)
        )
        body.move, body.cooldowns = (
            body.move and body.move.id,
            tuple(body.cooldowns.get(key, 0) // grain for key in ("special", "special2")),
        )
    shift = 0 if duel.wall - abs(target.x) < 250 else target.x
    me.x, target.x = (me.x - shift) // grain, (target.x - shift) // grain
    shots = tuple((s.seat, (s.x - shift) // grain, s.hits, s.rest) for s in duel.projectiles)
    return values_of(me), values_of(target), shots, duel.hit_stop
