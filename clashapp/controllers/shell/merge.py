"""Joins the saves of an export with a profile's own, and asks where that cannot be done."""

import json
from collections.abc import Collection, Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from clashapp import games
from clashapp.controllers.frontend import Frontend, Indivisible, frontend_of
from clashapp.controllers.periods import period_name
from clashapp.controllers.shell.archive import CAREER, Saves
from clashapp.games import GAMES
from clashapp.rules.career.record import setup_of
from clashapp.rules.documents import to_data
from clashapp.rules.joining import union
from clashapp.rules.phrases import phrase
from clashapp.rules.replay import Replay
from clashapp.rules.saved_runs import SavedRun
from clashapp.services.storage.formats import Contents
from clashapp.text import tr

Runs = list[SavedRun[Any]]


@dataclass(frozen=True, slots=True)
class Question:
    """Two things of which only one can stay. Each side is a few lines that describe it."""

    game: str
    # What within the game: the indivisible part, or a run's slot.
    part: str
    title: str
    own: list[str]
    other: list[str]

    @property
    def key(self) -> tuple[str, str]:
        return self.game, self.part


@dataclass(slots=True)
class Merge:
    # The keys of the questions that are answered with the export's side.
    taken: Collection[tuple[str, str]]
    saves: Saves = field(default_factory=dict)
    questions: list[Question] = field(default_factory=list)

    def takes_other(self, question: Question) -> bool:
        self.questions.append(question)
        return question.key in self.taken


def merge(own: Saves, other: Saves, taken: Collection[tuple[str, str]] = ()) -> Merge:
    """It changes neither side, and shares nothing with them."""
    result = Merge(taken, deepcopy(own))
    for name, theirs in deepcopy(other).items():
        ours = result.saves[name]
        if name == CAREER:
            progress = ours.progress.joined(theirs.progress)
            progress.settle(games.achievements().values())
        else:
            progress = _join_game(name, ours.progress, theirs.progress, result)
        result.saves[name] = Contents(progress, union(ours.aside, theirs.aside), theirs.repairs)
    return result


def leads_to(start: Replay | None, further: Replay | None) -> bool:
    """Whether the second is the same game, played at least as far."""
    if not (start and further and setup_of(start) == setup_of(further)):
        return False
    return start.commands == further.commands[: len(start.commands)]


def _join_game(game: str, own: Any, other: Any, result: Merge) -> Any:
    frontend = frontend_of(game)
    part = frontend.indivisible if frontend.join else _whole_save(frontend)
    ours, theirs = (part.of(own), part.of(other)) if part else (None, None)
    takes_other = ours is None and theirs is not None
    if part and None not in (ours, theirs) and ours != theirs:
        takes_other = result.takes_other(_ask(game, part, own, other))
    first, second = (other, own) if takes_other else (own, other)
    joined = frontend.join(first, second) if frontend.join else first
    if not frontend.standing or (part and part.owns_runs and ours != theirs):
        return joined
    return replace(joined, runs=list(_join_runs(game, own.runs, other.runs, result)))


def _whole_save(frontend: Frontend[Any]) -> Indivisible[Any]:
    return Indivisible(
        phrase("Saved progress"),
        lambda progress: None if progress == frontend.save.kind() else progress,
        lambda progress: [frontend.summary(progress)],
        owns_runs=True,
    )


def _ask(game: str, part: Indivisible[Any], own: Any, other: Any) -> Question:
    def describe(progress: Any) -> list[str]:
        ongoing = frontend_of(game).ongoing(progress) if part.owns_runs else ""
        return list(filter(None, [*part.describe(progress), ongoing]))

    return Question(
        game, "indivisible", _title(game, tr(part.title)), describe(own), describe(other)
    )


def _join_runs(game: str, own: Runs, other: Runs, result: Merge) -> Iterator[SavedRun[Any]]:
    """The profile's order stays, as it says which was last played here."""
    ours, theirs = _by_slot(own), _by_slot(other)
    for slot, run in (ours | theirs).items():
        kept = ours.get(slot, run)
        if _is_behind(run, kept):
            yield kept
        elif _is_behind(kept, run):
            yield run
        else:
            title = _title(game, period_name(run.period) if run.period else tr("Unfinished run"))
            question = Question(game, slot, title, _describe(game, kept), _describe(game, run))
            yield run if result.takes_other(question) else kept


def _by_slot(runs: Runs) -> dict[str, SavedRun[Any]]:
    slots: dict[str, SavedRun[Any]] = {}
    for run in runs:
        slot = _slot_of(run)
        while slot in slots:
            slot += "+"
        slots[slot] = run
    return slots


def _slot_of(run: SavedRun[Any]) -> str:
    """A friend's run has one slot. Any other on a chosen seed shares its own only with a twin."""
    if run.seed is None:
        return run.period or "ordinary"
    return json.dumps([run.seed, to_data(run.ghost or run.state)], sort_keys=True)


def _is_behind(run: SavedRun[Any], other: SavedRun[Any]) -> bool:
    return run.state == other.state or leads_to(run.recording, other.recording)


def _describe(game: str, run: SavedRun[Any]) -> list[str]:
    standing = frontend_of(game).standing
    assert standing, "only a game with runs has any to describe"
    hp, score = (getattr(run.state, name, None) for name in ("hp", "score"))
    facts = [tr("{hp} HP", hp=hp)] if hp is not None else []
    facts += [tr("{points} pts", points=score)] if score is not None else []
    facts += [tr("Moves: {count}", count=len(run.recording.commands))] if run.recording else []
    return list(filter(None, [standing(run.state), " · ".join(facts)]))


def _title(game: str, thing: str) -> str:
    return f"{GAMES[game].title} · {thing}"
