"""The computer's fighter under tournament rules. It sees its opponent only after a delay."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from clashapp.rules.fight.body import Body
from clashapp.rules.fight.bot import Bot, Observation
from clashapp.rules.fight.content import Rank
from clashapp.rules.fight.inputs import (
    BITS,
    JUMP,
    KICK,
    PUNCH,
    SPECIAL,
    SPECIAL2,
    SUPER,
    THROW,
    toward,
)
from clashapp.rules.rng import Rng
from clashapp.rules.street.tournament.body import HALF_WIDTH, TournamentBody
from clashapp.rules.street.tournament.content import Attack, Evades
from clashapp.rules.street.tournament.control import WARP_RANGE, can_begin, can_cancel
from clashapp.rules.street.tournament.duel import LEAST_GAP, TournamentDuel

# The moves with which it punishes, the best first.
PUNISHES = ("super", "kick", "special", "special2", "punch", "throw")
# An opponent who attacks in this many ticks out of 1,000 is mashing.
MASHING = 520
FAR, LEAP_RANGE, TRAP_RANGE = 290, 300, 85
# In percent: how often a fighter with a second jump leaps in place of a plan, and jumps again.
AIR_LEAPS, AIR_JUMPS = 9, 45

# What it does when there is nothing to react to, and the weight of each plan by distance.
PLANS = ("guard", "advance", "wait", "punch", "kick", "throw", "special", "leap")
WEIGHTS = {
    "close": (30, 0, 0, 26, 14, 26, 0, 4),
    "poking": (26, 18, 4, 0, 40, 6, 8, 4),
    "middle": (12, 44, 8, 0, 0, 0, 22, 12),
    "far": (0, 60, 6, 0, 0, 0, 30, 4),
    "wary": (90, 0, 0, 0, 10, 0, 0, 0),
}


@dataclass(frozen=True, slots=True)
class Skill:
    """`delay` is the reaction time in ticks. The rest are chances in percent."""

    delay: int
    # The chances of blocking a move that it has seen, and of punishing one that leaves an opening.
    guard: int
    punish: int
    anti_air: int
    cancel: int
    breaks: int
    # The chance of waiting in place of following a plan.
    idles: int = 0
    # The ticks of repetition that it takes to notice. With 0, it never does.
    patience: int = 0


class TournamentCpu(Bot[TournamentDuel]):
    def __init__(self, skill: Skill, seat: int, rng: Rng) -> None:
        super().__init__(seat, rng, skill.delay)
        self._skill = skill
        self._plan, self._plan_ticks = "wait", 0
        self._aggression = 0
        self._is_punishing = False
        # By kind of reaction: the tick of its cause, and its roll. Rolling again in each tick
        # would make every reaction succeed in the end.
        self._rolls: dict[str, tuple[int, int]] = {}

    def decide(self, duel: TournamentDuel, body: Body, seen: Observation) -> int:
        me = cast(TournamentBody, body)
        if not duel.is_live:
            return 0
        if not duel.is_frozen:
            self._aggression += (1000 * bool(seen.move) - self._aggression) // 64
        if me.held:
            is_noticed = (
                seen.move == "throw" and seen.age >= me.character.moves["throw"].startup - 1
            )
            return THROW * (is_noticed and self._roll("break", seen.clock) < self._skill.breaks)
        if me.move:
            return self._follow_up(me, me.move, seen)
        x, _ = self._guess_place(duel, seen)
        gap = max(LEAST_GAP, abs(x - me.x))
        if me.y:
            return self._in_the_air(me, gap)
        self._is_punishing = False
        for answer in (self._answer_shots, self._answer_jump, self._answer_move):
            if (bits := answer(duel, me, seen, gap)) is not None:
                self._plan_ticks = 0
                return bits
        return self._follow_plan(me, seen, gap) if me.is_free else toward(-me.facing)

    def _roll(self, kind: str, occasion: int) -> int:
        if kind not in self._rolls or abs(self._rolls[kind][0] - occasion) > 3:
            self._rolls[kind] = occasion, self.rng.below(100)
        return self._rolls[kind][1]

    def _guess_place(
        self, duel: TournamentDuel, seen: Observation, ahead: int = 0
    ) -> tuple[int, int]:
        """Where the opponent is in `ahead` ticks, if it has carried on."""
        span = self.since(seen) + ahead
        y = seen.y + seen.vy * span - span * span // 2 if seen.y else 0
        return int(max(-duel.wall, min(duel.wall, seen.x + seen.vx * span))), int(max(0, y))

    def _follow_up(self, me: TournamentBody, move: Attack, seen: Observation) -> int:
        moves, is_sure = me.character.moves, self._is_punishing or seen.state in ("hit", "frozen")
        if not me.hits or self._roll("cancel", self._clock - me.age) >= self._skill.cancel:
            return 0
        if is_sure and can_begin(me, moves["super"]):
            return SUPER
        # A dash that is blocked is punished, so it follows only a blow that is sure to hit.
        is_safe = is_sure or not moves["special"].dash or move.id == "kick"
        if moves["special"].grabs and not is_sure:
            return SPECIAL2 * (move.id == "kick" and can_cancel(me, moves["special2"]))
        return SPECIAL * (is_safe and can_cancel(me, moves["special"]))

    def _in_the_air(self, me: TournamentBody, gap: int) -> int:
        if "dive" in me.character.moves and me.y > 150 and 110 < gap < 220:
            return SPECIAL
        if me.air_jumps < me.character.air_jumps and me.vy == -3 and self.rng.percent(AIR_JUMPS):
            return JUMP | toward(me.facing)
        return KICK * (me.vy < -6 and gap < 170)

    def _answer_shots(
        self, duel: TournamentDuel, me: TournamentBody, seen: Observation, gap: int
    ) -> int | None:
        for shot in duel.projectiles:
            distance = (me.x - shot.x) * shot.direction - shot.shot.radius - HALF_WIDTH
            is_seen = shot.age + shot.move.startup >= self.delay + 2
            if shot.seat == self.seat or not is_seen or distance < -2 * HALF_WIDTH:
                continue
            if not shot.shot.speed:
                if 0 <= (shot.x - me.x) * me.facing < TRAP_RANGE:
                    return self._answer_trap(me, self._clock - shot.age)
                continue
            ticks, occasion = distance // shot.shot.speed, self._clock - shot.age
            if self._roll("shot", occasion) >= self._skill.guard:
                return None
            choice, special = self._roll("way", occasion), me.character.moves["special"]
            if choice < 55 and shot.move.rank is not Rank.SUPER and can_begin(me, special):
                if special.shot and ticks > special.startup:
                    return SPECIAL
                if special.evades is Evades.PROJECTILES and gap < _range_of(special):
                    return SPECIAL
            second = me.character.moves.get("special2")
            is_answer = second and second.warps and gap in second.spacing
            if choice < 55 and is_answer and ticks < 10 and "special2" not in me.cooldowns:
                return SPECIAL2
            if choice % 3 == 0 and 14 <= ticks <= 20:
                return JUMP | toward(me.facing)
            return toward(-me.facing if ticks < 8 else me.facing)
        return None

    def _answer_trap(self, me: TournamentBody, occasion: int) -> int | None:
        if self._roll("trap", occasion) >= self._skill.guard:
            return None
        special = me.character.moves["special"]
        return SPECIAL if special.shot and can_begin(me, special) else JUMP | toward(me.facing)

    def _answer_jump(
        self, duel: TournamentDuel, me: TournamentBody, seen: Observation, gap: int
    ) -> int | None:
        if not seen.y or seen.state not in ("jump", "attack"):
            return None
        uppercut, occasion = me.character.moves["uppercut"], seen.clock + int(seen.vy)
        x, y = self._guess_place(duel, seen, uppercut.startup + 2)
        if y and self._roll("leap", occasion) < self._skill.anti_air:
            return PUNCH * (abs(x - me.x) < _range_of(uppercut) - 8)
        is_near = gap < 200 and self._roll("duck", occasion) < self._skill.guard
        return toward(-me.facing) if is_near else None

    def _answer_move(
        self, duel: TournamentDuel, me: TournamentBody, seen: Observation, gap: int
    ) -> int | None:
        since, moves = self.since(seen), duel.fighters[1 - self.seat].character.moves
        if seen.state == "frozen":
            return self._punish(me, gap, seen.stun - since, seen.clock + seen.stun)
        if not seen.move or seen.y:
            return None
        move, age, began = moves[seen.move], seen.age + since, seen.clock - seen.age
        if age >= move.length:
            return None
        has_spent_itself = me.guarding and move.hits == 1
        if age < move.startup + move.active and not has_spent_itself:
            if move.parries:
                return self._punish(me, gap, move.length - age, began, ["throw"]) or 0
            is_threat = move.id != "throw" and gap < _range_of(move) + 30
            blocks = is_threat and self._roll("guard", began) < self._skill.guard
            if blocks and move.grabs:
                return JUMP
            return toward(-me.facing) if blocks else None
        left = move.length - (max(age, move.startup + move.active) if move.dash else age)
        outstretched = move.reach // 2 if move.rank is Rank.NORMAL else 0
        return self._punish(
            me, LEAST_GAP if move.dash and me.guarding else gap - outstretched, left, began
        )

    def _punish(
        self,
        me: TournamentBody,
        gap: int,
        left: int,
        occasion: int,
        moves: Sequence[str] = PUNISHES,
    ) -> int | None:
        """Attacks with the hardest blow that lands within `left` ticks."""
        if not me.is_free or self._roll("punish", occasion) >= self._skill.punish:
            return None
        for move in filter(None, map(me.character.moves.get, moves)):
            speed = move.shot.speed if move.shot else move.dash
            if move.shot and not speed:
                continue
            travel = max(0, gap - 100) // speed if speed else 0
            if can_begin(me, move) and gap <= _range_of(move) and move.startup + travel <= left:
                self._is_punishing = True
                return BITS[move.id]
        kick = me.character.moves["kick"]
        can_walk_up = (gap - _range_of(kick)) // me.character.speed + kick.startup < left
        return toward(me.facing) if can_walk_up else None

    def _follow_plan(self, me: TournamentBody, seen: Observation, gap: int) -> int:
        self._plan_ticks -= 1
        if self._plan_ticks <= 0:
            self._choose_plan(me, gap)
        forward, moves = toward(me.facing), me.character.moves
        match self._plan:
            case "guard":
                return toward(-me.facing)
            case "advance":
                return forward
            case "leap" if gap < LEAP_RANGE:
                self._plan_ticks = 0
                return JUMP | forward
            case "wait":
                return 0
            case name if name in moves and can_begin(me, moves[name]):
                is_down = seen.state in ("down", "rise") and seen.stun > self.since(seen) + 6
                is_in_range = gap <= _range_of(moves[name]) or gap in moves[name].spacing
                if not is_in_range or (is_down and not moves[name].shot):
                    return forward
                self._plan_ticks = 0
                return BITS[name]
        return forward

    def _choose_plan(self, me: TournamentBody, gap: int) -> None:
        reach = _range_of(me.character.moves["kick"])
        zone = "close" if gap < 112 else "poking" if gap < reach + 24 else "middle"
        if gap > FAR:
            zone = "far"
        elif self._aggression > MASHING and gap < reach + 50:
            zone = "wary"
        self._plan = PLANS[self.rng.weighted(WEIGHTS[zone])]
        self._plan_ticks = 8 + self.rng.below(14)
        for move in me.character.moves.values():
            if gap in move.spacing and can_begin(me, move) and self.rng.percent(move.zeal):
                self._plan = move.id
        if me.character.air_jumps and zone in ("poking", "middle") and self.rng.percent(AIR_LEAPS):
            self._plan = "leap"
        if zone != "wary" and self.rng.percent(self._skill.idles):
            self._plan = "wait"


def _range_of(move: Attack) -> int:
    """The greatest distance between two fighters' centres at which the move is worth making."""
    if shot := move.shot:
        return 2 * HALF_WIDTH + shot.speed * shot.life if shot.life else 700
    if move.warps:
        return WARP_RANGE
    return 0 if move.parries else 2 * HALF_WIDTH + move.reach + move.dash * move.active
