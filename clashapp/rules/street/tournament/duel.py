"""A match under tournament rules, from each round's countdown to its slow-motion finish."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from zlib import crc32

from clashapp.rules.fight.body import Body, values_of
from clashapp.rules.fight.duel import BUFFER_TICKS, SLOWDOWN, Duel, better_of
from clashapp.rules.fight.events import Began, Called, Clashed, Counted, Event
from clashapp.rules.fight.inputs import PRESSES, THROW, as_seen, heading
from clashapp.rules.street.duel import PHYSICS, SHOT_OFFSET
from clashapp.rules.street.tournament import blows, control
from clashapp.rules.street.tournament.blows import Blow
from clashapp.rules.street.tournament.body import (
    HALF_WIDTH,
    HEIGHT,
    HIT_INTERVAL,
    TournamentBody,
    TournamentProjectile,
)
from clashapp.rules.street.tournament.content import Attack, TournamentCatalogue

START_X, LEAST_GAP = 170, int(PHYSICS.least_gap)
COUNT_TICKS, COUNT_FROM = 36, 3
HIT_STOP, COUNTER_STOP, SUPER_STOP = 6, 10, 36
# A throw can be broken for this long after the grab.
GRAB_TICKS, BREAK_STUN, BREAK_PUSH = 16, 14, 70
# A decided round freezes, is called, and ends in slow motion. The freeze is longer than any
# prediction online, so a rollback never takes a call back.
FREEZE_TICKS, SLOW_TICKS = 12, 78


@dataclass(slots=True)
class TournamentDuel(Duel):
    physics = replace(PHYSICS, widest=1280)

    catalogue: TournamentCatalogue
    fighters: list[TournamentBody] = field(default_factory=list)
    projectiles: list[TournamentProjectile] = field(default_factory=list)
    # The ticks until a grab becomes a throw, and whether the one who is held can still break it.
    grab_ticks: int = 0
    is_breakable: bool = False
    # The ticks from the deciding blow to the round's end.
    finish_ticks: int = 0

    @property
    def is_live(self) -> bool:
        return not (self.winner or self.intermission or self.countdown or self.finish_ticks)

    @property
    def is_frozen(self) -> bool:
        return bool(
            self.hit_stop or self.grab_ticks or (self.finish_ticks and self.slow_phase != SLOWDOWN)
        )

    @property
    def awaits_call(self) -> bool:
        return self.finish_ticks > SLOW_TICKS

    @property
    def slow_phase(self) -> int:
        return SLOWDOWN - self.finish_ticks % SLOWDOWN if 0 < self.finish_ticks <= SLOW_TICKS else 0

    @property
    def wall(self) -> int:
        return self.width // 2 - HALF_WIDTH - 12

    @property
    def leader(self) -> str:
        """The fighter with the greater share of its health, as the bars show it."""
        first, second = self.fighters
        return better_of(
            first.health * second.character.health, second.health * first.character.health
        )

    def resize(self, width: int) -> None:
        self.width = width
        for body in self.fighters:
            self.move_to(body, body.x, body.y)

    def move_to(self, body: Body, x: float, y: float) -> None:
        Duel.move_to(self, body, round(x), round(y))

    def checksum(self) -> int:
        rows: list[Sequence[object]] = [
            [value for value in values_of(self) if isinstance(value, int | str | None)],
            self.results,
            *map(values_of, self.fighters),
            *map(values_of, self.projectiles),
        ]
        return crc32(repr([[getattr(each, "id", each) for each in row] for row in rows]).encode())

    def tick(self, inputs: tuple[int, int]) -> list[Event]:
        self.age += 1
        if self.is_live:
            self.ticks_left -= 1
            return self._fight(inputs) + self.judge()
        if self.winner:
            return self._move((0, 0))
        if self.countdown:
            self.countdown -= 1
            number, within = divmod(self.countdown, COUNT_TICKS)
            return [] if within else [Counted(number)]
        if self.finish_ticks:
            return self._finish()
        self.intermission -= 1
        return self._move((0, 0)) if self.intermission else [self._begin_round()]

    def judge(self) -> list[Event]:
        if self.is_live and self._is_decided():
            self.finish_ticks, self.hit_stop, self.grab_ticks = FREEZE_TICKS + SLOW_TICKS, 0, 0
            for body in self.fighters:
                body.held, body.buffer_ticks = False, 0
        return []

    def _place_fighters(self, first: str, second: str) -> None:
        """The meters carry over from the last round."""
        left, right = self.catalogue.fighters[first], self.catalogue.fighters[second]
        meters = [body.meter for body in self.fighters] or [0, 0]
        self.fighters = [
            TournamentBody(left, left.health, -START_X, 1, meter=meters[0]),
            TournamentBody(right, right.health, START_X, -1, meter=meters[1]),
        ]
        self.projectiles, self.countdown = [], COUNT_FROM * COUNT_TICKS + 1

    def _finish(self) -> list[Event]:
        events = [] if self.is_frozen else self._move((0, 0))
        self.finish_ticks -= 1
        if self.finish_ticks == SLOW_TICKS:
            self.projectiles = []
            events.append(Called(knockout=not all(body.health for body in self.fighters)))
        return events if self.finish_ticks else [*events, self._end_round()]

    def _fight(self, inputs: tuple[int, int]) -> list[Event]:
        for body, bits in zip(self.fighters, inputs, strict=True):
            body.pressed = as_seen(bits, body.facing)
            if bits & PRESSES:
                body.buffered, body.buffer_ticks = bits & PRESSES, BUFFER_TICKS + 1
        if self.hit_stop:
            self.hit_stop -= 1
            return []
        if self.grab_ticks:
            return self._hold_grab(inputs)
        events = self._move(inputs) + self._fly()
        if self.hit_stop:  # A super has begun.
            return events
        # All blows are found before any lands, so that neither seat is favoured.
        found = [*self._strikes(), *self._shot_blows()]
        return events + ([self._strike(blow) for blow in found] or self._grab())

    def _move(self, inputs: tuple[int, int]) -> list[Event]:
        (first, second), wall = self.fighters, self.wall
        control.count_down(first)
        control.count_down(second)
        began = control.obey(first, second, inputs[0]), control.obey(second, first, inputs[1])
        for body, rivals_x in ((first, second.x), (second, first.x)):
            if body.move and body.move.warps and body.age == body.move.warps:
                control.warp(body, rivals_x)
        came_down = control.travel(first, wall), control.travel(second, wall)
        if abs(first.x - second.x) < LEAST_GAP and abs(first.y - second.y) < HEIGHT * 4 // 5:
            self._separate()
        if "super" in began:
            self.hit_stop = SUPER_STOP
        return [
            Began(seat, what)
            for both in (began, came_down)
            for seat, what in enumerate(both)
            if what
        ]

    def _separate(self) -> None:
        first, second = self.fighters
        side = self._second_fighters_side()
        # Rounded toward the stage's middle, so that a mirrored fight is exact.
        middle = min(self.wall - LEAST_GAP // 2, abs(first.x + second.x) // 2)
        middle *= 1 if first.x + second.x > 0 else -1
        first.x, second.x = middle - side * LEAST_GAP // 2, middle + side * LEAST_GAP // 2

    def _fly(self) -> list[Event]:
        for shot in self.projectiles:
            shot.x += shot.direction * shot.step
            shot.age, shot.rest = shot.age + 1, max(0, shot.rest - 1)
        for seat, body in enumerate(self.fighters):
            if (move := body.move) and move.shot and body.age == move.startup:
                x = body.x + body.facing * (SHOT_OFFSET + move.shot.lead)
                x = max(-self.wall, min(self.wall, x)) if move.shot.lead else x
                place = body.facing, x, move.shot.height
                self.projectiles.append(
                    TournamentProjectile(seat, move, move.shot, *place, rest=move.shot.fuse)
                )
                body.hits, body.next_hit = 1, body.age + HIT_INTERVAL
        return self._clash() if self.projectiles else []

    def _clash(self) -> list[Event]:
        events: list[Event] = []
        for mine in self.projectiles:
            for theirs in self.projectiles:
                # Height is ignored, so that a wave along the ground stops a fireball too.
                is_near = abs(mine.x - theirs.x) <= mine.shot.radius + theirs.shot.radius
                if mine.seat < theirs.seat and is_near and not (mine.rest or theirs.rest):
                    mine.spend_hit()
                    theirs.spend_hit()
                    events.append(Clashed((mine.x + theirs.x) / 2, mine.y))
        self._drop_spent_shots()
        return events

    def _drop_spent_shots(self) -> None:
        self.projectiles = [
            shot
            for shot in self.projectiles
            if shot.hits < shot.move.hits and abs(shot.x) < self.width // 2 + shot.shot.radius
            if not 0 < shot.shot.life <= shot.age
        ]

    def _strikes(self) -> list[Blow]:
        found = []
        for seat, body in enumerate(self.fighters):
            target, move = self.fighters[1 - seat], body.move
            if move and not move.is_throw and self._reaches(body, move, target):
                body.hits, body.next_hit = body.hits + 1, body.age + HIT_INTERVAL
                y = min(body.y + (move.low + move.high) // 2, target.y + HEIGHT - 30)
                way = (target.x > body.x) - (target.x < body.x) or body.facing
                found.append(blows.blow_on(target, 1 - seat, move, way, y, body.hits))
        return found

    def _reaches(self, body: TournamentBody, move: Attack, target: TournamentBody) -> bool:
        if body.hits >= move.hits or body.age < body.next_hit or not (box := body.hit_box):
            return False
        return box.meets(target.hurt_box) and blows.can_be_hit(target, move)

    def _shot_blows(self) -> list[Blow]:
        found = []
        for shot in self.projectiles:
            seat, move, y = 1 - shot.seat, shot.move, shot.y
            target = self.fighters[seat]
            if not shot.rest and shot.box.meets(target.hurt_box) and blows.can_be_hit(target, move):
                shot.spend_hit()
                found.append(blows.blow_on(target, seat, move, shot.direction, y, shot.hits))
        if found:
            self._drop_spent_shots()
        return found

    def _strike(self, blow: Blow) -> Event:
        attacker, target = self.fighters[1 - blow.seat], self.fighters[blow.seat]
        self.hit_stop = max(self.hit_stop, COUNTER_STOP if blow.counter else HIT_STOP)
        if blow.parried and target.move:
            return self._parry(blow, target, target.move)
        move = attacker.move
        if move and move.dash and move.id == blow.move.id and blow.is_last and not attacker.y:
            # A dash ends with its blow, and so leaves the same opening from any distance.
            attacker.age = max(attacker.age, move.startup + move.active - 1)
            attacker.next_hit = attacker.age + HIT_INTERVAL
        return blows.land(blow, attacker, target, self.wall)

    def _parry(self, blow: Blow, parrier: TournamentBody, parry: Attack) -> Event:
        parrier.move = None
        if blow.move.shot:
            return Clashed(parrier.x - blow.direction * HALF_WIDTH, blow.y)
        return self._strike(Blow(1 - blow.seat, parry, -blow.direction, blow.y, is_last=True))

    def _grab(self) -> list[Event]:
        grabbers = [
            seat
            for seat, (body, target) in enumerate((self.fighters, self.fighters[::-1]))
            if body.move
            and body.move.is_throw
            and self._reaches(body, body.move, target)
            and blows.can_be_thrown(target, body.move)
        ]
        if len(grabbers) != 1:
            return [self._break(seat) for seat in grabbers]
        grab, target = self.fighters[grabbers[0]].move, self.fighters[1 - grabbers[0]]
        is_ready = not target.move or target.move.id == "throw"
        self.grab_ticks, self.is_breakable = GRAB_TICKS, is_ready and not (grab and grab.grabs)
        if target.move and self.is_breakable:
            target.buffered, target.buffer_ticks = THROW, 1
        target.move, target.held, target.vx = None, True, 0
        return [Began(grabbers[0], "grab")]

    def _hold_grab(self, inputs: tuple[int, int]) -> list[Event]:
        seat = int(self.fighters[1].held)
        target, thrower = self.fighters[seat], self.fighters[1 - seat]
        self.grab_ticks -= 1
        if self.is_breakable and target.buffer_ticks and target.buffered & THROW:
            return [self._break(seat)]
        if self.grab_ticks:
            return []
        thrower.hits, target.held, target.buffer_ticks = 1, False, 0
        if heading(inputs[1 - seat]) == -thrower.facing:  # Over the shoulder.
            thrower.x, target.x, thrower.facing = target.x, thrower.x, -thrower.facing
        move = thrower.move or thrower.character.moves["throw"]
        return [self._strike(Blow(seat, move, thrower.facing, move.high, is_last=True))]

    def _break(self, seat: int) -> Event:
        self.grab_ticks, self.hit_stop = 0, HIT_STOP
        for body, other in (self.fighters, self.fighters[::-1]):
            body.move, body.held, body.buffer_ticks, body.vx = None, False, 0, 0
            body.guarding, body.stun = True, BREAK_STUN
            body.slide = BREAK_PUSH if body.x > other.x else -BREAK_PUSH
        return Began(seat, "break")
