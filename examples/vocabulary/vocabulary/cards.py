"""The app's own table: a row for each learner and word."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

# In a hidden folder, because `reflex run` restarts when another file of the app changes.
FILE = Path(".data/vocabulary.db")
STARTERS = {
    "otter": "A furry swimmer",
    "hedgehog": "It rolls into a spiky ball",
    "owl": "It hunts at night",
}
TABLE = """CREATE TABLE IF NOT EXISTS cards (
    id INTEGER PRIMARY KEY, learner, word, clue, guesses DEFAULT '', won, UNIQUE (learner, word)
)"""


def run(statement: str, *values: Any) -> list[sqlite3.Row]:
    FILE.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(FILE)) as connection, connection:
        connection.row_factory = sqlite3.Row
        connection.execute(TABLE)
        return connection.execute(statement, values).fetchall()


def enrol(learner: str) -> None:
    for word, clue in STARTERS.items():
        run(
            "INSERT OR IGNORE INTO cards (learner, word, clue) VALUES (?, ?, ?)",
            learner,
            word,
            clue,
        )


def next_card(learner: str) -> sqlite3.Row:
    """The first unfinished one. After the last, they all come round again."""
    unfinished = "SELECT * FROM cards WHERE learner = ? AND won IS NULL ORDER BY id"
    if not run(unfinished, learner):
        run("UPDATE cards SET guesses = '', won = NULL WHERE learner = ?", learner)
    return run(unfinished, learner)[0]


def add_guess(learner: str, card: int, word: str) -> None:
    statement = "UPDATE cards SET guesses = guesses || ' ' || ? WHERE learner = ? AND id = ?"
    run(statement, word, learner, card)


def finish(learner: str, card: int, won: bool) -> None:
    run("UPDATE cards SET won = ? WHERE learner = ? AND id = ?", won, learner, card)


def results(learner: str) -> list[str]:
    rows = run("SELECT * FROM cards WHERE learner = ? AND won IS NOT NULL ORDER BY id", learner)
    return [
        f"{row['word']}: " + (f"found in {len(row['guesses'].split())}" if row["won"] else "missed")
        for row in rows
    ]
