"""Tally, the smallest game that the app can hold: count to three."""

from dataclasses import dataclass

from clashapp.rules.checks import require
from clashapp.rules.outcome import Outcome
from clashapp.rules.replay import ReplayRules, Verdict
from clashapp.rules.rulebook import Rulebook

GOAL = 3


@dataclass
class Tally:
    count: int = 0


def _play(tally, replay):
    tally.count += len(replay.commands)
    require(tally.count == GOAL, "it does not count to the goal")
    return Verdict("player", tally.count)


RULEBOOK = Rulebook(
    players=["good"],
    simulate=lambda *_: Outcome(won=True, turns=GOAL),
    replays=ReplayRules([1], lambda _: Tally(), _play),
)
