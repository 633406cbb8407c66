"""Makes a row of moves as one combo, for a demonstration and for the move list's figures."""

from collections.abc import Sequence

from clashapp.rules.fight.events import Event, Struck
from clashapp.rules.fight.inputs import BITS, JUMP, toward
from clashapp.rules.street.tournament.body import HALF_WIDTH
from clashapp.rules.street.tournament.content import Attack
from clashapp.rules.street.tournament.duel import TournamentDuel

# The buttons of the moves that have none of their own.
BUTTONS = {"uppercut": "punch", "air_kick": "kick", "dive": "special"}
# A flying kick is made at this speed of falling, and a dive just after the top of a jump.
KICK_FALL, DIVE_FALL = -11, -1
# How long before a blow a parry is raised.
PARRY_LEAD = 6


class Performer:
    """It plays the first seat."""

    def __init__(self, moves: Sequence[str]) -> None:
        self._left, self._is_pressing = list(moves), False

    @property
    def is_done(self) -> bool:
        return not self._left

    def __call__(self, duel: TournamentDuel) -> int:
        me = duel.fighters[0]
        if self._is_pressing and me.move and me.move.id == self._left[0] and not me.age:
            del self._left[0]
        bits = self._input_for(duel, me.character.moves[self._left[0]]) if self._left else 0
        self._is_pressing = bits > JUMP | toward(1) | toward(-1)
        return bits

    def _input_for(self, duel: TournamentDuel, move: Attack) -> int:
        me, dummy = duel.fighters
        button, forward = BITS[BUTTONS.get(move.id, move.id)], toward(me.facing)
        if move.aerial:
            is_due = me.vy <= (DIVE_FALL if move.dive else KICK_FALL) or me.move
            return button * bool(is_due) if me.y else JUMP | forward
        if move.parries:
            return button * bool(dummy.move and dummy.age >= dummy.move.startup - PARRY_LEAD)
        gap, reach = abs(dummy.x - me.x), 2 * HALF_WIDTH + move.reach + move.dash * move.active
        if move.id == "uppercut":
            return button * bool(dummy.y and dummy.vy < 0 and gap < reach + 30)
        if me.y or (me.move and not me.hits) or (duel.projectiles and not dummy.combo):
            return 0
        return forward if me.is_free and gap > reach and not (move.shot or move.warps) else button


class Chain:
    """The moves of the player's present combo, each once however often it hits."""

    def __init__(self) -> None:
        self.moves: list[str] = []

    def note(self, event: Event, duel: TournamentDuel) -> None:
        if isinstance(event, Struck) and event.seat == 1:
            earlier = self.moves * (event.combo > 1)
            goes_on = (
                earlier[-1:] == [event.move]
                and duel.fighters[0].character.moves[event.move].hits > 1
            )
            self.moves = [] if event.guarded else earlier + [event.move] * (not goes_on)
