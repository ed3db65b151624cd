"""Race rooms."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    Text,
    UniqueConstraint,
)

from wordle_app.store.tables.base import Id, belongs_to, metadata

rooms = Table(
    "rooms",
    metadata,
    Column("id", Id, primary_key=True),
    Column("code", String(8), nullable=False),
    Column("host_seat_id", Id),
    Column("language", String(8), nullable=False),
    Column("length", Integer, nullable=False),
    Column("max_guesses", Integer, nullable=False),
    Column("difficulty", String(8), nullable=False),
    Column("round_count", Integer, nullable=False),
    Column("seconds", Integer, nullable=False),
    Column("match_number", Integer, nullable=False),
    Column("active_at", Double, nullable=False),
    Column("maker_seat_id", Id),
    Column("watched_at", Double),  # the last heartbeat, until the last tab goes
    Column("family_safe", Boolean, nullable=False),
    Column("origin", String(64)),
    Column("words", Text),  # JSON, if the room has a list of its own
    UniqueConstraint("code", name="uq_rooms_code"),
    Index("ix_rooms_origin", "origin"),
)

seats = Table(
    "seats",
    metadata,
    Column("id", Id, primary_key=True),
    belongs_to("room_id", "rooms.id"),
    # A seat outlasts its player, without its name, so that nobody else's points change.
    Column("player_id", Id, ForeignKey("players.id", ondelete="SET NULL")),
    Column("nickname", String(256), nullable=False),
    Column("standing", String(8), nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("present_until", Double, nullable=False),
    Column("racing", Boolean, nullable=False),
    Column("barred", Text, nullable=False),  # the devices of a removed player
    UniqueConstraint("room_id", "player_id", name="uq_seats_one_a_room"),
    Index("ix_seats_player", "player_id"),
)

rounds = Table(
    "rounds",
    metadata,
    Column("puzzle", String(64), primary_key=True),
    belongs_to("room_id", "rooms.id"),
    Column("match_number", Integer, nullable=False),
    Column("number", Integer, nullable=False),
    Column("answer", String(16), nullable=False),
    Column("starts_at", Double, nullable=False),
    Column("ends_at", Double, nullable=False),
    Column("closed", Boolean, nullable=False),
    UniqueConstraint("room_id", "match_number", "number", name="uq_rounds_number"),
)

entries = Table(
    "entries",
    metadata,
    Column("puzzle", String(64), ForeignKey("rounds.puzzle", ondelete="CASCADE"), primary_key=True),
    belongs_to("seat_id", "seats.id", primary_key=True),
    # The result, written when the round closes. There are seconds only for a solver.
    Column("guesses", Integer, nullable=False),
    Column("seconds", Double),
    Index("ix_entries_seat", "seat_id"),
)
