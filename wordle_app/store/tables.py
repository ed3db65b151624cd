"""The current schema. A change here needs a migration; a test compares the two.

Times are seconds since the Unix epoch.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    UniqueConstraint,
)

LANGUAGE = "en"
"""The language of every word dealt today."""

metadata = MetaData()

# SQLite numbers rows by itself only for a column declared INTEGER.
Id = BigInteger().with_variant(Integer, "sqlite")


def _owner(name: str, target: str) -> Column[int]:
    return Column(name, Id, ForeignKey(target, ondelete="CASCADE"), nullable=False)


deployment = Table(
    "deployment",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("value", String(128), nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Id, primary_key=True),
    Column("created_at", Double, nullable=False),
    Index("ix_players_created", "created_at"),
)

devices = Table(
    "devices",
    metadata,
    Column("secret_hash", String(64), primary_key=True),
    _owner("player_id", "players.id"),
    Index("ix_devices_player", "player_id"),
)

link_codes = Table(
    "link_codes",
    metadata,
    Column("code_hash", String(64), primary_key=True),
    _owner("player_id", "players.id"),
    Column("expires_at", Double, nullable=False),
)

dailies = Table(
    "dailies",
    metadata,
    Column("language", String(8), primary_key=True),
    Column("day", Date, primary_key=True),
    Column("word", String(16), nullable=False),
    Column("lap", Integer, nullable=False),
    UniqueConstraint("language", "lap", "word", name="uq_dailies_word_once_a_lap"),
)

challenges = Table(
    "challenges",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("maker_id", Id, ForeignKey("players.id", ondelete="SET NULL")),
    Column("language", String(8), nullable=False),
    Column("word", String(16), nullable=False),
    Column("created_at", Double, nullable=False),
    Index("ix_challenges_maker", "maker_id"),
)

games = Table(
    "games",
    metadata,
    Column("id", Id, primary_key=True),
    _owner("player_id", "players.id"),
    Column("mode", String(16), nullable=False),
    Column("puzzle", String(64), nullable=False),
    Column("language", String(8), nullable=False),
    Column("answer", String(16), nullable=False),
    Column("max_guesses", Integer, nullable=False),
    Column("difficulty", String(8), nullable=False),
    Column("status", String(8), nullable=False),
    Column("guess_count", Integer, nullable=False),
    Column("hinted", Boolean, nullable=False),
    Column("late", Boolean, nullable=False),
    Column("counted", Boolean, nullable=False),
    Column("skill", Integer),
    Column("luck", Integer),
    Column("started_at", Double, nullable=False),
    Column("finished_at", Double),
    UniqueConstraint("player_id", "puzzle", "language", name="uq_games_one_a_puzzle"),
    CheckConstraint("guess_count <= max_guesses", name="ck_games_turns"),
    Index("ix_games_player_mode", "player_id", "mode", "id"),
    Index("ix_games_puzzle", "puzzle", "id"),
)

guesses = Table(
    "guesses",
    metadata,
    Column("game_id", Id, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("turn", Integer, primary_key=True),
    Column("word", String(16), nullable=False),
    Column("keystroke", String(48), nullable=False),
    Column("made_at", Double, nullable=False),
)

tallies = Table(
    "tallies",
    metadata,
    Column("language", String(8), primary_key=True),
    Column("puzzle", String(64), primary_key=True),
    Column("solved_in", Integer, primary_key=True),
    Column("games", Integer, nullable=False),
)

allowances = Table(
    "allowances",
    metadata,
    Column("bucket", String(64), primary_key=True),
    Column("used", Integer, nullable=False),
    Column("resets_at", Double, nullable=False),
)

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
    UniqueConstraint("code", name="uq_rooms_code"),
)

seats = Table(
    "seats",
    metadata,
    Column("id", Id, primary_key=True),
    _owner("room_id", "rooms.id"),
    _owner("player_id", "players.id"),
    Column("nickname", String(256), nullable=False),
    Column("standing", String(8), nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("present_until", Double, nullable=False),
    UniqueConstraint("room_id", "player_id", name="uq_seats_one_a_room"),
    Index("ix_seats_player", "player_id"),
)

rounds = Table(
    "rounds",
    metadata,
    Column("puzzle", String(64), primary_key=True),
    _owner("room_id", "rooms.id"),
    Column("match_number", Integer, nullable=False),
    Column("number", Integer, nullable=False),
    Column("answer", String(16), nullable=False),
    Column("starts_at", Double, nullable=False),
    Column("ends_at", Double, nullable=False),
    Column("closed", Boolean, nullable=False),
    UniqueConstraint("room_id", "match_number", "number", name="uq_rounds_number"),
)
