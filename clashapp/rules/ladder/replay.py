"""Arcane Ladder's replays. A command is `[index]`, of a card in hand or of an offer."""

from datetime import date

from clashapp.rules.checks import require
from clashapp.rules.ladder.content import NEWEST_RULES
from clashapp.rules.ladder.events import Event
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Phase
from clashapp.rules.replay import Replay, ReplayRules, Verdict
from clashapp.rules.rng import Rng

HIGHER_LADDERS_SINCE = 2


def daily_seed(day: date) -> int:
    return Rng.seeded(day.toordinal(), "daily").next()


def blank(seed: int, level: int) -> Replay:
    if not level:
        return Replay("ladder", seed, rules=NEWEST_RULES)
    rules = max(NEWEST_RULES, HIGHER_LADDERS_SINCE)
    return Replay("ladder", seed, {"level": str(level)}, rules=rules)


def blank_daily(day: str) -> Replay:
    return Replay("ladder", daily_seed(date.fromisoformat(day)), {"day": day}, rules=NEWEST_RULES)


def apply(run: Run, index: int) -> list[Event]:
    return run.choose_upgrade(index) if run.phase is Phase.UPGRADE else run.play(index)


def _any_ladder(replay: Replay) -> Run:
    run = Run.start(replay.seed, int(replay.options.get("level", 0)), replay.rules)
    if day := replay.options.get("day"):
        require(not run.level, "a Daily Ladder has no twists")
        require(replay.seed == daily_seed(date.fromisoformat(day)), "it is not that day's seed")
    require(not run.level or replay.rules > 1, "a higher ladder needs rules 2")
    return run


def _play(run: Run, replay: Replay) -> Verdict:
    for (index,) in replay.commands:
        apply(run, index)
        while run.phase is Phase.ENEMY_TURN:
            run.end_turn()
    require(run.is_over, "it stops before the run ends")
    winner = "player" if run.phase is Phase.WON else "enemy"
    return Verdict(winner, run.score, {"battle": run.battle, "level": run.level})


REPLAYS = ReplayRules([1, 2], _any_ladder, _play)
