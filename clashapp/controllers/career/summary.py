"""The summary of one finished game: the last one played, a replay's, or one of the history."""

from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.controllers.career import labels, wording
from clashapp.controllers.career.achievements import card_of
from clashapp.controllers.career.charts import charts_of
from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.controllers.career.last_game import LastGame
from clashapp.controllers.career.share import Share
from clashapp.controllers.career.subjects import subject_of
from clashapp.games import GAMES
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.replays import rules_of
from clashapp.rules.career.achievement import Achievement
from clashapp.rules.career.journal import kind_of
from clashapp.rules.career.record import Ghost, Record, Result
from clashapp.rules.career.seed_codes import to_code
from clashapp.rules.career.statistics import best_of
from clashapp.rules.replay import Verdict
from clashapp.text import number, tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

# Of an endless run, only this many of the last stages are pictured.
LONGEST_WAY = 30


@dataclass(frozen=True, slots=True)
class SummaryView:
    won: bool = False
    title: str = ""
    game_title: str = ""
    headline: str = ""
    when: str = ""
    # Such as "Edited".
    remark: str = ""
    # Who ended a run that was lost.
    stopped_by: str = ""
    score: float = 0
    unit: str = ""
    is_best: bool = False
    # The subject that stands for the game: the last rival.
    emblem: dict[str, Any] = field(default_factory=dict)
    parts_title: str = ""
    # Each is a label and a figure.
    parts: list[list[str]] = field(default_factory=list)
    highlights: list[list[str]] = field(default_factory=list)
    charts: list[dict[str, Any]] = field(default_factory=list)
    # Each is a subject and its `label`.
    way: list[dict[str, Any]] = field(default_factory=list)
    kit: list[dict[str, Any]] = field(default_factory=list)
    kit_title: str = ""
    earned: list[dict[str, Any]] = field(default_factory=list)
    goal: dict[str, Any] = field(default_factory=dict)
    # Against a ghost, both runs: each has a name, a score, a headline, a kit and whether it leads.
    sides: list[dict[str, Any]] = field(default_factory=list)
    code: str = ""
    can_watch: bool = False


@QmlElement
class Summary(ViewModel):
    view: SummaryView
    # Each carries the `Record`.
    againRequested = Signal(object)
    watchRequested = Signal(object)
    share = child(Share, "_share")

    def __init__(self, keeper: CareerKeeper, last: LastGame, parent: QObject) -> None:
        super().__init__(parent)
        self._keeper, self._last, self._share = keeper, last, Share(keeper, self)

    @Slot()
    def open(self) -> None:
        if record := self._last.record:
            self.show(self._view_of(record, self._last.see(record)))
            self._share.take(record)

    @Slot()
    def again(self) -> None:
        if self._last.record:
            self.againRequested.emit(self._last.record)

    @Slot()
    def watch(self) -> None:
        if (record := self._last.record) and record.packed:
            self.watchRequested.emit(record)

    def _view_of(self, record: Record, earned: list[Achievement]) -> SummaryView:
        game, career, verdict = GAMES[record.game], self._keeper.career, record.verdict
        lines = (
            self._keeper.games.read(lambda history: history.lines([game.id])) if record.id else []
        )
        goal = career.nearest(game.achievements) if record.id else None
        stops = [stop for stop in record.journal.stops if stop.subject][-LONGEST_WAY:]
        rivals = [stop.subject for stop in stops] or list(record.journal.faced)
        emblems = record.cast[:1] * record.won or rivals[-1:] or record.cast[:1]
        unit = labels.unit_of(record)
        counts_hp = len(game.chart) <= 1
        return SummaryView(
            won=record.won,
            title=_title(record),
            game_title=game.title,
            headline=wording.headline(record),
            when=wording.when(record),
            remark=wording.origin_name(record),
            stopped_by=_stopped_by(record),
            score=record.score,
            unit=tr("HP") if counts_hp else "",
            is_best=len(lines) > 1 and best_of(lines).id == record.id,
            emblem=subject_of(emblems[0]) if emblems else {},
            parts_title=tr("Health left") if counts_hp else tr("Score"),
            parts=[[_part_name(key), number(worth)] for key, worth in verdict.parts.items()],
            highlights=_highlights(record),
            charts=charts_of(record),
            way=[_labelled(stop.subject, labels.stage_name(unit, stop.stage)) for stop in stops],
            kit=_kit(record.game, verdict),
            kit_title=_kit_title(verdict),
            earned=[card_of(row, career) for row in earned],
            goal=card_of(goal, career) if goal else {},
            sides=_sides(record, record.ghost) if record.ghost else [],
            code=to_code(record.setup, rules_of) if record.packed else "",
            can_watch=bool(record.packed),
        )


def _title(record: Record) -> str:
    if ghost := record.ghost:
        name, lead = labels.sender_name(ghost.name), record.score - ghost.verdict.score
        if not lead:
            return tr("A dead heat!")
        if not ghost.name:
            return tr("You beat the ghost!") if lead > 0 else tr("The ghost stays ahead")
        return (
            tr("You beat {name}!", name=name) if lead > 0 else tr("{name} stays ahead", name=name)
        )
    if record.result is Result.LOST:
        is_run = len(GAMES[record.game].chart) > 1 and not record.is_part
        return tr("Run ended") if is_run else tr("Defeat", "noun")
    if record.result is Result.NEUTRAL:
        return tr("Match over")
    return tr(GAMES[record.game].victory) if record.won else tr("Draw", "nobody wins")


def _stopped_by(record: Record) -> str:
    """A duel's headline names the rival already, and so does a trainer's."""
    last = record.journal.stops[-1].subject if record.journal.stops else ""
    is_felled = kind_of(last) == "enemy" and not record.journal.stops[-1].hp
    return tr("Stopped by {enemy}", enemy=subject_of(last)["name"]) if is_felled else ""


def _part_name(key: str) -> str:
    return tr(wording.PARTS[key]) if key in wording.PARTS else str(subject_of(key)["name"])


def _highlights(record: Record) -> list[list[str]]:
    unrecorded = GAMES[record.game].rulebook.unrecorded
    chronicle = unrecorded if unrecorded and not record.is_part else rules_of(record.game).chronicle
    tallies = chronicle.tallies if record.journal.stops else ()
    return [[tr(each.label), number(record.tally(each.id))] for each in tallies if each.label]


def _labelled(key: str, label: str) -> dict[str, Any]:
    return {"subject": subject_of(key), "label": label}


def _kit(game: str, verdict: Verdict) -> list[dict[str, Any]]:
    def label(key: str, amount: int) -> str:
        if kind_of(key) == "species" and GAMES[game].mode_of:
            return tr("Lv {level}", level=amount)
        return f"×{number(amount)}" if amount > 1 else ""

    return [_labelled(key, label(key, amount)) for key, amount in verdict.kit.items()]


def _kit_title(verdict: Verdict) -> str:
    kinds = set(map(kind_of, verdict.kit))
    if "card" in kinds:
        return tr("Hero and final deck") if "hero" in kinds else tr("Final deck")
    return tr("Squad") if "species" in kinds else tr("Fighter")


def _sides(record: Record, ghost: Ghost) -> list[dict[str, Any]]:
    both = (tr("You"), record.verdict), (labels.sender_name(ghost.name), ghost.verdict)
    least = min(verdict.score for _, verdict in both)
    return [
        {
            "name": name,
            "score": float(verdict.score),
            "headline": wording.headline(Record(record.setup, verdict)),
            "kit": _kit(record.game, verdict),
            "leads": verdict.score > least,
        }
        for name, verdict in both
    ]
