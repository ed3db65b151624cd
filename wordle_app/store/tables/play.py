"""Puzzles, and the games played of them."""

from sqlalchemy import (
    Boolean,
    CheckConstraint,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    UniqueConstraint,
)

from wordle_app.store.tables.base import Id, Words, belongs_to, flag, metadata

dailies = Table(
    "dailies",
    metadata,
    Column("language", String(8), primary_key=True),
    Column("day", Date, primary_key=True),
    Column("word", String(16), nullable=False),
    Column("lap", Integer, nullable=False),
    UniqueConstraint("language", "lap", "word", name="uq_dailies_word_once_a_lap"),
)

board_dailies = Table(
    "board_dailies",
    metadata,
    Column("language", String(8), primary_key=True),
    Column("day", Date, primary_key=True),
    Column("boards", Integer, primary_key=True),
    Column("words", Words, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", Id, primary_key=True),
    belongs_to("player_id", "players.id"),
    Column("mode", String(16), nullable=False),
    Column("puzzle", String(64), nullable=False),
    Column("language", String(8), nullable=False),
    Column("answer", Words, nullable=False),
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
    flag("imported"),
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
