"""Every finished game, in one SQLite file. Each call opens it anew, so any thread may call."""

import json
import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from clashapp.rules.career.record import RIVAL_OPTION, Origin, Record, better_known, superseded
from clashapp.rules.career.statistics import Line
from clashapp.rules.checks import LARGEST
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.names import as_name
from clashapp.services.storage.formats import TooNew
from clashapp.services.storage.profile import HISTORY_FILE

FILE, VERSION = HISTORY_FILE, 1
# What a list or a figure needs is kept apart from the documents, so that it is quick to read.
SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id TEXT PRIMARY KEY, game TEXT, finished TEXT, origin TEXT, counts INTEGER,
    result TEXT, score INTEGER, merit TEXT, cast_ TEXT
) WITHOUT ROWID;
CREATE INDEX by_time ON games (finished, id, game, counts, result, score, merit, cast_);
CREATE TABLE documents (id TEXT PRIMARY KEY, kit TEXT, beaten TEXT, unbeaten TEXT, record BLOB);
CREATE TABLE files (name TEXT PRIMARY KEY) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
"""


class Usage(NamedTuple):
    """The player's record with a subject, and against it."""

    games: int = 0
    wins: int = 0
    faced: int = 0
    beaten: int = 0


class History:
    """Its methods raise sqlite3.Error or TooNew. With no file, it is empty."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def exists(self) -> bool:
        """The tables are committed with the first games, so a failed write leaves an empty file."""
        return self.path.exists() and self.path.stat().st_size > 0

    def add(self, records: Iterable[Record], files: Iterable[str] = ()) -> None:
        """All or none. Neither repeating it, nor the order of two calls, makes a difference.

        `files` names replay files that need not be read again.
        """
        with self._open(writing=True) as database, database:
            has_earlier = False
            for record in records:
                known = self._one(database, record.id)
                if (kept := better_known(known, record) if known else record) is not known:
                    _insert(database, kept)
                    has_earlier |= kept.origin is Origin.EARLIER
            database.executemany("INSERT OR IGNORE INTO files VALUES (?)", zip(files))
            if has_earlier:
                earlier = _records(database, "WHERE origin = ?", [Origin.EARLIER])
                for repeat in superseded(earlier):
                    database.execute("DELETE FROM games WHERE id = ?", [repeat])
                    database.execute("DELETE FROM documents WHERE id = ?", [repeat])

    def replace(self, record: Record) -> None:
        """Stores the record in place of the one with its id."""
        with self._open(writing=True) as database, database:
            _insert(database, record)

    def get(self, record_id: str) -> Record | None:
        with self._open() as database:
            return self._one(database, record_id)

    def newest(self, games: Sequence[str], limit: int = -1, offset: int = 0) -> Iterator[Record]:
        with self._open() as database:
            ids = f"SELECT id FROM games INDEXED BY by_time WHERE {_among(games)} {_NEWEST}"
            clause = f"WHERE id IN ({ids} LIMIT ? OFFSET ?) {_NEWEST}"
            yield from _records(database, clause, [*games, limit, offset])

    def count(self, games: Sequence[str]) -> int:
        with self._open() as database:
            query = f"SELECT count(*) FROM games WHERE {_among(games)}"
            return int(database.execute(query, games).fetchone()[0])

    def lines(self, games: Sequence[str]) -> list[Line]:
        """The oldest first."""
        query = f"""SELECT id, game, result, score, merit, cast_ FROM games INDEXED BY by_time
            WHERE counts AND {_among(games)} ORDER BY finished, id"""
        with self._open() as database:
            return list(map(Line._make, database.execute(query, games)))

    def by_rival(self, game: str) -> dict[str, list[Line]]:
        """The games against each named person, the oldest first."""
        query = """SELECT record, id, game, result, score, merit, cast_
            FROM games JOIN documents USING (id) WHERE counts AND game = ? ORDER BY finished, id"""
        found: dict[str, list[Line]] = {}
        with self._open() as database:
            for document, *line in database.execute(query, [game]):
                options = json.loads(_unpacked(document))["setup"]["options"]
                if name := as_name(options.get(RIVAL_OPTION, "")):
                    found.setdefault(name, []).append(Line._make(line))
        return found

    def usage(self, games: Sequence[str]) -> dict[str, Usage]:
        """By subject. A fight of a run counts for its rival, and the run for its kit."""
        query = f"""SELECT counts, result = 'won', kit, beaten, unbeaten
            FROM games JOIN documents USING (id)
            WHERE origin != ? AND result != 'neutral' AND {_among(games)}"""
        used, won, beaten, unbeaten = (Counter[str]() for _ in range(4))
        with self._open() as database:
            for counts, is_won, kit, fallen, standing in database.execute(
                query, [Origin.FILE, *games]
            ):
                used.update(kit.split() * counts)
                won.update(kit.split() * (counts and is_won))
                beaten.update(fallen.split())
                unbeaten.update(standing.split())
        return {
            key: Usage(used[key], won[key], beaten[key] + unbeaten[key], beaten[key])
            for key in used + beaten + unbeaten
        }

    def files(self) -> set[str]:
        with self._open() as database:
            return {name for (name,) in database.execute("SELECT name FROM files")}

    @contextmanager
    def _open(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        is_real = writing or self.exists()
        with closing(sqlite3.connect(self.path if is_real else ":memory:")) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise TooNew
            if not version:
                database.executescript(SCHEMA)
            yield database

    @staticmethod
    def _one(database: sqlite3.Connection, record_id: str) -> Record | None:
        return next(_records(database, "WHERE id = ?", [record_id]), None)

    def documents(self) -> Iterator[bytes]:
        """Each record as JSON, the oldest first. It is far quicker than reading them as records."""
        with self._open() as database:
            ids = database.execute("SELECT id FROM games ORDER BY finished, id").fetchall()
            for record_id in ids:
                found = database.execute("SELECT record FROM documents WHERE id = ?", record_id)
                yield _unpacked((found.fetchone() or [b""])[0])

    def news(self, records: Iterable[Record]) -> tuple[list[Record], int]:
        """Those that `add` would keep, and how many games there would then be."""
        with self._open() as database:
            fresh = {}
            for record in records:
                known = self._one(database, record.id)
                if not known or better_known(known, record) is not known:
                    fresh[record.id] = record
            earlier = _records(database, "WHERE origin = ?", [Origin.EARLIER])
            repeats = superseded([*earlier, *fresh.values()])
            ids = {record_id for (record_id,) in database.execute("SELECT id FROM games")}
        return [fresh[key] for key in fresh if key not in repeats], len({*ids, *fresh} - repeats)

    def copy_to(self, path: Path) -> "History":
        """The copy is whole, even if an app is writing."""
        with self._open() as database, closing(sqlite3.connect(path)) as copy:
            # Tables that wait for their first games are uncommitted, and a backup would wait too.
            if not database.in_transaction:
                database.backup(copy)
        return History(path)


_NEWEST = "ORDER BY finished DESC, id DESC"


def merit_of(record: Record) -> str:
    return " ".join(f"{figure + LARGEST:016}" for figure in record.verdict.merit)


def _among(games: Sequence[str]) -> str:
    return f"game IN ({', '.join('?' * len(games))})"


def _insert(database: sqlite3.Connection, record: Record) -> None:
    line = record.game, record.finished, record.origin, record.counts, record.result, record.score
    database.execute(
        "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [record.id, *line, merit_of(record), " ".join(record.cast)],
    )
    faced = record.journal.faced
    beaten, unbeaten = ([key for key in faced if faced[key] is fell] for fell in (True, False))
    document = zlib.compress(json.dumps(to_data(record), separators=(",", ":")).encode())
    database.execute(
        "REPLACE INTO documents VALUES (?, ?, ?, ?, ?)",
        [record.id, *map(" ".join, (record.verdict.kit, beaten, unbeaten)), document],
    )


def _unpacked(document: bytes) -> bytes:
    try:
        return zlib.decompress(document)
    except (zlib.error, TypeError) as fault:
        raise sqlite3.DatabaseError("a record is damaged") from fault


def _records(
    database: sqlite3.Connection, clause: str, values: Sequence[object]
) -> Iterator[Record]:
    query = f"SELECT record FROM games JOIN documents USING (id) {clause}"
    for (document,) in database.execute(query, values):
        try:
            yield from_data(json.loads(_unpacked(document)), Record)
        except ValueError as fault:
            raise sqlite3.DatabaseError("a record is damaged") from fault
