"""A run through Arcade, as the screen shows it."""

from dataclasses import dataclass, field

from PySide6.QtQml import QmlElement

from clashapp.models.view_model import ViewModel
from clashapp.rules.street.arcade.run import Best, Bonus, Progress, Run
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.StreetArcade"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class RunSummaryView:
    # By fighter, a line on its record.
    records: dict[str, str] = field(default_factory=dict)
    # Empty with no run. Then "ahead", "down" (a continue is on offer), "lost" or "cleared".
    standing: str = ""
    fighter: str = ""
    fight: int = 0
    score: int = 0
    continues: int = 0
    continue_cost: int = 0
    is_record: bool = False
    level: int = 0
    # What the next rival says, and the end of the fighter's story.
    taunt: str = ""
    ending: str = ""
    # The name of the fighter that this run has unlocked.
    unlocked: str = ""
    # For each fight: the rival's id and name, and the stage's id and name.
    fights: list[list[str]] = field(default_factory=list)
    # For each part of the last win's score: its name and its points.
    bonuses: list[list[str | int]] = field(default_factory=list)


def _describe(best: Best) -> str:
    if best.clears:
        return tr("Best {score} · cleared {n} times", "", best.clears, score=best.score)
    return tr("Best {score} · {n} fights won", "", best.fights, score=best.score)


def _standing(run: Run) -> str:
    if run.is_over:
        return "cleared" if run.is_cleared else "lost"
    return "down" if run.is_down else "ahead"


def _parts(bonus: Bonus | None) -> list[list[str | int]]:
    names = tr("Victory"), tr("Health left"), tr("Time left"), tr("No round lost")
    return [[name, points] for name, points in zip(names, bonus or (), strict=False) if points]


@QmlElement
class RunSummary(ViewModel):
    view: RunSummaryView


def summary_of(progress: Progress, run: Run | None, bonus: Bonus | None) -> RunSummaryView:
    records = {key: _describe(best) for key, best in progress.records.items()}
    if not run:
        return RunSummaryView(records)
    fighters, stages = run.catalogue.fighters, run.catalogue.stages
    newest, clears = CATALOGUES.newest.fighters, sum(b.clears for b in progress.records.values())
    rival = newest[run.rivals[min(run.fight, len(run.rivals) - 1)]]
    fights = zip(run.rivals, run.catalogue.arcade_stages, strict=True)
    return RunSummaryView(
        records,
        _standing(run),
        run.fighter,
        run.fight,
        run.score,
        run.continues,
        run.continue_cost,
        0 < progress.records.get(run.fighter, Best()).score <= run.score,
        run.level,
        tr("{trainer}: “{words}”", trainer=rival.name, words=tr(rival.taunt)),
        tr(newest[run.fighter].ending),
        newest[run.catalogue.boss].name if run.is_cleared and clears == 1 else "",
        [[key, fighters[key].name, stage, tr(stages[stage].name)] for key, stage in fights],
        _parts(bonus),
    )
