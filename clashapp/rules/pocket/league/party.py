"""One side's squad in a League battle."""

from dataclasses import dataclass

from clashapp.rules.checks import require, require_range
from clashapp.rules.pocket.battle import ACTIONS, Lineup, Move
from clashapp.rules.pocket.league.creature import LEARNED, LeagueCreature
from clashapp.rules.pocket.league.rows import Quirk

LEAGUE_ACTIONS = (*ACTIONS, "signature", *LEARNED)
HEALS, MOST_HEALS = 2, 20


@dataclass(slots=True)
class Party(Lineup[LeagueCreature]):
    team: list[LeagueCreature]
    active: int = 0
    heals: int = HEALS
    # What it did in the last round, which both trainers saw: an action, or "switch".
    last_move: str = ""
    # The share of its HP that each of its creatures loses as it comes in.
    snare: int = 0

    def __post_init__(self) -> None:
        self.require_legal()
        require_range("heals", self.heals, 0, MOST_HEALS)
        require_range("snare", self.snare, 0, 100)
        require(self.last_move in ("", "switch", *LEAGUE_ACTIONS), "unknown last move")

    def moves(self) -> list[Move]:
        """All that it may choose. With its front creature fainted, that is only a replacement."""
        front = self.front
        if not front.hp:
            return [*self.bench()]
        usable = (
            True,
            not front.recharge,
            Quirk.CANNOT_GUARD not in front.powers.quirks,
            self.heals and (front.wounds or front.ailment),
            front.has_signature,
            *(not wait for wait in front.waits[: len(front.moves)]),
        )
        actions = zip(LEAGUE_ACTIONS, usable, strict=False)
        return [*(action for action, is_usable in actions if is_usable), *self.bench()]

    def clone(self) -> "Party":
        new = object.__new__(Party)
        new.team, new.active = [creature.clone() for creature in self.team], self.active
        new.heals, new.last_move, new.snare = self.heals, self.last_move, self.snare
        return new
