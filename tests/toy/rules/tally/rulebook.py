"""Tally, the smallest game that the app can hold: count to three."""

from dataclasses import dataclass

from clashapp.rules.career.journal import Chronicle, Stop
from clashapp.rules.checks import require
from clashapp.rules.replay import Verdict
from clashapp.rules.rulebook import ReplayRules, Rulebook

GOAL = 3


@dataclass
class Tally:
    count: int = 0


def _steps(tally, replay):
    for _ in replay.commands:
        tally.count += 1
        yield []
    require(tally.count == GOAL, "it does not count to the goal")


CHRONICLE = Chronicle(lambda tally, _: Verdict("player", tally.count), lambda _: Stop(1, hp=1))


RULEBOOK = Rulebook(ReplayRules([1], lambda _: Tally(), _steps, CHRONICLE))
