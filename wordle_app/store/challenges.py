"""Words that one player sets for others, and the names that those put to their results."""

import secrets
from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, select, update

from wordle_app.store.database import Upsert
from wordle_app.store.tables import challenges, signatures


@dataclass(frozen=True)
class Challenge:
    id: str
    word: str
    maker: int | None
    language: str
    maker_name: str = ""
    clue: str = ""


_SELECT = select(*challenges.c["id", "word", "maker_id", "language", "maker_name", "clue"])
_SIGN = Upsert(
    signatures,
    lambda insert: insert.on_conflict_do_update(
        index_elements=list(signatures.primary_key), set_={"name": insert.excluded.name}
    ),
)


def add(
    connection: Connection,
    word: str,
    language: str,
    maker: int | None,
    now: float,
    maker_name: str = "",
    clue: str = "",
) -> Challenge:
    challenge = Challenge(secrets.token_hex(8), word, maker, language, maker_name, clue)
    connection.execute(
        insert(challenges).values(
            id=challenge.id,
            word=word,
            maker_id=maker,
            language=language,
            created_at=now,
            maker_name=maker_name,
            clue=clue,
        )
    )
    return challenge


def find(connection: Connection, challenge_id: str) -> Challenge | None:
    row = connection.execute(_SELECT.where(challenges.c.id == challenge_id)).first()
    return Challenge(*row) if row else None


def made_by(
    connection: Connection, maker: int, most: int | None = None, skipping: int = 0
) -> list[Challenge]:
    """Newest first."""
    theirs = _SELECT.where(challenges.c.maker_id == maker)
    ordered = theirs.order_by(challenges.c.created_at.desc(), challenges.c.id)
    return [Challenge(*row) for row in connection.execute(ordered.limit(most).offset(skipping))]


def forget_maker(connection: Connection, maker: int) -> None:
    theirs = update(challenges).where(challenges.c.maker_id == maker)
    connection.execute(theirs.values(maker_name=""))


def sign(connection: Connection, challenge_id: str, player: int, name: str) -> None:
    """An empty name takes the signature back."""
    if name:
        _SIGN(connection, player_id=player, challenge_id=challenge_id, name=name)
    else:
        own = (signatures.c.player_id == player, signatures.c.challenge_id == challenge_id)
        connection.execute(delete(signatures).where(*own))


def names(connection: Connection, challenge_id: str, players: list[int]) -> dict[int, str]:
    statement = select(signatures.c.player_id, signatures.c.name).where(
        signatures.c.player_id.in_(players), signatures.c.challenge_id == challenge_id
    )
    return {row.player_id: row.name for row in connection.execute(statement)}


def signed_by(connection: Connection, player: int) -> dict[str, str]:
    """The player's name on each challenge."""
    statement = select(signatures.c.challenge_id, signatures.c.name)
    rows = connection.execute(statement.where(signatures.c.player_id == player))
    return {row.challenge_id: row.name for row in rows}
