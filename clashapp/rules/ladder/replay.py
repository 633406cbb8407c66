"""Arcane Ladder's replays. A command is `[index]`, of a card in hand or of an offer."""

from datetime import date

from clashapp.rules.checks import require
from clashapp.rules.ladder.events import Event
from clashapp.rules.ladder.run import Phase, Run
from clashapp.rules.luck import Luck
from clashapp.rules.replay import Replay, Verdict


def daily_seed(day: date) -> int:
    return Luck.seeded(day.toordinal(), "daily").next()


def blank(seed: int, level: int) -> Replay:
    return (
        Replay("ladder", seed, {"level": str(level)}, rules=2) if level else Replay("ladder", seed)
    )


def blank_daily(day: str) -> Replay:
    return Replay("ladder", daily_seed(date.fromisoformat(day)), {"day": day})


def begin(replay: Replay) -> Run:
    return Run.start(replay.seed, int(replay.options.get("level", 0)))


def apply(run: Run, command: list[int]) -> list[Event]:
    (index,) = command
    return run.choose_upgrade(index) if run.phase is Phase.UPGRADE else run.play(index)


def verify(replay: Replay) -> Verdict:
    run = begin(replay)
    if day := replay.options.get("day"):
        require(not run.level, "a Daily Ladder has no twists")
        require(replay.seed == daily_seed(date.fromisoformat(day)), "it is not that day's seed")
    for command in replay.commands:
        apply(run, command)
        while run.phase is Phase.ENEMY_TURN:
            run.end_turn()
    require(run.is_over, "it stops before the run ends")
    won = run.phase is Phase.WON
    summary = f"{run.score:,} pts, " + ("crowned" if won else f"lost in battle {run.battle}")
    where = f", {day}" if day else f", Ladder {run.level}" if run.level else ""
    return Verdict("player" if won else "enemy", run.score, summary + where)
