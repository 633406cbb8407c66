"""Players, their entries, and the tally of each score."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("token_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "entries",
        sa.Column("player_id", sa.Integer, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("board", sa.String(32), primary_key=True),
        sa.Column("deficit", sa.Integer, nullable=False),
    )
    op.create_index("entries_in_order", "entries", ["board", "deficit", "player_id"])
    op.create_table(
        "tallies",
        sa.Column("board", sa.String(32), primary_key=True),
        sa.Column("deficit", sa.Integer, primary_key=True),
        sa.Column("players", sa.Integer, nullable=False),
    )
