"""Arcane Ladder's save file, and the line that the launcher shows of it."""

from clashapp.rules.ladder.progress import Progress
from clashapp.services.saves import SaveFormat

FORMAT = SaveFormat("ladder", "Arcane Ladder", version=1, kind=Progress, fresh=Progress)


def best_result(progress: Progress) -> str:
    if not progress.scores:
        return ""
    best = progress.scores[0]
    return f"{best.points:,} pts · " + ("Crowned" if best.won else f"Battle {best.battle}")
