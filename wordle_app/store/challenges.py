"""Words that one player sets for others."""

import secrets
from dataclasses import dataclass

from sqlalchemy import Connection, insert, select

from wordle_app.store.tables import challenges


@dataclass(frozen=True)
class Challenge:
    id: str
    word: str
    maker: int | None
    language: str


_SELECT = select(challenges.c.id, challenges.c.word, challenges.c.maker_id, challenges.c.language)


def add(
    connection: Connection, word: str, language: str, maker: int | None, now: float
) -> Challenge:
    challenge = Challenge(secrets.token_hex(8), word, maker, language)
    connection.execute(
        insert(challenges).values(
            id=challenge.id, word=word, maker_id=maker, language=language, created_at=now
        )
    )
    return challenge


def find(connection: Connection, challenge_id: str) -> Challenge | None:
    row = connection.execute(_SELECT.where(challenges.c.id == challenge_id)).first()
    return Challenge(*row) if row else None


def made_by(connection: Connection, maker: int, most: int | None = None) -> list[Challenge]:
    """Newest first."""
    statement = _SELECT.where(challenges.c.maker_id == maker)
    rows = connection.execute(statement.order_by(challenges.c.created_at.desc()).limit(most))
    return [Challenge(*row) for row in rows]
