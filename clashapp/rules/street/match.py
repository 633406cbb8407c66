"""What both of Street Clash's rule sets have: rounds against a clock, on one street."""

from dataclasses import dataclass, field

from clashapp.rules.fight.body import ticks
from clashapp.rules.fight.duel import Duel, Physics, better_of
from clashapp.rules.fight.events import Ended, Event, RoundBegan, RoundEnded

PHYSICS = Physics(
    half_width=28,
    height=160,
    least_gap=62,
    jump_speed=920,
    gravity=2300,
    start=0.28,
    least_view=(560, 720),
)
ROUND_TICKS, INTERMISSION_TICKS = ticks(60), ticks(2.2)
MATCH_LENGTHS = (1, 3)


@dataclass(slots=True)
class Match(Duel):
    physics = PHYSICS

    ticks_left: int = ROUND_TICKS
    # The match is the best of this many. Each finished round has its winner in `results`.
    rounds: int = 1
    results: list[str] = field(default_factory=list)
    intermission: int = 0

    @property
    def tally(self) -> tuple[int, int]:
        return self.results.count("player"), self.results.count("enemy")

    def _place_fighters(self) -> None:
        """Puts both fighters where a round starts, unhurt."""
        raise NotImplementedError

    def _is_decided(self) -> bool:
        return self.ticks_left == 0 or Duel._is_decided(self)

    def _end_round(self) -> Event:
        self.results.append(self.leader)
        (wins, losses), rounds_left = self.tally, self.rounds - len(self.results)
        if rounds_left and abs(wins - losses) <= rounds_left:
            self.intermission = INTERMISSION_TICKS
            return RoundEnded(self.leader)
        self.winner = better_of(wins, losses)
        return Ended(self.winner)

    def _begin_round(self) -> Event:
        self._place_fighters()
        self.age = self.hit_stop = self.intermission = 0
        self.ticks_left = ROUND_TICKS
        return RoundBegan(len(self.results) + 1)
