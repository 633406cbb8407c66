"""What a host can do about players, each of whom goes by the id that the list shows."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from clashapp.server.boards import SHOWN_NAME, is_on, readable, remove_entries
from clashapp.server.database import entries, players


class NotFound(Exception):
    """The text is written for the host."""


@dataclass(frozen=True, slots=True)
class Listed:
    player: int
    name: str
    is_renamed: bool
    is_blocked: bool
    # Both are None for a player who has no entry.
    board: str | None
    score: int | None


class Moderation:
    """Each change returns the name under which the player now stands."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def listing(self, board: str | None, name: str, only_blocked: bool, limit: int) -> list[Listed]:
        """Board by board, the best first. `name` is any part of a name."""
        query = (
            sa.select(
                *(players.c.id, SHOWN_NAME, players.c.given_name.is_not(None)),
                *(players.c.is_blocked, entries.c.board, -entries.c.deficit),
            )
            .select_from(players.outerjoin(entries))
            .where(SHOWN_NAME.icontains(name, autoescape=True), is_on(board))
            .order_by(entries.c.board.desc().nulls_last(), entries.c.deficit, players.c.id)
        )
        if only_blocked:
            query = query.where(players.c.is_blocked)
        with self._engine.connect() as db:
            rows = db.execute(query.limit(limit))
            return [Listed(row.id, readable(row.name), *row[2:]) for row in rows]

    def rename(self, player: int, name: str | None) -> str:
        """None gives the choice of name back to the player."""
        with self._engine.begin() as db:
            return _update(db, player, given_name=name)

    def remove(self, player: int, board: str | None) -> str:
        with self._engine.begin() as db:
            name = _update(db, player, name=players.c.name)
            if not remove_entries(db, player, board):
                raise NotFound(f"player {player} has no entry on {board or 'any board'}")
            return name

    def block(self, player: int) -> str:
        with self._engine.begin() as db:
            name = _update(db, player, is_blocked=True)
            remove_entries(db, player)
            return name

    def unblock(self, player: int) -> str:
        with self._engine.begin() as db:
            return _update(db, player, is_blocked=False)


def _update(db: sa.Connection, player: int, **values: Any) -> str:
    """Changes a player's row, and locks it so that the player's own requests wait."""
    update = players.update().filter_by(id=player).values(values)
    if (name := db.scalar(update.returning(SHOWN_NAME))) is None:
        raise NotFound(f"there is no player {player}")
    return readable(name)
