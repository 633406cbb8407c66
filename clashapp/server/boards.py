"""Reads and writes the boards. Equal scores share a rank."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from clashapp.rules.names import UNNAMED, tidy_name
from clashapp.server.database import entries, players, tallies

NEIGHBOURS = 3
SHOWN_NAME = sa.func.coalesce(players.c.given_name, players.c.name).label("name")


class Blocked(Exception):
    """The host has blocked this token."""


@dataclass(frozen=True, slots=True)
class Entry:
    rank: int
    name: str
    score: int
    mine: bool


def readable(stored_name: str) -> str:
    """The name to show. A stored one may have nothing visible in it."""
    return tidy_name(stored_name) or UNNAMED


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def _lines(board: str) -> Any:
    columns = entries.c.deficit, entries.c.player_id, SHOWN_NAME, players.c.token_hash
    return sa.select(*columns).select_from(entries.join(players)).where(entries.c.board == board)


class Boards:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def check(self) -> None:
        with self._engine.connect() as db:
            db.execute(sa.select(players.c.id).limit(1))

    def close(self) -> None:
        self._engine.dispose()

    def first_in_use(self, boards: Sequence[str], token: str) -> str:
        """The first of these in which the caller has an entry, or else anyone has."""
        if len(boards) > 1:
            with self._engine.connect() as db:
                for whose in (players.c.token_hash == _hashed(token), sa.true()):
                    for board in boards:
                        if db.execute(_lines(board).where(whose).limit(1)).first():
                            return board
        return boards[0]

    def top(self, board: str, limit: int, token: str) -> list[Entry]:
        order = entries.c.deficit, entries.c.player_id
        with self._engine.connect() as db:
            return self._ranked(
                db, board, db.execute(_lines(board).order_by(*order).limit(limit)).all(), token
            )

    def around(self, board: str, token: str) -> list[Entry]:
        with self._engine.connect() as db:
            me = db.execute(_lines(board).where(players.c.token_hash == _hashed(token))).first()
            if not me:
                if db.scalar(sa.select(players.c.is_blocked).filter_by(token_hash=_hashed(token))):
                    raise Blocked
                return []
            order = entries.c.deficit, entries.c.player_id
            place, mine = sa.tuple_(*order), (me.deficit, me.player_id)
            above = _lines(board).where(place < mine).order_by(*(c.desc() for c in order))
            below = _lines(board).where(place > mine).order_by(*order)
            ahead, behind = (db.execute(side.limit(NEIGHBOURS)).all() for side in (above, below))
            return self._ranked(db, board, [*reversed(ahead), me, *behind], token)

    def submit(self, board: str, token: str, name: str, score: int, keep_best: bool) -> None:
        with self._engine.begin() as db:
            key = {"player_id": _enrol(db, token, name), "board": board}
            old = db.execute(sa.select(entries.c.deficit).filter_by(**key)).scalar()
            if old is not None and (old == -score or (keep_best and old < -score)):
                return
            entry = _insert(db, entries).values(**key, deficit=-score)
            db.execute(
                entry.on_conflict_do_update(index_elements=list(key), set_={"deficit": -score})
            )
            _tally(db, [(board, -score, 1), *([] if old is None else [(board, old, -1)])])

    def delete(self, token: str) -> None:
        with self._engine.begin() as db:
            lock = players.update().filter_by(token_hash=_hashed(token)).values(name="")
            if (player := db.scalar(lock.returning(players.c.id))) is not None:
                remove_entries(db, player)
                # What the host has decided stays, or leaving and joining again would undo it.
                db.execute(players.delete().filter_by(id=player, given_name=None, is_blocked=False))

    def _ranked(
        self, db: sa.Connection, board: str, lines: Sequence[Any], token: str
    ) -> list[Entry]:
        if not lines:
            return []
        first, last = lines[0].deficit, lines[-1].deficit
        counted = sa.select(tallies.c.deficit, tallies.c.players).filter_by(board=board)
        ahead = counted.with_only_columns(sa.func.sum(tallies.c.players))
        rank = 1 + (db.execute(ahead.where(tallies.c.deficit < first)).scalar() or 0)
        between = db.execute(counted.where(tallies.c.deficit.between(first, last))).all()
        me = _hashed(token)
        return [
            Entry(
                rank + sum(count for deficit, count in between if deficit < line.deficit),
                readable(line.name),
                -line.deficit,
                line.token_hash == me,
            )
            for line in lines
        ]


def is_on(board: str | None) -> sa.ColumnElement[bool]:
    """A period's name takes in its rankings for every version of the rules. None is any board."""
    of_any_rules = entries.c.board.startswith(f"{board}-r", autoescape=True)
    return (entries.c.board == board) | of_any_rules if board else sa.true()


def remove_entries(db: sa.Connection, player: int, board: str | None = None) -> int:
    """Removes a player's entries, and gives their number. The caller has locked the player."""
    removal = entries.delete().filter_by(player_id=player).where(is_on(board))
    gone = db.execute(removal.returning(entries.c.board, entries.c.deficit)).all()
    _tally(db, [(entry.board, entry.deficit, -1) for entry in gone])
    return len(gone)


def _enrol(db: sa.Connection, token: str, name: str) -> int:
    """The player's id. Writing the row locks it, so one player's requests take turns."""
    key, facts = {"token_hash": _hashed(token)}, (players.c.id, players.c.is_blocked)
    # PostgreSQL draws an id for every upsert, even one that only updates.
    player = db.execute(
        players.update().filter_by(**key).values(name=name).returning(*facts)
    ).first()
    if not player:
        new = _insert(db, players).values(**key, name=name)
        upsert = new.on_conflict_do_update(index_elements=list(key), set_={"name": name})
        player = db.execute(upsert.returning(*facts)).one()
    if player.is_blocked:
        raise Blocked
    return int(player.id)


def _tally(db: sa.Connection, changes: list[tuple[str, int, int]]) -> None:
    for board, deficit, change in sorted(changes):  # One order for all, so none deadlock.
        row = _insert(db, tallies).values(board=board, deficit=deficit, players=change)
        more = {"players": tallies.c.players + change}
        db.execute(row.on_conflict_do_update(index_elements=["board", "deficit"], set_=more))


def _insert(db: sa.Connection, table: sa.Table) -> Any:
    return (sqlite if db.dialect.name == "sqlite" else postgresql).insert(table)
