"""One finished game, as the history, the achievements and the links read it."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum
from hashlib import sha256

from clashapp.rules.career.journal import Journal, Stop, kind_of
from clashapp.rules.career.packing import pack, unpack
from clashapp.rules.checks import LARGEST, require, require_range
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.replay import Replay, Verdict

# The kinds of subject that a player plays as.
CAST = ("hero", "species", "fighter")
# The option of a record's setup that names the person who was played. No replay has it.
RIVAL_OPTION = "rival"


class Origin(StrEnum):
    """Of two records of one game, that of the origin listed first is kept."""

    PLAYED = "played"
    # `setGameState` has changed it.
    PATCHED = "patched"
    # It comes from a replay that the app wrote, or from a save's list of best results.
    EARLIER = "earlier"
    # A replay that the player has put into the folder. It may be anyone's.
    FILE = "file"


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAW = "draw"
    # Two people have played at this device, or the player's side is not known.
    NEUTRAL = "neutral"


RESULTS = {"player": Result.WON, "enemy": Result.LOST, "draw": Result.DRAW}


@dataclass(frozen=True, slots=True)
class Ghost:
    """A friend's run, to be beaten on its own seed."""

    name: str
    verdict: Verdict
    stops: list[Stop]

    def __post_init__(self) -> None:
        require(bool(self.stops), "a ghost has at least one stop")

    def at(self, stage: int) -> Stop | None:
        """Where it stood after that stage, if it came so far."""
        return next((stop for stop in self.stops if stop.stage == stage), None)


@dataclass(frozen=True, slots=True)
class Record:
    # Its replay without the commands. It has the game, and what is known of how that began.
    setup: Replay
    verdict: Verdict
    journal: Journal = field(default_factory=Journal)
    # The packed replay in base64, if there is one.
    packed: str = ""
    ghost: Ghost | None = None
    origin: Origin = Origin.PLAYED
    is_neutral: bool = False
    # One fight of a run. The run has a record of its own, and only that one counts.
    is_part: bool = False
    # `dated` gives it these three. Without a date, the game ended at that time or before.
    id: str = ""
    finished: str = ""
    has_date: bool = True

    def __post_init__(self) -> None:
        require(self.verdict.winner in RESULTS, "unknown winner")
        for figure in self.verdict.merit:
            require_range("a result", figure, -LARGEST)
        if self.finished:
            require(_stamp(datetime.fromisoformat(self.finished)) == self.finished, "not a time")

    @property
    def game(self) -> str:
        return self.setup.game

    @property
    def score(self) -> int:
        return self.verdict.score

    @property
    def result(self) -> Result:
        return Result.NEUTRAL if self.is_neutral else RESULTS[self.verdict.winner]

    @property
    def won(self) -> bool:
        return self.result is Result.WON

    @property
    def counts(self) -> bool:
        """Whether it is one of the player's wins, losses or draws."""
        return not (self.is_neutral or self.is_part or self.origin is Origin.FILE)

    @property
    def is_own(self) -> bool:
        """A replay that is only being watched has no id."""
        return bool(self.id) and self.origin is not Origin.FILE

    @property
    def earns(self) -> bool:
        return self.origin is Origin.PLAYED and not self.is_neutral

    @property
    def cast(self) -> list[str]:
        return [subject for subject in self.verdict.kit if kind_of(subject) in CAST]

    def tally(self, name: str) -> int:
        return self.journal.tallies.get(name, 0)

    def replay(self) -> Replay:
        """Raises ValueError if it has none."""
        return from_data(unpack(b64decode(self.packed)), Replay)

    def with_replay(self, replay: Replay) -> "Record":
        return replace(self, packed=b64encode(pack(replay)).decode())

    def dated(self, when: datetime, has_date: bool = True) -> "Record":
        """The id follows from the game and its time, so any device gives one game the same id."""
        finished = _stamp(when)
        known = [self.game] if has_date else [self.game, to_data(self.verdict), self._commands()]
        name = json.dumps([finished if has_date else "", *known], sort_keys=True)
        digest = sha256(name.encode()).hexdigest()[:20]
        return replace(self, id=digest, finished=finished, has_date=has_date)

    def _commands(self) -> object:
        """Two builds of zlib may pack one replay differently."""
        return self.packed and to_data(self.replay())


def setup_of(replay: Replay) -> Replay:
    return replace(replay, commands=[])


def better_known(first: Record, second: Record) -> Record:
    """Of two records with one id, the one to keep. Their order makes no difference."""

    def order(record: Record) -> tuple[object, ...]:
        rank = list(Origin).index(record.origin)
        return rank, not record.packed, record.finished, json.dumps(to_data(record), sort_keys=True)

    return first if first == second else min(first, second, key=order)


def superseded(earlier: Iterable[Record]) -> set[str]:
    """The ids of those that only repeat another: a best replay, or a line of a save."""
    records = [record for record in earlier if record.origin is Origin.EARLIER]

    def result(record: Record) -> tuple[object, ...]:
        return record.game, record.verdict.winner, record.score

    results = {result(record) for record in records if record.packed}
    dated: dict[tuple[object, ...], list[Record]] = {}
    for record in records:
        if record.has_date and record.packed:
            dated.setdefault(result(record), []).append(record)

    def is_repeat(record: Record) -> bool:
        if not record.packed:
            return result(record) in results
        return any(twin.replay() == record.replay() for twin in dated.get(result(record), []))

    return {record.id for record in records if not record.has_date and is_repeat(record)}


def _stamp(when: datetime) -> str:
    """Of one length, so that the order of the texts is that of the times."""
    return when.astimezone(UTC).isoformat(timespec="microseconds")
