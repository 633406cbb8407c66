"""Checks a record from an export, so that no screen can later stumble over it."""

import re
from base64 import b64decode
from itertools import chain
from typing import Any

from clashapp import replays
from clashapp.controllers.frontend import frontend_of
from clashapp.games import GAMES
from clashapp.replays import BadReplay, ReplayTooNew
from clashapp.rules.career.journal import Stop
from clashapp.rules.career.packing import unpack
from clashapp.rules.career.progress import require_time
from clashapp.rules.career.record import Record
from clashapp.rules.career.run_links import RACES
from clashapp.rules.checks import LARGEST, require
from clashapp.rules.documents import from_data
from clashapp.rules.replay import Replay, Verdict
from clashapp.services.storage.formats import TooNew

ID = re.compile(r"[0-9a-f]{20}")
SUBJECT = re.compile(r"\w+/\w+/[\w+-]+", re.ASCII)


def checked_record(document: object) -> Record:
    """Raises TooNew, or ValueError for one that is damaged."""
    match document:
        case {"setup": {"game": str(game)}} if game not in GAMES:
            raise TooNew
    record = from_data(document, Record)
    require(bool(ID.fullmatch(record.id)), "that is not a record's id")
    require_time(record.finished)
    rulebook = GAMES[record.game].rulebook
    require(
        bool(rulebook.replays or (rulebook.unrecorded and not record.is_part)),
        "its game leaves no such record",
    )
    if record.packed:
        _check_replay(record)
    _require_subjects(list(record.journal.faced))
    _require_figures(list(record.journal.tallies.values()))
    _check_result(record, record.verdict, record.journal.stops)
    if record.ghost:
        _check_result(record, record.ghost.verdict, record.ghost.stops)
    return record


def _check_result(record: Record, verdict: Verdict, stops: list[Stop]) -> None:
    _require_subjects([*verdict.kit, *{stop.subject for stop in stops if stop.subject}])
    figures = verdict.figures, verdict.parts, verdict.kit
    _require_figures([*verdict.merit, *(n for each in figures for n in each.values())])
    _require_figures([n for s in stops for n in (s.stage, s.hp, s.score, s.rival_hp, s.moment)])
    try:
        frontend_of(record.game).describe_replay(record.setup, verdict).encode()
    except (LookupError, TypeError, ArithmeticError) as fault:
        raise ValueError("its game cannot describe it") from fault


def _check_replay(record: Record) -> None:
    """Only its form. Playing 10,000 replays through would take half an hour."""
    document: dict[str, Any] = unpack(b64decode(record.packed))
    try:
        head = replays.from_document(document | {"commands": []})
    except ReplayTooNew:
        raise TooNew from None
    except BadReplay as fault:
        raise ValueError("it is not a replay") from fault
    require(head.game == record.game, "its replay is of another game")
    if record.game in RACES:
        _check_start(record.setup, head)
    commands = document["commands"]
    require(len(commands) <= replays.MOST_COMMANDS, "it has too many commands")
    require(set(map(type, commands)) <= {list}, "a command is a list")
    require(set(map(type, chain.from_iterable(commands))) <= {int}, "a command holds numbers")


def _check_start(setup: Replay, head: Replay) -> None:
    """Its seed code and "Again" both start a run from it."""
    require(setup == head, "its replay is of another run")
    try:
        replays.rules_of(setup.game).begin(setup)
    except KeyError as fault:
        raise ValueError("no run starts so") from fault


def _require_subjects(subjects: list[str]) -> None:
    require(all(map(SUBJECT.fullmatch, subjects)), "that is not a subject")


def _require_figures(figures: list[int]) -> None:
    require(max(map(abs, figures), default=0) <= LARGEST, "a figure is too large")
