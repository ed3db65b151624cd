"""Race rooms, their seats and their rounds."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def _owner(name: str, target: str) -> sa.Column[int]:
    return sa.Column(name, Id, sa.ForeignKey(target, ondelete="CASCADE"), nullable=False)


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", Id, primary_key=True),
        sa.Column("code", sa.String(8), nullable=False),
        sa.Column("host_seat_id", Id),
        sa.Column("language", sa.String(8), nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("max_guesses", sa.Integer, nullable=False),
        sa.Column("difficulty", sa.String(8), nullable=False),
        sa.Column("round_count", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Integer, nullable=False),
        sa.Column("match_number", sa.Integer, nullable=False),
        sa.Column("active_at", sa.Double, nullable=False),
        sa.UniqueConstraint("code", name="uq_rooms_code"),
    )
    op.create_table(
        "seats",
        sa.Column("id", Id, primary_key=True),
        _owner("room_id", "rooms.id"),
        _owner("player_id", "players.id"),
        sa.Column("nickname", sa.String(256), nullable=False),
        sa.Column("standing", sa.String(8), nullable=False),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.Column("present_until", sa.Double, nullable=False),
        sa.UniqueConstraint("room_id", "player_id", name="uq_seats_one_a_room"),
        sa.Index("ix_seats_player", "player_id"),
    )
    op.create_table(
        "rounds",
        sa.Column("puzzle", sa.String(64), primary_key=True),
        _owner("room_id", "rooms.id"),
        sa.Column("match_number", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("answer", sa.String(16), nullable=False),
        sa.Column("starts_at", sa.Double, nullable=False),
        sa.Column("ends_at", sa.Double, nullable=False),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.UniqueConstraint("room_id", "match_number", "number", name="uq_rounds_number"),
    )
