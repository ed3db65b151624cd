"""Rooms gain a maker and words of their own, and keep each round's results themselves."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")
PLAYER_KEY = "seats_player_id_fkey"

# Until now a round's racers and results were worked out from seats and games.
ENTRIES = """
    INSERT INTO entries (puzzle, seat_id, guesses, seconds)
    SELECT rounds.puzzle, seats.id,
        CASE WHEN closed THEN COALESCE(guess_count, 0) ELSE 0 END,
        CASE WHEN closed AND status = 'won' THEN finished_at - starts_at END
    FROM rounds JOIN seats ON seats.room_id = rounds.room_id
    LEFT JOIN games ON games.puzzle = rounds.puzzle AND games.player_id = seats.player_id
    WHERE games.id IS NOT NULL OR (standing = 'seated' AND joined_at <= starts_at)"""


def upgrade() -> None:
    with op.batch_alter_table("rooms") as rooms:
        rooms.add_column(sa.Column("maker_seat_id", Id))
        rooms.add_column(sa.Column("watched_at", sa.Double))
        rooms.add_column(
            sa.Column("family_safe", sa.Boolean, nullable=False, server_default=sa.false())
        )
        rooms.add_column(sa.Column("origin", sa.String(64)))
        rooms.add_column(sa.Column("words", sa.Text))
        rooms.create_index("ix_rooms_origin", ["origin"])
    op.execute("UPDATE rooms SET maker_seat_id = host_seat_id")

    # SQLite's keys have no names, so they are given those that PostgreSQL made up.
    names = {"fk": "%(table_name)s_%(column_0_name)s_fkey"}
    with op.batch_alter_table("seats", naming_convention=names) as seats:
        seats.add_column(sa.Column("racing", sa.Boolean, nullable=False, server_default=sa.true()))
        seats.add_column(sa.Column("barred", sa.Text, nullable=False, server_default=""))
        seats.alter_column("player_id", existing_type=Id, nullable=True)
        seats.drop_constraint(PLAYER_KEY, type_="foreignkey")
        seats.create_foreign_key(PLAYER_KEY, "players", ["player_id"], ["id"], ondelete="SET NULL")

    round_ = sa.ForeignKey("rounds.puzzle", ondelete="CASCADE")
    op.create_table(
        "entries",
        sa.Column("puzzle", sa.String(64), round_, primary_key=True),
        sa.Column("seat_id", Id, sa.ForeignKey("seats.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("guesses", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Double),
        sa.Index("ix_entries_seat", "seat_id"),
    )
    op.execute(ENTRIES)
