"""Arcane Ladder's save file and replays, and the lines that the launcher shows of them."""

from clashapp.rules.career.record import Record
from clashapp.rules.ladder.progress import Progress, list_the_run_under_rules_2, repair
from clashapp.rules.ladder.run import Run
from clashapp.rules.replay import Replay, Verdict
from clashapp.services.storage.formats import SaveFormat
from clashapp.text import date, tr

FORMAT = SaveFormat(
    "ladder", "Arcane Ladder", 4, Progress, repair, migrations={3: list_the_run_under_rules_2}
)


def summary(progress: Progress) -> str:
    if not progress.scores:
        return ""
    best = tr("Best {points} pts", points=progress.scores[0].points)
    return " · ".join([best, tr("{n} crowns", "", progress.crowns)])


def standing(run: Run) -> str:
    return tr("A run in battle {battle}", battle=run.battle)


def best_result(progress: Progress) -> str:
    """The best run in one line. Points and battle are never mixed from two runs."""
    if not progress.scores:
        return ""
    best = progress.scores[0]
    if best.won and best.level:
        return tr("{points} pts · Ladder {level}", points=best.points, level=best.level)
    if best.won:
        return tr("{points} pts · Crowned", points=best.points)
    return tr("{points} pts · Battle {battle}", points=best.points, battle=best.battle)


def describe_replay(replay: Replay, verdict: Verdict) -> str:
    points, battle, level = verdict.score, verdict.figures["battle"], verdict.figures["level"]
    if verdict.winner == "player":
        result = tr("{points} pts, crowned", points=points)
    else:
        result = tr("{points} pts, lost in battle {battle}", points=points, battle=battle)
    day = replay.options.get("day")
    ladder = tr("Ladder {level}", level=level) if level else ""
    return ", ".join(filter(None, [result, date(day) if day else ladder]))


def listed_games(progress: Progress) -> list[Record]:
    return [
        Record(
            Replay(FORMAT.name, 0),
            Verdict(
                "player" if score.won else "enemy",
                score.points,
                {"battle": score.battle, "level": score.level},
            ),
        )
        for score in progress.scores
    ]
