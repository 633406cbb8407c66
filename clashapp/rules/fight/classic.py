"""How fighters move and hit in Shadow Clash, and under Street Clash's classic rules."""

from dataclasses import dataclass

from clashapp.rules.fight.body import TICK, Body
from clashapp.rules.fight.content import Move
from clashapp.rules.fight.duel import BUFFER_TICKS, Duel
from clashapp.rules.fight.events import Began, Event, Struck
from clashapp.rules.fight.inputs import ATTACKS, BITS, JUMP, as_seen, heading

HIT_STOP_TICKS = 4
# The share of a knock-back that is travelled in one tick, and of a speed that one tick leaves.
SLIDE_SHARE, FRICTION = 0.24, 0.72


@dataclass(frozen=True, slots=True)
class Blow:
    # The seat of the fighter who is hit.
    seat: int
    move: Move
    direction: int
    y: float


@dataclass(slots=True)
class ClassicDuel(Duel):
    def tick(self, inputs: tuple[int, int]) -> list[Event]:
        self.age += 1
        inputs = inputs if self.is_live else (0, 0)
        for body, bits in zip(self.fighters, inputs, strict=True):
            body.pressed = as_seen(bits, body.facing)
            if bits & ATTACKS:
                body.buffered, body.buffer_ticks = bits & ATTACKS, BUFFER_TICKS + 1
        if self.hit_stop:
            self.hit_stop -= 1
            return self.judge()

        events: list[Event] = []
        for seat, bits in enumerate(inputs):
            self._count_down(self.fighters[seat])
            events += self._obey(seat, bits)
        for seat in (0, 1):
            events += self._travel(seat)
        self._separate()
        self._turn()
        # All blows are found before any lands, so that neither seat is favoured.
        blows = self._blows() if self.is_live else []
        events += [self._land(blow) for blow in blows]
        return events + self.judge()

    def _place_fighters(self, first: str, second: str) -> None:
        x = (0.5 - self.physics.start) * self.width
        left, right = self.catalogue.fighters[first], self.catalogue.fighters[second]
        self.fighters = [Body(left, left.health, -x, 1), Body(right, right.health, x, -1)]

    def _count_down(self, body: Body) -> None:
        body.stun, body.frozen = max(0, body.stun - 1), max(0, body.frozen - 1)
        if body.cooldowns:
            body.cooldowns = {move: left - 1 for move, left in body.cooldowns.items() if left > 1}
        body.age += 1
        if body.move and body.age >= body.move.length:
            body.move = None

    def _obey(self, seat: int, bits: int) -> list[Event]:
        body, events = self.fighters[seat], list[Event]()
        body.guarding = self._guards(body, bits)
        mobile = body.is_free and not body.guarding
        if body.move and body.move.dash:
            body.vx = body.facing * body.move.dash * (body.is_striking and not body.connected)
        elif mobile and heading(bits):
            body.vx = heading(bits) * body.character.speed
        elif body.y == 0:
            body.vx *= FRICTION
        if mobile and bits & JUMP and body.y == 0:
            body.vy = self.physics.jump_speed
            events.append(Began(seat, "jump"))

        # Of several buttons that are pressed together, the fighter's first move counts.
        for move in body.character.moves.values() if body.buffer_ticks else ():
            if body.buffered & BITS[move.id] and body.can_start(move):
                body.move, body.age, body.connected, body.guarding = move, 0, False, False
                body.cooldowns, body.buffer_ticks = body.cooldowns | {move.id: move.cooldown}, 0
                events.append(Began(seat, move.id))
        body.buffer_ticks = max(0, body.buffer_ticks - 1)
        return events

    def _guards(self, body: Body, bits: int) -> bool:
        return False

    def _travel(self, seat: int) -> list[Event]:
        body, slid = self.fighters[seat], self.fighters[seat].slide * SLIDE_SHARE
        body.slide -= slid
        body.x = max(-self.wall, min(self.wall, body.x + body.vx * TICK + slid))
        if not (body.y or body.vy):
            return []
        fall = self.physics.gravity * TICK
        body.y, body.vy = body.y + (body.vy - fall / 2) * TICK, body.vy - fall
        if body.y > 0:
            return []
        body.y = body.vy = 0
        return [Began(seat, "land")]

    def _separate(self) -> None:
        first, second = self.fighters
        half_gap = self.physics.least_gap / 2
        if (
            abs(first.x - second.x) < 2 * half_gap
            and abs(first.y - second.y) < self.physics.height * 0.8
        ):
            side = self._second_fighters_side()
            middle = max(half_gap - self.wall, min(self.wall - half_gap, (first.x + second.x) / 2))
            first.x, second.x = middle - side * half_gap, middle + side * half_gap

    def _turn(self) -> None:
        for body, other in zip(self.fighters, self.fighters[::-1], strict=True):
            if body.is_free and other.x != body.x:
                body.facing = 1 if other.x > body.x else -1

    def _blows(self) -> list[Blow]:
        blows = []
        for seat, (body, other) in enumerate(zip(self.fighters, self.fighters[::-1], strict=True)):
            if (move := body.move) and move.reach and body.is_striking and not body.connected:
                ahead, above = (other.x - body.x) * body.facing, other.y - body.y
                in_reach = 0 <= ahead <= 2 * self.physics.half_width + move.reach
                if in_reach and move.low - self.physics.height <= above <= move.high:
                    body.connected = True
                    blows.append(Blow(1 - seat, move, body.facing, body.y + self._aim(move)))
        return blows

    def _aim(self, move: Move) -> float:
        return (move.low + move.high) / 2

    def _land(self, blow: Blow) -> Struck:
        target, move = self.fighters[blow.seat], blow.move
        target.health = max(0, target.health - move.damage)
        target.move, target.stun, target.vx = None, move.stun + 1, 0
        # At a wall, the attacker takes the rest of the push.
        room = self.wall - target.x * blow.direction
        target.slide += blow.direction * min(room, move.push)
        if not move.shot:
            self.fighters[1 - blow.seat].slide -= blow.direction * max(0, move.push - room)
        self.hit_stop = HIT_STOP_TICKS
        x = target.x - blow.direction * self.physics.half_width
        return Struck(blow.seat, move.id, move.damage, target.guarding, x, blow.y)
