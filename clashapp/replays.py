"""Reads a replay's document, and has its game play it by the version of the rules that it names."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from traceback import walk_tb
from typing import Any, NamedTuple, cast

from clashapp.games import GAMES
from clashapp.rules.boards import board_of
from clashapp.rules.career.journal import Journal
from clashapp.rules.career.record import Record, setup_of
from clashapp.rules.checks import Refused, require
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.replay import FORMAT_VERSION, Replay, Verdict
from clashapp.rules.rulebook import ReplayRules
from clashapp.text import tr

LARGEST_BYTES = 1_000_000
MOST_COMMANDS = 12_000


class BadReplay(Exception):
    """The screen shows `sentence`. The command line and the server add the English detail."""

    def __init__(self, sentence: str, detail: str = "") -> None:
        super().__init__(f"{sentence} ({detail[:200]})" if detail else sentence)
        self.sentence = sentence


class ReplayTooNew(BadReplay):
    def __init__(self) -> None:
        super().__init__(tr("The replay comes from a newer version of Clash Arcade."))


class Review(NamedTuple):
    # It has yet to be `dated`.
    record: Record
    # By stage, the steps after which it begins.
    marks: dict[int, int]
    met: set[str]


def dump(replay: Replay) -> bytes:
    return json.dumps(to_data(replay), separators=(",", ":")).encode()


def parse(data: bytes) -> Replay:
    if len(data) > LARGEST_BYTES:
        raise BadReplay(tr("The file is over 1 MB, too large for a replay."))
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as fault:
        where = f"at line {fault.lineno}" if isinstance(fault, json.JSONDecodeError) else ""
        raise BadReplay(tr("The file is not a replay, or is damaged."), where) from None
    return from_document(document)


def from_document(document: object) -> Replay:
    try:
        match document:
            case {"version": int(version), "game": str(game), "rules": int(rules)}:
                if version > FORMAT_VERSION or rules > max(rules_of(game).versions):
                    raise ReplayTooNew
        replay = from_data(document, Replay)
        is_known = replay.version >= 1 and replay.rules in rules_of(replay.game).versions
        require(is_known, "there is no such version")
        require(len(replay.commands) <= MOST_COMMANDS, f"over {MOST_COMMANDS} commands")
    except ValueError as fault:
        raise BadReplay(tr("This is not a replay."), _complaint_in(fault)) from None
    return replay


def verify(replay: Replay) -> Verdict:
    with _refusing(replay):
        return rules_of(replay.game).verify(replay)


def review(replay: Replay, pauses: Callable[[Iterator[Any]], Iterable[Any]] = iter) -> Review:
    """Plays it through, as `verify` does, and notes all that a player of it would have left."""
    with _refusing(replay):
        rules = rules_of(replay.game)
        state, chronicle, journal = rules.begin(replay), rules.chronicle, Journal()
        chronicle.note(journal, state)
        met, marks = chronicle.in_view(state), {journal.stops[-1].stage: 0}
        for step, events in enumerate(pauses(rules.steps(state, replay)), 1):
            if events or not chronicle.needs_events:
                chronicle.note(journal, state, events)
                met |= chronicle.in_view(state)
                marks.setdefault(journal.stops[-1].stage, step)
        verdict = chronicle.judge(state, replay.options)
    record = Record(
        setup_of(replay),
        verdict,
        journal.closed(),
        is_neutral=rules.is_neutral(replay),
        is_part=GAMES[replay.game].rulebook.unrecorded is not None,
    )
    return Review(record.with_replay(replay), marks, met)


def journal_so_far(recording: Replay) -> Journal:
    """The journal of an unfinished run of turns, as far as its commands keep to the rules."""
    rules, journal = rules_of(recording.game), Journal()
    with suppress(BadReplay), _refusing(recording):
        rules.chronicle.note(journal, state := rules.begin(recording))
        for events in rules.steps(state, recording):
            rules.chronicle.note(journal, state, events)
    return journal


def require_honest(replay: Replay) -> None:
    """A replay from someone else must not have chosen the computer's moves too."""
    with _refusing(replay):
        rules = rules_of(replay.game)
        steps = rules.steps(state := rules.begin(replay), replay)
        for command in replay.commands:
            require(rules.is_honest(state, command), "the computer did not make that move")
            next(steps)


@contextmanager
def _refusing(replay: Replay) -> Iterator[None]:
    try:
        if board := board_of(replay):
            is_its_seed = replay.seed == board.seed(replay.options[board.unit])
            require(is_its_seed, f"it is not that {board.unit}'s seed")
        yield
    except KeyError as option:
        raise BadReplay(tr("The replay lacks or misnames {option}.", option=str(option))) from None
    except (ValueError, Refused) as fault:
        raise BadReplay(tr("The replay breaks the rules."), _complaint_in(fault)) from None


def rules_of(game: str) -> ReplayRules[Any]:
    rules = GAMES[game].rulebook.replays if game in GAMES else None
    require(rules is not None, f"{game[:30]!r} has no replays")
    return cast(ReplayRules[Any], rules)


def _complaint_in(fault: Exception) -> str:
    """The fault's text, if the rules wrote it. Python's own would mean nothing to a player."""
    *_, (raiser, _line) = walk_tb(fault.__traceback__)
    return str(fault) if isinstance(fault, Refused) or raiser.f_code is require.__code__ else ""
