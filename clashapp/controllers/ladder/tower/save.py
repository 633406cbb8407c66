"""The Tower's save file and replays, and the lines that the launcher shows of them."""

from clashapp.controllers.periods import period_name
from clashapp.rules.career.record import Record
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.progress import Progress, group_the_enemy, repair
from clashapp.rules.replay import Replay, Verdict
from clashapp.rules.saved_runs import list_the_run
from clashapp.services.storage.formats import SaveFormat
from clashapp.text import tr

FORMAT = SaveFormat(
    "tower", "Arcane Tower", 3, Progress, repair, migrations={1: list_the_run, 2: group_the_enemy}
)


def standing(climb: Climb) -> str:
    place = tr("A run on floor {floor}", floor=climb.floor) if climb.floor else tr("At the gate")
    return " · ".join([climb.hero_row.name, place])


def best_result(progress: Progress) -> str:
    if not progress.climbs:
        return ""
    if progress.wins:
        return tr("{points} pts · Summit", points=progress.best_score)
    return tr("{points} pts · Floor {floor}", points=progress.best_score, floor=progress.best_floor)


def describe_replay(replay: Replay, verdict: Verdict) -> str:
    points, floor = verdict.score, verdict.figures["floor"]
    if verdict.winner == "player":
        result = tr("{points} pts, reached the summit", points=points)
    else:
        result = tr("{points} pts, fell on floor {floor}", points=points, floor=floor)
    week, level = replay.options.get("week"), int(replay.options.get("ascension", 0))
    notes = week and period_name(week), level and tr("Ascension {level}", level=level)
    return ", ".join([result, *(note for note in notes if note)])


def listed_games(progress: Progress) -> list[Record]:
    winner, figures = "player" if progress.wins else "enemy", {"floor": progress.best_floor}
    best = Record(Replay(FORMAT.name, 0), Verdict(winner, progress.best_score, figures))
    return [best] if progress.climbs else []
