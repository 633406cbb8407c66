"""The profile's `replays` folder: a file for each finished game, and any that the player adds."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path

from clashapp import replays
from clashapp.replays import BadReplay, ReplayTooNew, Review
from clashapp.rules.career.record import Origin, Record
from clashapp.rules.replay import Replay
from clashapp.services.storage import replay_file
from clashapp.services.worker import with_pauses

FOLDER = "replays"
STAMP = "%Y%m%d-%H%M%S-%f"
# Versions up to 0.2.0 also kept each game's best.
OWN_NAME = re.compile(r"[a-z]+(?:-(\d{8}-\d{6}-\d{6})|\.best)\.json", re.ASCII)


@dataclass(slots=True)
class Findings:
    records: list[Record] = field(default_factory=list)
    met: set[str] = field(default_factory=set)
    # The keys of the files that need not be read again.
    files: list[str] = field(default_factory=list)


def name_of(record: Record) -> str:
    return f"{record.game}-{datetime.fromisoformat(record.finished):{STAMP}}.json"


def key_of(path: Path) -> str:
    """The app never rewrites a file that it has dated. Any other may change."""
    if _date_in(path.name):
        return path.name
    status = path.stat()
    return f"{path.name.encode(errors='replace').hex()} {status.st_size} {status.st_mtime_ns}"


def unread(folder: Path, known: set[str]) -> list[Path]:
    """The newest first."""
    found = []
    for path in with_pauses(folder.glob("*.json")):
        with suppress(OSError):
            found += [path] if path.name not in known and key_of(path) not in known else []
    return sorted(found, key=lambda path: path.name.partition("-")[2], reverse=True)


def read(paths: Iterable[Path]) -> Findings:
    """Plays each file through. One from a newer version is left for that version."""
    found = Findings()
    for path in paths:
        with suppress(OSError, ReplayTooNew):
            key, written = key_of(path), datetime.fromtimestamp(path.stat().st_mtime, UTC)
            try:
                record, _, met = review_named(path.name, replay_file.load(path), written)
                found.records.append(record)
                found.met |= met if record.origin is Origin.EARLIER else set()
            except ReplayTooNew:
                raise
            except BadReplay:
                pass
            found.files.append(key)
    return found


def review_named(name: str, replay: Replay, written: datetime) -> Review:
    """A file's name tells whether the player played it, and when. Raises BadReplay."""
    review, date = replays.review(replay, with_pauses), _date_in(name)
    origin = Origin.EARLIER if OWN_NAME.fullmatch(name) else Origin.FILE
    record = replace(review.record, origin=origin).dated(date or written, has_date=bool(date))
    return review._replace(record=record)


def _date_in(name: str) -> datetime | None:
    with suppress(ValueError):
        if (own := OWN_NAME.fullmatch(name)) and own[1]:
            return datetime.strptime(own[1], STAMP).replace(tzinfo=UTC)
    return None
